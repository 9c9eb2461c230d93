/** The page on which the maker of a task plays a pupil's work. */
import type { Task } from "../../engine/game/tasks/task.ts";
import type { Assets, Html } from "../components/document.tsx";
import { SharePage, type Visit } from "../links/share_page.tsx";
import { GoalLine, VerdictLine } from "./goal.tsx";

interface Props {
  assets: Assets;
  visit: Visit;
  /** These three are ids of boards. */
  id: string;
  nextPupil?: string;
  nextTask?: string;
  task: Task;
}

export function WorkPage({ assets, visit, id, nextPupil, nextTask, task }: Props): Html {
  const actions = (
    <>
      <div class="chips">
        {task.goal && <GoalLine goal={task.goal} picture={`/task/pattern.svg?board=${id}`} />}
        <VerdictLine task={task} />
      </div>
      <div class="chips">
        {nextPupil && <a class="button primary" href={`/work/${nextPupil}`}>Next pupil</a>}
        {nextTask && <a class="button" href={`/work/${nextTask}`}>Their next task</a>}
        <a class="button" href={overviewOf(task)}>
          All pupils
        </a>
        <a class="button" href={`/b/${id}`}>Watch live</a>
      </div>
      <p class="note">
        This is the pupil’s last edit{task.goal && !task.verdict &&
          ", which they have not checked"}. Playing it here changes nothing for them.
      </p>
    </>
  );
  return <SharePage {...{ assets, visit, actions }} isOwn={false} isEmbedded={false} />;
}

/** The page on which the maker sees the whole class. */
export function overviewOf({ set, link }: Task): string {
  return set ? `/sets/${set.id}` : `/s/${link}/copies`;
}

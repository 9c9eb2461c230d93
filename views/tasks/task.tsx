/** What is said about a board: the task of a copy, with its buttons, and the pattern's comments. */
import type { Game } from "../../engine/game/game.ts";
import { isHostNamed } from "../../engine/game/people/player.ts";
import { MAKER_SEAT, type Task, textOf } from "../../engine/game/tasks/task.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { puzzleWithId } from "../../engine/tasks/puzzles.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";
import { AboutPattern, withLinks } from "../patterns/about.tsx";
import { AboutGoal, CheckOrNext, VerdictLine } from "./goal.tsx";
import { SetButtons } from "./pupil.tsx";
import { overviewOf } from "./work.tsx";

export function AboutBoard({ game }: { game: Game }): Html | null {
  const { board: { task, now: { about } }, me } = game;
  if (!task) return <AboutPattern about={about} />;
  const text = textOf(task);
  const puzzle = puzzleWithId(task.puzzle);
  const comments = about.comments.filter((comment) => comment !== task.world.about.comments[0]);
  return (
    <div id="task-card" role="group" aria-label="Task">
      <div class="comments" tabindex={0}>
        <p>
          <b>{puzzle ? `${puzzle.name}.` : "Task"}</b> {withLinks(text)}
        </p>
        {task.goal && <AboutGoal game={game} task={task} goal={task.goal} />}
        <AboutPattern about={{ ...about, comments }} />
      </div>
      <VerdictLine task={task} />
      <div class="row">
        {me.role !== "watch" && <Button path="/task/restart" edits>Start again</Button>}
        <Buttons game={game} task={task} />
      </div>
    </div>
  );
}

function Buttons({ game, task }: { game: Game; task: Task }): Html {
  const { id, me } = game;
  if (me.seat === MAKER_SEAT) {
    return (
      <>
        <a class="button" href={`/work/${id}`}>Play and step</a>
        <a class="button" href={overviewOf(task)}>All copies</a>
      </>
    );
  }
  if (task.set && me.role === "owner") return <SetButtons task={task} place={task.set} />;
  return (
    <>
      {!task.link && <a class="button" href="/puzzles">All puzzles</a>}
      {me.role === "owner" && task.goal && <CheckOrNext task={task} />}
      {me.role === "owner" && task.link && <HandInForm game={game} task={task} />}
    </>
  );
}

/**
 * It is one form either way, so that its button keeps the focus. It always shows the name, which
 * may be that of an earlier pupil in this browser.
 */
function HandInForm({ game, task: { isHandedIn } }: { game: Game; task: Task }): Html {
  return (
    <Form path={isHandedIn ? "/task/take-back" : "/task/hand-in"} id="hand-in">
      {!isHandedIn && (
        <input
          name="name"
          value={isHostNamed(game.roster) ? game.me.name : undefined}
          required
          maxlength={MAX_PERSON_NAME}
          autocomplete="nickname"
          placeholder="Your name"
          aria-label="Your name, to hand in"
        />
      )}
      <button type="submit" id="hand-in-button" class={isHandedIn ? undefined : "primary"}>
        {isHandedIn ? "Take back" : "Hand in"}{" "}
        <small>{isHandedIn ? "the task’s maker can watch" : "lets the task’s maker watch"}</small>
      </button>
    </Form>
  );
}

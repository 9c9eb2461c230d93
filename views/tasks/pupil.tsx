/** A set as a pupil has it: its page, and its buttons beside the board. */
import {
  isFinished,
  type NamedItem,
  type PlaceInSet,
  type Pupil,
} from "../../engine/game/tasks/set.ts";
import type { Task } from "../../engine/game/tasks/task.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { counted } from "../../engine/numbers.ts";
import { Button } from "../components/button.tsx";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";
import { STATE_NAMES } from "./progress.tsx";

interface Props {
  assets: Assets;
  path: string;
  title: string;
  items: readonly NamedItem[];
  /** The visitor, if they have joined. */
  pupil?: Pupil;
  /** It is always shown, since it may be that of an earlier pupil in this browser. */
  name: string;
}

export function PupilPage({ assets, path, title, items, pupil, name }: Props): Html {
  const open = items.filter((item) => item.path || pupil?.states[item.id]);
  const finished = open.filter(({ id }) => pupil && isFinished(pupil, id));
  return (
    <PlainPage assets={assets}>
      <h2 dir="auto">{title}</h2>
      <p>
        {pupil
          ? `You have finished ${finished.length} of ${counted(open.length, "task")}.`
          : `This set has ${counted(open.length, "task")}.`}{" "}
        Your teacher will see your name and your work on this set, and none of your other boards.
      </p>
      <Form path={`${path}/start`} navigates class="line">
        <label>
          Your name
          <input
            name="name"
            value={name}
            required
            maxlength={MAX_PERSON_NAME}
            autocomplete="nickname"
            autofocus={!pupil}
          />
        </label>
        <button type="submit" class="primary">{pupil ? "Continue" : "Start"}</button>
      </Form>
      {pupil && (
        <>
          <ol class="items">
            {open.map(({ id, name }) => (
              <li>
                <bdi>{name}</bdi>
                <span class={pupil.states[id]}>{STATE_NAMES[pupil.states[id]]}</span>
                <Button
                  path={`${path}/start`}
                  fields={{ item: id }}
                  label={`Open ${name}`}
                  navigates
                >
                  Open
                </Button>
              </li>
            ))}
          </ol>
          <Fold title="Leave this set">
            <p>Your teacher no longer sees your name or your work. My boards can restore it.</p>
            <Button path={`${path}/leave`} navigates>Leave</Button>
          </Fold>
        </>
      )}
    </PlainPage>
  );
}

/** On the task's card. A task without a goal is finished when the pupil says so. */
export function SetButtons({ task, place }: { task: Task; place: PlaceInSet }): Html {
  const { goal, verdict, isSolved, isHandedIn } = task;
  const path = `/sets/${place.id}/start`;
  const mayGoOn = isHandedIn && (goal ? verdict?.isSolved : isSolved);
  return (
    <>
      <a class="button" href={path}>All tasks</a>
      {goal && !mayGoOn && <Button path="/task/check" edits class="primary">Check</Button>}
      {!goal && (
        <Button
          path="/task/done"
          fields={{ done: !isSolved }}
          class={isSolved ? undefined : "primary"}
        >
          {isSolved ? "Not done yet" : "Done"}
        </Button>
      )}
      {mayGoOn && (
        <Button path={path} fields={{ after: place.item }} class="primary" navigates>Next</Button>
      )}
    </>
  );
}

/** The sets that a player has joined or made, and the way to make one. */
import { MAX_TITLE } from "../../engine/limits.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";

/** A set that has been deleted has no title. */
type Listed = readonly { id: string; title?: string }[];

export function SetLists({ made, joined }: { made: Listed; joined: Listed }): Html {
  return (
    <>
      {joined.length > 0 && (
        <section>
          <h2>Sets that you have joined</h2>
          <ul class="tasks">
            {joined.map(({ id, title }) => (
              <li>
                <bdi>{title ?? "A set that has been deleted"}</bdi>
                {title
                  ? <a class="button" href={`/sets/${id}/start`}>Continue</a>
                  : <Button path={`/sets/${id}/leave`} navigates>Leave</Button>}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section id="sets">
        <h2>Sets for a class</h2>
        <p>Choose puzzles and tasks, give your class a code, and see who has solved what.</p>
        {made.length > 0 && (
          <ul class="tasks">
            {made.map(({ id, title }) => (
              <li>
                <a href={`/sets/${id}`} dir="auto">{title}</a>
                <a class="button" href={`/sets/${id}/edit`}>Edit or reuse</a>
              </li>
            ))}
          </ul>
        )}
        <Form path="/sets" navigates class="line">
          <label>
            Title of a new set <input name="title" maxlength={MAX_TITLE} autocomplete="off" />
          </label>
          <button type="submit">New set</button>
        </Form>
      </section>
    </>
  );
}

/** The teacher's page of a set: its code, and a table of pupils by tasks. */
import type { Child } from "hono/jsx";
import { isFinished, type NamedItem, type Pupil, type State } from "../../engine/game/tasks/set.ts";
import { counted } from "../../engine/numbers.ts";
import { type Assets, Brand, type Html } from "../components/document.tsx";
import { Poller, Trouble } from "./polling.tsx";

export const STATE_NAMES: Record<State, string> = {
  trying: "Trying",
  solved: "✓ Solved",
  done: "✓ Done",
};

interface PageProps {
  assets: Assets;
  path: string;
  title: string;
  /** The pupils' way in, which unlike the code does not end. */
  link: string;
  children?: Child;
}

export function ProgressPage({ assets, path, title, link, children }: PageProps): Html {
  return (
    <body class="plain wall" hx-swap:inherited="none">
      <header>
        <Brand assets={assets} />
        <nav class="chips">
          <a class="button" href={`${path}/large`} target="_blank">Show the code large</a>
          <a class="button" href={`${path}/edit`}>Edit or reuse</a>
          <a class="button" href={`${path}/progress.csv`}>Export CSV</a>
          <a class="button" href="/boards">My boards</a>
        </nav>
      </header>
      <main>
        <h2 dir="auto">{title}</h2>
        <Trouble />
        <div id="progress" class="stack">{children}</div>
        <label class="homework">
          The code works until a day after you close this page. For homework, send this link
          <input readonly value={link} />
        </label>
      </main>
    </body>
  );
}

interface Props {
  path: string;
  /** The address at which the code is typed. */
  join: string;
  code: string;
  items: readonly NamedItem[];
  /** Each with the id of their board for each item. */
  rows: readonly (Pupil & { boards: readonly string[] })[];
  next: string | null;
}

export function Progress({ path, join, code, items, rows, next }: Props): Html {
  return (
    <>
      <p>
        Pupils open <b>{new URL(join).host}/join</b> and type <b id="code">{code}</b>.{" "}
        <span role="status">{counted(rows.length, "pupil")} so far.</span>
      </p>
      <Poller path={path} next={next} />
      <div class="progress" role="region" aria-label="Progress" tabindex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              {items.map(({ id, name }) => (
                <th scope="col">
                  <a href={`${path}/copies/${id}`} title={`All boards of ${name}`} dir="auto">
                    {name}
                  </a>
                  <span class="note">
                    {rows.filter((pupil) => isFinished(pupil, id)).length} of {rows.length}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, states, boards }) => (
              <tr>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {items.map(({ id }, i) => <Cell state={states[id]} board={boards[i]} />)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function Cell({ state, board }: { state?: State; board: string }): Html {
  if (!state) return <td class="note">Not started</td>;
  return (
    <td class={state}>
      <a href={`/work/${board}`}>{STATE_NAMES[state]}</a>
    </td>
  );
}

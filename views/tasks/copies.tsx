/** The page on which the maker of a task sees the copies that are handed in. */
import type { Copy } from "../../engine/game/tasks/task.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { populationOf } from "../../engine/rules/world.ts";
import { type Assets, Brand, type Html } from "../components/document.tsx";
import { Partial } from "../components/fragments.tsx";
import { PaintedThumbnail } from "../components/thumbnail.tsx";
import { withLinks } from "../patterns/about.tsx";

const POLL_SECONDS = 3;

interface State {
  readonly path: string;
  /** Of all copies. `changed` has only those that the page lacks. */
  readonly count: number;
  readonly changed: readonly Copy[];
  /** The address of the next poll, or null if the page is to rest. */
  readonly next: string | null;
}

interface Props {
  assets: Assets;
  title: string;
  task: string;
  state: State;
}

export function CopiesPage({ assets, title, task, state }: Props): Html {
  const cards = state.changed.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true })
  );
  return (
    <body class="plain wall" hx-swap:inherited="none">
      <header>
        <Brand assets={assets} />
        <nav class="chips">
          <a class="button" href={state.path.replace(/\/copies$/, "")}>The task’s page</a>
          <a class="button" href="/boards">My boards</a>
        </nav>
      </header>
      <main>
        <h2>{title || "Copies that are handed in"}</h2>
        <p>
          {task ? withLinks(task) : "This link sets no task, so its copies cannot be handed in."}
        </p>
        <p id="notice" role="alert" />
        <div id="copies-status" class="note">
          <Status {...state} />
        </div>
        <ul id="copies" class="boards">{cards.map((card) => <Item card={card} />)}</ul>
      </main>
    </body>
  );
}

/** `shown` has the keys of the cards that the page has, and `gone` those that it is to lose. */
export function renderCopyChanges(
  state: State,
  shown: ReadonlySet<string>,
  gone: readonly string[],
): string {
  const { kept = [], added = [] } = Object.groupBy(
    state.changed,
    ({ key }) => shown.has(key) ? "kept" : "added",
  );
  return `${(
    <>
      {gone.map((key) => <Partial id={`copy-${key}`} swap="delete" />)}
      {kept.map((card) => (
        <Partial id={`copy-${card.key}`}>
          <Thumbnail {...card} />
        </Partial>
      ))}
      {added.length > 0 && (
        <Partial id="copies" swap="beforeend">{added.map((card) => <Item card={card} />)}</Partial>
      )}
      <Partial id="copies-status">
        <Status {...state} />
      </Partial>
    </>
  )}`;
}

function Status({ path, count, next }: State): Html {
  return (
    <>
      <p role="status">
        {count > 0
          ? `${digits(count)} handed in.`
          : "None handed in. A copy shows here once its owner presses Hand in."}
        <noscript>
          {" "}
          <a href={path}>Look again</a>
        </noscript>
      </p>
      {next
        ? (
          <div
            hx-get={next}
            hx-trigger={`every ${POLL_SECONDS}s`}
            hx-sync="this:drop"
            hx-config="timeout:10000"
          />
        )
        : (
          <p>
            Resting, since nothing has changed for long. <a href={path}>Carry on</a>
          </p>
        )}
    </>
  );
}

function Item({ card }: { card: Copy }): Html {
  return (
    <li id={`copy-${card.key}`}>
      <Thumbnail {...card} />
    </li>
  );
}

function Thumbnail({ id, name, world, viewport }: Copy): Html {
  return (
    <a href={`/b/${id}`}>
      <PaintedThumbnail world={world} box={viewport.box} />
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="note">
        Generation {digits(world.generation)} · {counted(populationOf(world), "cell")}
      </p>
    </a>
  );
}

/** The page on which the maker of a task sees the copies that are handed in. */
import { byName } from "../../engine/game/tasks/set.ts";
import type { Copy } from "../../engine/game/tasks/task.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { populationOf } from "../../engine/rules/world.ts";
import { type Assets, Brand, type Html } from "../components/document.tsx";
import { Partial } from "../components/fragments.tsx";
import { PaintedThumbnail } from "../components/thumbnail.tsx";
import { withLinks } from "../patterns/about.tsx";
import { Poller, Trouble } from "./polling.tsx";

interface State {
  readonly path: string;
  /** Of all copies. `changed` has only those that the page lacks. */
  readonly count: number;
  readonly changed: readonly Copy[];
  /** The address of the next poll, or null if the page is to rest. */
  readonly next: string | null;
  readonly isOfSet: boolean;
}

interface Props {
  assets: Assets;
  title: string;
  task: string;
  state: State;
}

export function CopiesPage({ assets, title, task, state }: Props): Html {
  const { path, isOfSet } = state;
  const cards = state.changed.toSorted(byName);
  return (
    <body class="plain wall" hx-swap:inherited="none">
      <header>
        <Brand assets={assets} />
        <nav class="chips">
          <a class="button" href={path.split("/copies")[0]}>
            {isOfSet ? "The whole set" : "The task’s page"}
          </a>
          <a class="button" href="/boards">My boards</a>
        </nav>
      </header>
      <main>
        <h2>{title || "Copies that are handed in"}</h2>
        <p id="task">
          {task ? withLinks(task) : "This link sets no task, so its copies cannot be handed in."}
        </p>
        <Trouble />
        <div id="copies-status" class="note">
          <Status {...state} />
        </div>
        <ul id="copies" class="boards">
          {cards.map((card) => <Item card={card} isOfSet={isOfSet} />)}
        </ul>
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
          <Thumbnail card={card} isOfSet={state.isOfSet} />
        </Partial>
      ))}
      {added.length > 0 && (
        <Partial id="copies" swap="beforeend">
          {added.map((card) => <Item card={card} isOfSet={state.isOfSet} />)}
        </Partial>
      )}
      <Partial id="copies-status">
        <Status {...state} />
      </Partial>
    </>
  )}`;
}

function Status({ path, count, next, isOfSet }: State): Html {
  const none = isOfSet
    ? "Nobody has started it."
    : "None handed in. A copy shows here once its owner presses Hand in.";
  return (
    <>
      <p role="status">
        {count > 0 ? `${digits(count)} ${isOfSet ? "started" : "handed in"}.` : none}
      </p>
      <Poller path={path} next={next} />
    </>
  );
}

interface CardProps {
  card: Copy;
  isOfSet: boolean;
}

function Item(props: CardProps): Html {
  return (
    <li id={`copy-${props.card.key}`}>
      <Thumbnail {...props} />
    </li>
  );
}

function Thumbnail({ card: { id, name, world, kind, isSolved }, isOfSet }: CardProps): Html {
  const verdict = isSolved ? "✓ Solved" : isSolved === false && "Not yet";
  return (
    <a href={isOfSet ? `/work/${id}` : `/b/${id}`}>
      <PaintedThumbnail world={world} />
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="note">
        Generation {digits(world.generation)} · {counted(populationOf(world), "cell")}
      </p>
      <p class="kind">{[verdict, kind].filter(Boolean).join(" · ")}</p>
    </a>
  );
}

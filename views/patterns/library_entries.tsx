/** What the Library panel lists: groups of entries, or the results of a search. */
import { raw } from "hono/html";
import { GROUPS, type Listing } from "../../engine/library/catalogue.ts";
import { searchLibrary } from "../../engine/library/search.ts";
import type { Html } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";
import { addressOf } from "./address.ts";

/** An error page must not take the place of the entries. JSX cannot spell these names itself. */
const IGNORE_ERRORS = { "hx-status:4xx": "swap:none", "hx-status:5xx": "swap:none" };

/** It is the longest group, and nothing in it moves. */
const FOLDED_GROUP = "Still lifes";

const rendered = new Map<Listing, string>();

/** It is replaced by its group once it is in sight, and stays out of the queue of actions. */
export function LazyGroup({ name }: { name: string }): Html {
  return (
    <p
      class="loading note scripted"
      hx-get={`/library?${new URLSearchParams({ group: name })}`}
      hx-trigger="intersect"
      hx-sync="this:drop"
      hx-swap="outerHTML"
      {...IGNORE_ERRORS}
    >
      Loading…
    </p>
  );
}

/** One group, which the next will follow when the player has scrolled that far. */
export function Group({ name }: { name: string }): Html {
  const names = [...GROUPS.keys()];
  const next = names.at(names.indexOf(name) + 1);
  return (
    <>
      <List heading={name} entries={GROUPS.get(name) ?? []} />
      {next && <LazyGroup name={next} />}
    </>
  );
}

export function AllGroups(): Html {
  return <>{[...GROUPS].map(([name, entries]) => <List heading={name} entries={entries} />)}</>;
}

/** The group with the best match comes first, unless the query is the name of another. */
export function SearchResults({ query }: { query: string }): Html {
  const { entries, isGood } = searchLibrary(query);
  if (entries.length === 0) return <NoMatch query={query}>No pattern matches.</NoMatch>;
  if (!isGood) {
    return (
      <>
        <NoMatch query={query}>No pattern matches well.</NoMatch>
        <List heading="Only their descriptions mention it" entries={entries} isFound />
      </>
    );
  }
  const groups = [...Map.groupBy(entries, ({ group }) => group)];
  groups.sort(([a], [b]) => Number(b === query) - Number(a === query));
  return <>{groups.map(([name, entries]) => <List heading={name} entries={entries} isFound />)}</>;
}

function NoMatch({ query, children }: { query: string; children: string }): Html {
  const address = `https://conwaylife.com/w/index.php?${new URLSearchParams({ search: query })}`;
  return (
    <p class="note" role="status">
      {children}{" "}
      <a href={address} target="_blank" rel="noreferrer">Search LifeWiki</a>, copy a pattern's RLE
      there, and paste it under Files.
    </p>
  );
}

function List(
  { heading, entries, isFound }: {
    heading: string;
    entries: readonly Listing[];
    isFound?: boolean;
  },
): Html {
  const list = (
    <ul class={isFound ? "found" : undefined}>{raw(entries.map(renderOnce).join(""))}</ul>
  );
  if (heading === FOLDED_GROUP && !isFound) {
    return <Fold title={`${heading} (${entries.length})`}>{list}</Fold>;
  }
  return (
    <>
      <h2>{heading}</h2>
      {list}
    </>
  );
}

function renderOnce(entry: Listing): string {
  const html = rendered.get(entry) ?? `${<Item entry={entry} />}`;
  rendered.set(entry, html);
  return html;
}

/** Its buttons belong to the panel's two forms, so it is the same for every board. */
function Item({ entry }: { entry: Listing }): Html {
  const { id, name, discoverer, claim, description, wonder } = entry;
  const submit = { type: "submit", name: "entry", value: id } as const;
  const facts = discoverer ? `${discoverer} · ${claim}` : claim;
  const use = `Use as tool: ${name}`;
  return (
    <li class={wonder && "wonder"}>
      <button
        {...submit}
        form="open-entry"
        aria-label={`Open ${name}`}
        title={`${description}\n${facts}`.trim()}
      >
        {wonder
          ? <img class="thumbnail" src={`${addressOf(entry)}/thumbnail.svg`} alt="" />
          : <Thumbnail cells={entry.world.universe} />}
        <span>{name}</span>
        <small>{description}</small>
        <small class="facts">{facts}</small>
      </button>
      {!wonder && (
        <button {...submit} form="use-entry" aria-label={use} title={use}>Use as tool</button>
      )}
    </li>
  );
}

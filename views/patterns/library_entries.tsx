/** What the Library panel lists: groups of entries, or the results of a search. */
import { raw } from "hono/html";
import { FIRST_GROUP, GROUPS, type Listing } from "../../engine/library/catalogue.ts";
import type { PatternIndex } from "../../engine/library/pattern_index.ts";
import { type Found, searchLibrary } from "../../engine/library/search.ts";
import type { Html } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";
import { addressOf } from "./address.ts";
import {
  CollectionLinks,
  FolderContents,
  Page,
  type Search,
  StillReading,
} from "./collections.tsx";
import { FETCHES_APART, LibraryItem } from "./library_item.tsx";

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
      hx-swap="outerHTML"
      {...FETCHES_APART}
    >
      Loading…
    </p>
  );
}

/** The collections, and then all groups, or `only` one of them. */
export function Groups({ index, only }: { index: PatternIndex; only?: string }): Html {
  return (
    <>
      {(!only || only === FIRST_GROUP) && <CollectionLinks index={index} />}
      {only
        ? <Group name={only} />
        : [...GROUPS].map(([name, entries]) => <List heading={name} entries={entries} />)}
    </>
  );
}

/** One group, which the next will follow when the player has scrolled that far. */
function Group({ name }: { name: string }): Html {
  const names = [...GROUPS.keys()];
  const next = names.at(names.indexOf(name) + 1);
  return (
    <>
      <List heading={name} entries={GROUPS.get(name) ?? []} />
      {next && <LazyGroup name={next} />}
    </>
  );
}

/** A folder's contents, or what the Library itself has for the words and then the collections. */
export function SearchResults(search: Search): Html {
  const { index, query, from } = search;
  if (index.hasFolder(query)) return <FolderContents {...search} />;
  const collected = index.search(query);
  const page = <Page entries={collected} query={query} from={from} />;
  if (from > 0) return page;
  const found = searchLibrary(query);
  if (collected.length === 0) {
    return (
      <>
        <StillReading {...search} />
        {!found.isGood && <NoMatch {...search} isMentioned={found.entries.length > 0} />}
        <OwnResults query={query} found={found} />
      </>
    );
  }
  // What is found as typed is a better answer than a guess at a typo, or a mention.
  return (
    <>
      <StillReading {...search} />
      {found.isGood && !found.isGuess && <OwnResults query={query} found={found} />}
      <h2>In the collections</h2>
      {page}
    </>
  );
}

/** The group with the best match comes first, unless the query is the name of another. */
function OwnResults({ query, found }: { query: string; found: Found }): Html | null {
  const { entries, isGood } = found;
  if (entries.length === 0) return null;
  if (!isGood) {
    return <List heading="Only their descriptions mention it" entries={entries} isFound />;
  }
  const groups = [...Map.groupBy(entries, ({ group }) => group)];
  groups.sort(([a], [b]) => Number(b === query) - Number(a === query));
  return <>{groups.map(([name, entries]) => <List heading={name} entries={entries} isFound />)}</>;
}

function NoMatch({ query, isMentioned }: Search & { isMentioned: boolean }): Html {
  const address = `https://conwaylife.com/w/index.php?${new URLSearchParams({ search: query })}`;
  return (
    <p class="note" role="status">
      No pattern matches{isMentioned && " well"}.{" "}
      <a href={address} target="_blank" rel="noreferrer">Search LifeWiki</a>, copy a pattern's RLE
      there, and paste it under Files. Whoever runs this server can add all of Golly's or LifeWiki's
      patterns, with the setting <code>LIFE_PATTERNS</code>.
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

function Item({ entry }: { entry: Listing }): Html {
  const { id, name, discoverer, claim, description, wonder } = entry;
  const facts = discoverer ? `${discoverer} · ${claim}` : claim;
  return (
    <LibraryItem {...{ id, name, description, facts }} isWonder={wonder !== undefined}>
      {wonder
        ? <img class="thumbnail" src={`${addressOf(entry)}/thumbnail.svg`} alt="" />
        : <Thumbnail cells={entry.world.universe} />}
    </LibraryItem>
  );
}

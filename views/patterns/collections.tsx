/** What the Library lists of the operator's collections: folders, and patterns a page at a time. */
import type { Child } from "hono/jsx";
import { FIRST_GROUP } from "../../engine/library/catalogue.ts";
import type { Folder, IndexEntry, PatternIndex } from "../../engine/library/pattern_index.ts";
import { digits } from "../../engine/numbers.ts";
import type { Html } from "../components/document.tsx";
import { atBoard } from "../components/form.tsx";
import { addressOf } from "./address.ts";
import { FETCHES_APART, LibraryItem } from "./library_item.tsx";

const PAGE = 48;
/** It shares the search field's queue, so that a late answer never covers a newer one. */
const REPLACES_LIST = {
  "hx-target": "#entries",
  "hx-swap": "innerHTML",
  "hx-sync": "#library-search:replace",
};

/** What a player has asked of the Library. */
export interface Search {
  readonly index: PatternIndex;
  /** Words, or the path of a folder with its closing slash. */
  readonly query: string;
  /** How many of the collections' patterns are on earlier pages. */
  readonly from: number;
}

/** The way into each collection, above the Library's own groups. */
export function CollectionLinks({ index }: { index: PatternIndex }): Html | null {
  const folders = index.foldersIn("");
  if (folders.length === 0) return null;
  return (
    <>
      <h2>Collections</h2>
      <FolderLinks folders={folders} />
    </>
  );
}

/** It lists the same again after a moment, with whatever has been read by then. */
export function StillReading({ index, query }: Search): Html | null {
  if (!index.isGrowing) return null;
  return (
    <p
      class="note"
      role="status"
      {...fetches(query)}
      {...{ ...REPLACES_LIST, "hx-sync": "#library-search:drop" }}
      hx-trigger="every 1s"
    >
      The collections are still being read, so some patterns are missing.
    </p>
  );
}

/** A folder that has nothing but one further folder, as Golly's has Patterns, shows that. */
export function FolderContents({ index, query, from }: Search): Html {
  const [folders, patterns] = [index.foldersIn(query), index.patternsIn(query)];
  if (folders.length === 1 && patterns.length === 0) {
    return <FolderContents index={index} query={folders[0].path} from={from} />;
  }
  if (from > 0) return <Page entries={patterns} query={query} from={from} />;
  const names = query.split("/").slice(0, -1);
  return (
    <>
      <nav aria-label="Folders above" class="folders-above">
        <Link query="">Library</Link>
        {names.slice(0, -1).map((name, depth) => (
          <Link query={`${names.slice(0, depth + 1).join("/")}/`}>{name}</Link>
        ))}
        <h2>{names.at(-1)}</h2>
      </nav>
      <StillReading {...{ index, query, from }} />
      <FolderLinks folders={folders} />
      <Page entries={patterns} query={query} from={from} />
    </>
  );
}

/** With scripts, the next page comes when the player has scrolled to the end of this one. */
export function Page(
  { entries, query, from }: Omit<Search, "index"> & { entries: readonly IndexEntry[] },
): Html {
  const next = from + PAGE;
  return (
    <>
      <ul class="found">
        {entries.slice(from, next).map((entry) => <Item entry={entry} />)}
      </ul>
      {next < entries.length && (
        <a
          class="button"
          href={pageWith(query, next)}
          {...fetches(query, next)}
          hx-trigger="intersect, click"
          hx-swap="outerHTML"
        >
          {digits(entries.length - next)} more
        </a>
      )}
    </>
  );
}

function Item({ entry }: { entry: IndexEntry }): Html {
  const { id, name, author, description, path } = entry;
  return (
    <LibraryItem
      {...{ id, name, description }}
      facts={author ? `${author} · ${path}` : path}
      isLinked
    >
      {entry.hasThumbnail ? <EntryThumbnail id={id} /> : <LaterThumbnail id={id} />}
    </LibraryItem>
  );
}

export function EntryThumbnail({ id }: { id: string }): Html {
  return <img class="thumbnail" src={`${addressOf({ id })}/thumbnail.svg`} alt="" loading="lazy" />;
}

/**
 * A large pattern has to be read for its thumbnail. These are fetched one at a time, since a browser
 * has six connections to a server, and a poll must not wait for one.
 */
function LaterThumbnail({ id }: { id: string }): Html {
  return (
    <span
      class="thumbnail"
      hx-get={`${addressOf({ id })}/thumbnail`}
      hx-trigger="intersect once"
      {...{ ...FETCHES_APART, "hx-sync": "#entries:queue all" }}
      hx-swap="outerHTML"
    >
      <noscript>
        <EntryThumbnail id={id} />
      </noscript>
    </span>
  );
}

function FolderLinks({ folders }: { folders: readonly Folder[] }): Html {
  return (
    <div class="folders">
      {folders.map(({ path, count }) => (
        <Link query={path} class="button">
          {path.split("/").at(-2)} <span class="note">{digits(count)}</span>
        </Link>
      ))}
    </div>
  );
}

function Link(
  { query, children, ...rest }: { query: string; class?: string; children: Child },
): Html {
  return <a href={pageWith(query)} {...fetches(query)} {...REPLACES_LIST} {...rest}>{children}</a>;
}

function fetches(query: string, from = 0): Record<string, string> {
  const fields = new URLSearchParams({ q: query, from: `${from}`, group: FIRST_GROUP });
  return { "hx-get": `/library?${fields}`, ...FETCHES_APART };
}

/** Where a link leads without scripts. */
function pageWith(query: string, from = 0): string {
  return atBoard(`/?${new URLSearchParams({ q: query, from: `${from}` })}`);
}

import { raw } from "hono/html";
import { type Entry, LIBRARY, searchLibrary } from "../engine/library/library.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const RENDERED = new Map(LIBRARY.map((entry) => [entry, raw(`${<Item entry={entry} />}`)]));

export function Library({ query }: { query: string }): Html {
  return (
    <>
      <div class="row">
        <form
          action="/"
          role="search"
          hx-get="/library"
          hx-trigger="input delay:150ms, submit"
          hx-sync="this:replace"
          hx-target="#entries"
          hx-swap="innerHTML"
        >
          <input
            type="search"
            name="q"
            value={query}
            aria-label="Search the library"
            placeholder="Search"
          />
        </form>
        <Button path="/soup" keys="S">Random soup</Button>
      </div>
      <div id="entries">{raw(renderLibrary(query))}</div>
    </>
  );
}

export function renderLibrary(query: string): string {
  const groups = [...Map.groupBy(searchLibrary(query), (entry) => entry.group)];
  if (groups.length === 0) return `${<p class="note" role="status">No pattern matches.</p>}`;
  return groups.map(([group, entries]) => (
    <>
      <h2>{group}</h2>
      <ul>{entries.map((entry) => RENDERED.get(entry))}</ul>
    </>
  )).join("");
}

function Item(
  { entry: { id, name, discoverer, claim, description, world } }: { entry: Entry },
): Html {
  return (
    <li>
      <Thumbnail cells={world.universe} />
      <div>
        <h3>{name}</h3>
        <p class="note">{discoverer ?? "Discoverer not recorded"} · {claim}</p>
        <p>{description}</p>
        <div class="chips">
          <Button path="/library" fields={{ entry: id }} label={`Open ${name}`}>Open</Button>
          <Button path="/library" fields={{ entry: id, as: "tool" }} label={`Use as tool: ${name}`}>
            Use as tool
          </Button>
        </div>
      </div>
    </li>
  );
}

import { raw } from "hono/html";
import { type Entry, LIBRARY, searchLibrary } from "../engine/library/library.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";
import { Form } from "./form.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const RENDERED = new Map(LIBRARY.map((entry) => [entry, raw(`${<Item entry={entry} />}`)]));

export function Library({ query }: { query: string }): Html {
  return (
    <>
      <div class="row">
        <Form
          path="/"
          asks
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
        </Form>
        <Button path="/soup" edits keys="S">Random soup</Button>
      </div>
      <Form id="open-entry" path="/library" />
      <Form id="use-entry" path="/library" fields={{ as: "tool" }} />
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
          <button
            type="submit"
            form="open-entry"
            name="entry"
            value={id}
            aria-label={`Open ${name}`}
          >
            Open
          </button>
          <button
            type="submit"
            form="use-entry"
            name="entry"
            value={id}
            aria-label={`Use as tool: ${name}`}
          >
            Use as tool
          </button>
        </div>
      </div>
    </li>
  );
}

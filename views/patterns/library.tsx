/** The Library panel. Its entries are not in the page, but fetched as they are needed. */
import { FIRST_GROUP, OTHER_GROUPS } from "../../engine/library/catalogue.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { atBoard, Form } from "../components/form.tsx";
import { CollectionLinks, type Search } from "./collections.tsx";
import { LazyGroup, SearchResults } from "./library_entries.tsx";

/** Only a page without scripts has a `query`, since it searches by loading itself. */
export function Library({ search }: { search: Search }): Html {
  const { query, index } = search;
  return (
    <>
      <div class="row">
        <Form
          path="/"
          method="get"
          fields={{ group: FIRST_GROUP }}
          id="library-search"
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
        <label id="show-details" class="button scripted">
          <input type="checkbox" />
          Details
        </label>
        <Button path="/soup" edits keys="S" data-closes-panel>Random soup</Button>
      </div>
      <Form
        id="open-entry"
        path="/library"
        fields={{ settings: "pattern" }}
        data-closes-panel
        hidden
      />
      <Form
        id="use-entry"
        path="/library"
        fields={{ as: "tool" }}
        expects={{ tool: "pattern" }}
        data-closes-panel
        hidden
      />
      <div id="entries">
        {query ? <SearchResults {...search} /> : <LazyGroup name={FIRST_GROUP} />}
      </div>
      <noscript>
        <CollectionLinks index={index} />
        <div class="chips">
          {OTHER_GROUPS.map((group) => (
            <a class="button" href={atBoard(`/?${new URLSearchParams({ q: group })}`)}>{group}</a>
          ))}
        </div>
      </noscript>
    </>
  );
}

/** All that the first screen leaves out, behind a row of tabs. One is open at a time. */
import { type Child, useContext } from "hono/jsx";
import { keysOf } from "../../engine/keys.ts";
import { Questions } from "../analysis/reports.tsx";
import { Icon, type IconName } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { CloseButton, Fold } from "../components/fold.tsx";
import { atBoard, BoardContext, PanelContext } from "../components/form.tsx";
import type { Fragments } from "../components/fragments.tsx";
import { ShareForm } from "../links/share.tsx";
import type { Search } from "../patterns/collections.tsx";
import { ExportForm, ImportForm } from "../patterns/files.tsx";
import { Library } from "../patterns/library.tsx";
import { RulesPanel } from "../patterns/rules.tsx";
import { CellForm } from "./editing.tsx";
import { SoupForm } from "./selection.tsx";

const ICONS = {
  Library: "library",
  Edit: "pencil",
  View: "eye",
  Ask: "lens",
  Rules: "sliders",
  Files: "file",
  Share: "people",
} satisfies Record<string, IconName>;

export const PANELS = keysOf(ICONS);

export function Panels({ fragments, search }: { fragments: Fragments; search: Search }): Html {
  const slot = (id: string) => <div id={id} class="stack">{fragments[id]}</div>;
  return (
    <div id="tabs" class="row">
      <Panel name="Library">
        <Library search={search} />
      </Panel>
      <Panel name="Edit">
        <noscript>
          <CellForm />
        </noscript>
        {slot("editing")}
        <Fold title="Select by numbers">{slot("select-form")}</Fold>
        <h2>Random soup</h2>
        <SoupForm />
      </Panel>
      <Panel name="View">
        {slot("looking")}
        <Fold title="Pan with buttons">{slot("panning")}</Fold>
      </Panel>
      <Panel name="Ask">
        <Questions />
      </Panel>
      <Panel name="Rules">
        <RulesPanel fragments={fragments} />
      </Panel>
      <Panel name="Files">
        <ImportForm />
        <h2>Export</h2>
        <ExportForm>{fragments["export-options"]}</ExportForm>
        <Fold title="Name, author and comments">{slot("about-form")}</Fold>
      </Panel>
      <Panel name="Share">
        <div class="stack" hx-get="/sharing" hx-trigger="intersect">
          <ShareForm />
          <h2>A picture of the view</h2>
          {slot("pictures")}
          <h2>Play together</h2>
          {slot("inviting")}
          <noscript>
            <a href={atBoard("/sharing")}>Invitations and share links in force</a>
          </noscript>
          <div id="invitation" class="entries" aria-live="polite" />
          {slot("presenting")}
          {slot("guests")}
        </div>
      </Panel>
    </div>
  );
}

/**
 * Without scripts, links lie over the tab and its close button, so that the server knows what is
 * open.
 */
function Panel({ name, children }: { name: keyof typeof ICONS; children?: Child }): Html {
  const { board } = useContext(BoardContext);
  const isOpen = useContext(PanelContext) === name;
  const closed = `/b/${board}`;
  return (
    <details name="panel" open={isOpen}>
      <summary>
        <Icon name={ICONS[name]} />
        {name}
        <noscript>
          <a href={isOpen ? closed : `${closed}?panel=${name}`} tabindex={-1} aria-hidden="true" />
        </noscript>
      </summary>
      <div class="panel">
        <div class="stack">
          <PanelContext.Provider value={name}>{children}</PanelContext.Provider>
        </div>
        <p class="title">
          {name}
          <CloseButton title={name} />
          <noscript>
            <a class="button close" href={closed} aria-label={`Close ${name}`}>
              <Icon name="close" />
            </a>
          </noscript>
        </p>
      </div>
    </details>
  );
}

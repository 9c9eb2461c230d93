import type { Board } from "../engine/game/board.ts";
import type { Frame } from "../engine/game/game.ts";
import { isStill } from "../engine/game/time.ts";
import type { Screen } from "../engine/game/view.ts";
import { ChartCard, ChartOpener } from "./chart.tsx";
import { type Assets, Brand, type Html, urlsOf } from "./document.tsx";
import { ExportLinks, ImportForm } from "./exchange.tsx";
import { controlFragments, type Fragments, movingFragments } from "./fragments.tsx";
import { Help } from "./help.tsx";
import { Library } from "./library.tsx";
import { NewsFrame } from "./news.tsx";
import { Questions } from "./reports.tsx";
import { NamedRules } from "./rule_form.tsx";
import { SoupForm } from "./selection.tsx";

/** Morphing in place keeps the focus, and keeps a press and its release on the same element. */
const HTMX_CONFIG = JSON.stringify({
  defaultSwap: "innerMorph",
  morphScanLimit: 0,
  history: false,
  includeIndicatorCSS: false,
});

/** Without a script, a moving board reloads itself, unless `reloads` is null because it rests. */
export function PageHead(
  { assets, board, reloads }: { assets: Assets; board: Board; reloads: number | null },
): Html {
  const { now, revision } = board;
  // Ending on #pause gives that button the focus after each reload.
  const next = `/?generation=${now.generation}&revision=${revision}&reloads=${
    (reloads ?? 0) + 1
  }#pause`;
  return (
    <>
      <meta name="description" content="Play Conway's Game of Life, and open any pattern in it." />
      <meta name="htmx-config" content={HTMX_CONFIG} />
      <script src={`${assets.folder}/htmx.min.js`} defer />
      <script src={`${assets.folder}/life.js`} type="module" />
      {urlsOf(assets, /^\w+\.js$/).map((url) => <link rel="modulepreload" href={url} />)}
      {!isStill(board) && reloads !== null && (
        <noscript>
          <meta http-equiv="refresh" content={`1; url=${next}`} />
        </noscript>
      )}
    </>
  );
}

interface Props {
  assets: Assets;
  frame: Frame;
  screen: Screen;
  /** A search of the library. */
  query: string;
  /** Minutes without input after which the page stops polling. */
  restAfter: number;
  isResting: boolean;
}

export function Page({ assets, frame, screen, query, restAfter, isResting }: Props): Html {
  const fragments = { ...movingFragments(frame, screen), ...controlFragments(frame, screen) };
  // Every request joins one queue and names the frame on screen. Answers swap by their partials
  // alone, so that a proxy's error page changes nothing.
  return (
    <body
      id="game"
      data-rest-after={restAfter}
      hx-sync:inherited="#game:queue all"
      hx-include:inherited="#status, #screen"
      hx-swap:inherited="none"
    >
      <header>
        <Brand assets={assets} />
        <div id="toolbar">{fragments.toolbar}</div>
        <Help />
      </header>
      <main>
        <Stage assets={assets} fragments={fragments} />
        <div class="status">
          <p id="status">{fragments.status}</p>
          <p>
            <span>
              Tool <b id="tool">{fragments.tool}</b>
            </span>
            <span id="coordinates" />
            <span id="last-action" role="status">{fragments["last-action"]}</span>
          </p>
        </div>
        <noscript>
          {isStill(frame.board) && <NewsFrame game={frame} />}
          <form method="post" action="/cells" class="by-keyboard row">
            <label>
              Column <input name="x" type="number" required />
            </label>
            <label>
              Row <input name="y" type="number" required />
            </label>
            <button type="submit">Click this cell</button>
          </form>
        </noscript>
        <div class="toasts" role="alert">
          <p id="trouble" />
          <p id="waiting" />
          <p id="notice" />
          <p id="resting" hidden={!isResting}>
            Resting, since nobody seems to be watching.{" "}
            {isResting ? <a href="/">Carry on</a> : "Any key, click or touch carries on."}
          </p>
        </div>
        <div id="poll" hidden>{fragments.poll}</div>
        <input type="hidden" id="screen" name="screen" value={screen} autocomplete="off" />
      </main>
      <ChartCard />
      <Panel fragments={fragments} query={query} />
    </body>
  );
}

function Stage({ assets, fragments }: { assets: Assets; fragments: Fragments }): Html {
  return (
    <div
      id="stage"
      role="application"
      tabindex={0}
      aria-label="Board. Arrow keys move the cursor and Enter clicks."
    >
      <div id="window">{fragments.window}</div>
      <div id="overlay">{fragments.overlay}</div>
      <svg id="pointer" aria-hidden="true">
        <path id="band" />
        <g id="cursor">
          <use href="#tool-outline" />
          <rect width="1" height="1" />
        </g>
      </svg>
      <p id="cursor-status" class="visually-hidden" role="status" />
      <noscript>
        <form method="post" action="/pixel">
          <input type="image" src={`${assets.folder}/icon.svg`} alt="Click the board" />
        </form>
      </noscript>
    </div>
  );
}

function Panel({ fragments, query }: { fragments: Fragments; query: string }): Html {
  return (
    <aside aria-label="More controls">
      <div id="controls">{fragments.controls}</div>
      <div id="about">{fragments.about}</div>
      <details open={query !== ""}>
        <summary>Pattern library</summary>
        <Library query={query} />
      </details>
      <details>
        <summary>Select and fill</summary>
        <div id="select-form" class="stack">{fragments["select-form"]}</div>
        <SoupForm />
      </details>
      <details>
        <summary>Ask what is there</summary>
        <div class="stack">
          <Questions />
          <ChartOpener />
        </div>
      </details>
      <details>
        <summary>Import a pattern</summary>
        <ImportForm />
      </details>
      <details>
        <summary>
          Rule and edges <small id="rule-name">{fragments["rule-name"]}</small>
        </summary>
        <NamedRules />
        <div id="rule-form">{fragments["rule-form"]}</div>
      </details>
      <details>
        <summary>Export and share</summary>
        <ExportLinks />
      </details>
    </aside>
  );
}

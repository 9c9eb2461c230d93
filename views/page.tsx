import type { Child } from "hono/jsx";
import type { Game } from "../engine/game/game.ts";
import { pollInterval } from "../engine/game/time.ts";
import type { Screen } from "../engine/game/view.ts";
import { type AssetUrls, Brand, type Html, renderDocument } from "./document.tsx";
import { ExportLinks, ImportForm } from "./exchange.tsx";
import { controlParts, frameParts, type Parts } from "./fragments.tsx";
import { Help } from "./help.tsx";
import { Library } from "./library.tsx";

/** Morphing in place keeps the focus, and keeps a press and its release on the same element. */
const HTMX_CONFIG = JSON.stringify({
  defaultSwap: "innerMorph",
  morphScanLimit: 0,
  history: false,
  includeIndicatorCSS: false,
});

interface Props {
  assets: AssetUrls;
  game: Game;
  screen: Screen;
  /** A search of the library. */
  query: string;
}

export function renderPage({ assets, game, screen, query }: Props): string {
  const parts = { ...frameParts(game, screen), ...controlParts(game, screen) };
  const next = `/?generation=${game.now.generation}&revision=${game.revision}`;
  const head = (
    <>
      <meta name="description" content="Play Conway's Game of Life, and open any pattern in it." />
      <meta name="htmx-config" content={HTMX_CONFIG} />
      <script src={assets.htmx} defer />
      <script src={assets.script} type="module" />
      {pollInterval(game) !== null && (
        <noscript>
          <meta http-equiv="refresh" content={`1; url=${next}`} />
        </noscript>
      )}
    </>
  );
  // Every request joins one queue and names the frame on screen. Answers swap by their partials
  // alone, so that a proxy's error page changes nothing.
  const body = (
    <body
      id="game"
      hx-sync:inherited="#game:queue all"
      hx-include:inherited="#status, #screen"
      hx-swap:inherited="none"
    >
      <header>
        <Brand assets={assets} />
        <div id="toolbar">{parts.toolbar}</div>
        <Help />
      </header>
      <main>
        <Stage assets={assets} board={parts.window} />
        <div class="status">
          <p id="status">{parts.status}</p>
          <p>
            <span>
              Tool <b id="tool">{parts.tool}</b>
            </span>
            <span id="last-action" role="status">{parts["last-action"]}</span>
          </p>
        </div>
        <div class="toasts" role="alert">
          <p id="trouble" />
          <p id="notice" />
        </div>
        <div id="poll" hidden>{parts.poll}</div>
        <input type="hidden" id="screen" name="screen" value={screen} autocomplete="off" />
      </main>
      <Panel parts={parts} query={query} />
    </body>
  );
  return renderDocument({ assets, title: "Game of Life", head, children: body });
}

function Stage({ assets, board }: { assets: AssetUrls; board: Child }): Html {
  return (
    <div
      id="stage"
      role="application"
      tabindex={0}
      aria-label="Board. Arrow keys move the cursor and Enter clicks."
    >
      <div id="window">{board}</div>
      <svg id="pointer" aria-hidden="true">
        <g id="cursor">
          <use href="#tool-outline" />
          <rect width="1" height="1" />
        </g>
      </svg>
      <p id="cursor-status" class="visually-hidden" role="status" />
      <noscript>
        <form method="post" action="/pixel">
          <input type="image" src={assets.icon} alt="Click the board" />
        </form>
      </noscript>
    </div>
  );
}

function Panel({ parts, query }: { parts: Parts; query: string }): Html {
  return (
    <aside aria-label="More controls">
      <div id="controls">{parts.controls}</div>
      <div id="about">{parts.about}</div>
      <details open={query !== ""}>
        <summary>Pattern library</summary>
        <Library query={query} />
      </details>
      <details>
        <summary>Import a pattern</summary>
        <ImportForm />
      </details>
      <details>
        <summary>
          Rule and edges <small id="rule-name">{parts["rule-name"]}</small>
        </summary>
        <div id="rule-form">{parts["rule-form"]}</div>
      </details>
      <details>
        <summary>Export and share</summary>
        <ExportLinks />
      </details>
    </aside>
  );
}

import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { BoardContext } from "./form.tsx";

export type Html = JSX.Element;

export const GAME_NAME = "Game of Life";

/** The static files. */
export interface Assets {
  readonly folder: string;
  readonly names: readonly string[];
}

export interface PageProps {
  title?: string;
  head?: Child;
}

export function windowTitle(title?: string): string {
  return title ? `${title} · ${GAME_NAME}` : GAME_NAME;
}

/** The layout of every page. The children are its `body`. */
export function Document(
  { assets, title, head, children }: PageProps & { assets: Assets; children?: Child },
): Html {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{windowTitle(title)}</title>
        <link rel="icon" href={`${assets.folder}/icon.svg`} />
        <link rel="stylesheet" href={`${assets.folder}/life.css`} />
        {head}
      </head>
      {children}
    </html>
  );
}

/** Morphing in place keeps the focus, and keeps a press and its release on the same element. */
const HTMX_CONFIG = JSON.stringify({
  defaultSwap: "innerMorph",
  morphScanLimit: 0,
  // The player decides which folds are open. The first is htmx's default.
  morphIgnore: ["data-htmx-powered", "open"],
  history: false,
  includeIndicatorCSS: false,
});

/** Without scripts, the page loads the address `next` instead: each second, unless it is large. */
export function Scripts(
  { assets, main, next, frameLimit = 1 }: {
    assets: Assets;
    main?: string;
    next: string | null;
    frameLimit?: number;
  },
): Html {
  return (
    <>
      <meta name="htmx-config" content={HTMX_CONFIG} />
      <script src={`${assets.folder}/htmx.min.js`} defer />
      {main && <script src={`${assets.folder}/${main}`} type="module" />}
      {next && (
        <noscript>
          <meta http-equiv="refresh" content={`${Math.ceil(1 / frameLimit)}; url=${next}`} />
        </noscript>
      )}
    </>
  );
}

export function Brand(
  { assets, children = GAME_NAME }: { assets: Assets; children?: Child },
): Html {
  return (
    <h1 class="brand">
      <img src={`${assets.folder}/icon.svg`} alt="" width="26" height="26" />
      <span id="board-name">{children}</span>
    </h1>
  );
}

/** A page with one thing on it, and the way back to a board. */
export function PlainPage(
  { assets, board = "", children }: { assets: Assets; board?: string; children?: Child },
): Html {
  return (
    <body class="plain">
      <header>
        <Brand assets={assets} />
        <nav class="chips">
          <a class="button" href={board ? `/b/${board}` : "/"}>Back to the board</a>
          <a class="button" href="/boards">My boards</a>
        </nav>
      </header>
      <main>
        <BoardContext.Provider value={{ board, isWatching: false }}>
          {children}
        </BoardContext.Provider>
      </main>
    </body>
  );
}

import type { Frame } from "../engine/game/game.ts";
import { isStill } from "../engine/game/time.ts";
import type { Screen } from "../engine/game/view.ts";
import { ChartCard, ChartOpener } from "./chart.tsx";
import { type Assets, Brand, type Html, Scripts, urlsOf } from "./document.tsx";
import { ExportLinks, ImportForm } from "./exchange.tsx";
import { controlFragments, type Fragments, movingFragments } from "./fragments.tsx";
import { atBoard, Seat, seatOf } from "./form.tsx";
import { Help } from "./help.tsx";
import { Library } from "./library.tsx";
import { NewsFrame } from "./news.tsx";
import { Questions } from "./reports.tsx";
import { NamedRules } from "./rule_form.tsx";
import { SoupForm } from "./selection.tsx";
import { ShareForm } from "./share.tsx";

/** Without a script, a moving board reloads itself, unless `reloads` is null because it rests. */
export function PageHead(
  { assets, frame: { id, board }, reloads }: {
    assets: Assets;
    frame: Frame;
    reloads: number | null;
  },
): Html {
  const shown = `generation=${board.now.generation}&revision=${board.revision}`;
  // Ending on #pause gives that button the focus after each reload.
  const next = isStill(board) || reloads === null
    ? null
    : `/b/${id}?${shown}&reloads=${reloads + 1}#pause`;
  return (
    <>
      <meta name="description" content="Play Conway's Game of Life, and open any pattern in it." />
      <Scripts assets={assets} main="life.js" next={next} />
      {urlsOf(assets, /^(?!visit)\w+\.js$/).map((url) => <link rel="modulepreload" href={url} />)}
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

export function Page(props: Props): Html {
  return (
    <Seat.Provider value={seatOf(props.frame)}>
      <Body {...props} />
    </Seat.Provider>
  );
}

function Body({ assets, frame, screen, query, restAfter, isResting }: Props): Html {
  const fragments = { ...movingFragments(frame, screen), ...controlFragments(frame, screen) };
  // Every request joins one queue and names the frame on screen. Answers swap by their partials
  // alone, so that a proxy's error page changes nothing.
  return (
    <body
      id="game"
      data-rest-after={restAfter}
      hx-sync:inherited="#game:queue all"
      hx-include:inherited="#status, #place"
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
          <form method="post" action={atBoard("/cells")} class="by-keyboard row">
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
            Resting, since nobody seems to be watching. {isResting
              ? <a href={`/b/${frame.id}`}>Carry on</a>
              : "Any key, click or touch carries on."}
          </p>
        </div>
        <div id="poll" hidden>{fragments.poll}</div>
        <div id="place">
          <input type="hidden" id="board-id" name="board" value={frame.id} autocomplete="off" />
          <input type="hidden" id="screen" name="screen" value={screen} autocomplete="off" />
        </div>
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
        <form method="post" action={atBoard("/pixel")}>
          <input type="image" src={`${assets.folder}/icon.svg`} alt="Click the board" />
        </form>
      </noscript>
    </div>
  );
}

function Panel({ fragments, query }: { fragments: Fragments; query: string }): Html {
  return (
    <aside aria-label="More controls">
      <div id="here">{fragments.here}</div>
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
        <ShareForm />
      </details>
      <details>
        <summary>Play together</summary>
        <div id="invitation" aria-live="polite" />
        <div id="people" class="stack">{fragments.people}</div>
      </details>
      <a class="button" href="/boards">My boards</a>
    </aside>
  );
}

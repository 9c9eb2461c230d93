import { isStill } from "../engine/game/actions/time.ts";
import { type Frame, MAX_FRAMES_A_SECOND } from "../engine/game/frame.ts";
import { ChartCard } from "./analysis/chart.tsx";
import { ClickCatcher } from "./board/pixels.tsx";
import { Counters } from "./board/status.tsx";
import { Icon } from "./components/button.tsx";
import { type Assets, Brand, type Html, Scripts } from "./components/document.tsx";
import { BoardContext, boardContextOf, PanelContext } from "./components/form.tsx";
import type { Fragments } from "./components/fragments.tsx";
import { Help } from "./controls/help.tsx";
import { Panels } from "./controls/panels.tsx";
import { Starters } from "./controls/starters.tsx";
import { JumpMenu } from "./controls/time.tsx";
import { Timeline } from "./controls/timeline.tsx";
import { Fit, FullScreen } from "./controls/view.tsx";
import { controlFragments, detailFragments, newsFragments } from "./fragments.tsx";
import { pollFragment, seenFragment } from "./fragments.tsx";
import { tableFragments } from "./frames.tsx";
import { TeachMe } from "./lessons/lesson.tsx";
import { NewsFrame } from "./pages/news.tsx";
import type { Search } from "./patterns/collections.tsx";

const NOT_PRELOADED = ["htmx.min.js", "share_page.js"];

/** Without a script, a moving board reloads itself, unless `reloads` is null. */
export function PageHead(
  { assets, frame: { id, board, frameLimit }, panel, reloads }: {
    assets: Assets;
    frame: Frame;
    panel: string;
    reloads: number | null;
  },
): Html {
  const shown = `generation=${board.now.generation}&revision=${board.revision}`;
  // Preloading saves a round trip for each level of imports.
  const modules = assets.names.filter((name) =>
    name.endsWith(".js") && !NOT_PRELOADED.includes(name)
  );
  // Ending on #pause gives that button the focus after each reload.
  const next = isStill(board) || reloads === null
    ? null
    : `/b/${id}?${shown}&reloads=${reloads + 1}${panel && `&panel=${panel}`}#pause`;
  return (
    <>
      <meta name="description" content="Play Conway's Game of Life, and open any pattern in it." />
      <Scripts assets={assets} main="life.js" next={next} frameLimit={frameLimit} />
      {modules.map((name) => <link rel="modulepreload" href={`${assets.folder}/${name}`} />)}
    </>
  );
}

interface Props {
  assets: Assets;
  frame: Frame;
  /** The name of the tab that is open, or empty. */
  panel: string;
  /** A search of the library. */
  search: Search;
  /** Minutes without input after which the page stops polling. */
  restAfter: number;
  isResting: boolean;
}

export function Page(props: Props): Html {
  return (
    <BoardContext.Provider value={boardContextOf(props.frame)}>
      <PanelContext.Provider value={props.panel}>
        <Body {...props} />
      </PanelContext.Provider>
    </BoardContext.Provider>
  );
}

function Body(props: Props): Html {
  const { assets, frame, search, restAfter } = props;
  const fragments = {
    ...tableFragments(frame),
    ...detailFragments(frame),
    ...seenFragment(frame),
    ...controlFragments(frame),
    ...newsFragments(frame),
    // Only a page with scripts uses its poller, and that takes batches.
    ...pollFragment(frame, MAX_FRAMES_A_SECOND),
  };
  // Every request joins one queue and names the frame on screen. Answers swap by their partials
  // alone, so that a proxy's error page changes nothing.
  return (
    <body
      id="game"
      class={frame.news?.message ? "game after-action" : "game"}
      data-rest-after={restAfter}
      hx-sync:inherited="#game:queue all"
      hx-include:inherited="#status, #place"
      hx-swap:inherited="none"
    >
      <header>
        <Brand assets={assets}>{fragments["board-name"]}</Brand>
        <TeachMe />
        <a class="button" href="/boards" aria-label="My boards" title="My boards">
          <Icon name="boards" />
        </a>
        <Help />
      </header>
      <section id="about" aria-label="About this pattern">{fragments.about}</section>
      <section id="tools" aria-label="Tools">
        <div id="toolbar">{fragments.toolbar}</div>
        <div id="hand">{fragments.hand}</div>
        <div id="states">{fragments.states}</div>
        <div id="colour-key" class="colour-key">{fragments["colour-key"]}</div>
      </section>
      <main>
        <div class="area">
          <Stage {...props} fragments={fragments} />
          <Toasts {...props} fragments={fragments} />
        </div>
        <div class="bar">
          <Timeline board={frame.board}>{fragments.timeline}</Timeline>
          <div id="transport" role="group" aria-label="Time">{fragments.transport}</div>
          <JumpMenu>{fragments["far-in-time"]}</JumpMenu>
          <div class="readout">
            <p id="status">
              <Counters fragments={fragments} />
              <small id="slow" />
              <small id="remarks">{fragments.remarks}</small>
              <span id="seen">{fragments.seen}</span>
            </p>
            <div id="small-colour-key" class="colour-key">{fragments["small-colour-key"]}</div>
          </div>
          <div id="select">{fragments.select}</div>
          <div id="zoom" role="group" aria-label="Zoom">{fragments.zoom}</div>
          <Fit />
          <FullScreen />
        </div>
        <noscript>{isStill(frame.board) && <NewsFrame game={frame} />}</noscript>
        <div hidden>
          <div id="poll">{fragments.poll}</div>
          <div id="state-styles">{fragments["state-styles"]}</div>
          <div id="look">{fragments.look}</div>
          <div id="place">
            <input type="hidden" name="board" value={frame.id} autocomplete="off" />
            <input
              type="hidden"
              id="screen"
              name="screen"
              value={frame.screen}
              autocomplete="off"
            />
          </div>
        </div>
      </main>
      <Starters />
      <aside aria-label="More">
        <div id="context">{fragments.context}</div>
        <Panels fragments={fragments} search={search} />
        <div id="here">{fragments.here}</div>
      </aside>
      <ChartCard />
    </body>
  );
}

function Stage({ assets, frame, fragments }: Props & { fragments: Fragments }): Html {
  return (
    <div
      id="stage"
      role="application"
      tabindex={0}
      aria-label="Board. Arrow keys move the cursor and Enter clicks."
    >
      <div id="plane">
        <div id="in-sight" />
        <div id="window">{fragments.window}</div>
        <div id="far">{fragments.far}</div>
        <div id="trail">{fragments.trail}</div>
        <div id="explanation">{fragments.explanation}</div>
        <div id="overlay">{fragments.overlay}</div>
        <svg id="pointer" aria-hidden="true">
          <path id="band" />
          <path id="sketch" />
          <g id="cursor">
            <use href="#tool-outline" />
            <rect width="1" height="1" />
          </g>
        </svg>
      </div>
      <div id="scale">{fragments.scale}</div>
      <div id="hint">{fragments.hint}</div>
      <p id="coordinates" />
      <p id="cursor-status" class="visually-hidden" role="status" />
      <noscript>
        <ClickCatcher assets={assets} frame={frame} />
      </noscript>
    </div>
  );
}

/** They lie over the top of the board, where there is no control to cover. */
function Toasts({ frame, isResting, fragments }: Props & { fragments: Fragments }): Html {
  return (
    <div class="toasts">
      <div role="alert">
        <p id="trouble" />
        <p id="waiting" hidden>Your edits are waiting for the server…</p>
        <p id="notice" />
        <p id="resting" hidden={!isResting}>
          Resting, since nobody seems to be watching. {isResting
            ? <a href={`/b/${frame.id}`}>Carry on</a>
            : "Any key, click or touch carries on."}
        </p>
      </div>
      <div id="presentation">{fragments.presentation}</div>
      <p id="reason" />
      <div id="last-action" role="status">{fragments["last-action"]}</div>
    </div>
  );
}

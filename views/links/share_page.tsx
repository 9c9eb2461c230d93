/** The page of a share link. One form holds where the visitor is, and each button is a move. */
import type { Child } from "hono/jsx";
import { isStill } from "../../engine/game/actions/time.ts";
import {
  type Frame,
  MAX_FRAMES_A_SECOND,
  pollDelayAfter,
  type Window,
} from "../../engine/game/frame.ts";
import type { Move } from "../../engine/game/links/moves.ts";
import type { SharedSnapshot } from "../../engine/game/snapshot.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { ColourKey } from "../board/colour_key.tsx";
import { StateStyles } from "../board/states.tsx";
import { Counters } from "../board/status.tsx";
import { renderTooSlow } from "../board/too_slow.tsx";
import { Button, Icon, type IconName, SIDES } from "../components/button.tsx";
import { type Assets, Brand, type Html, Scripts } from "../components/document.tsx";
import { type Fragments, renderFragments } from "../components/fragments.tsx";
import { SpeedList } from "../controls/time.tsx";
import { renderFrames, tableFragments } from "../frames.tsx";
import { AboutPattern, withLinks } from "../patterns/about.tsx";
import { GoalLine } from "../tasks/goal.tsx";
import { UNTITLED } from "./share.tsx";

export interface Visit {
  readonly snapshot: SharedSnapshot;
  /** Of the page, such as `/s/abc` or `/p/acorn`. */
  readonly path: string;
  readonly window: Window;
  /** Those of the answer, and the last of them. */
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  /** Lets the server go on from its last answer to this window. */
  readonly visitor: string;
  /** Milliseconds of play since the visitor last did anything. */
  readonly idle: number;
  readonly isSlow: boolean;
}

/** Where the visitor is. Their speed has a control of its own. */
function placeOf({ frame, visitor, idle }: Visit): Record<string, string> {
  const { board: { now: { generation }, paused, target }, viewer: { view }, screen } = frame;
  const fields = { generation, paused, target: target ?? "", idle, ...view, visitor, screen };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, `${value}`]));
}

function placeAndSpeedOf(visit: Visit): Record<string, string> {
  return { ...placeOf(visit), speed: `${visit.frame.board.speed}` };
}

export function renderVisit(visit: Visit): string {
  const { frames, window, isSlow } = visit;
  return renderFrames(frames, window) +
    renderFragments(controlFragments(visit, window.framesASecond)) +
    (isSlow ? renderTooSlow() : "");
}

function controlFragments(visit: Visit, framesASecond: number): Fragments {
  const { board, picture } = visit.frame;
  const paused = isStill(board);
  const move = (what: Move, label: string, icon?: IconName) => (
    <button type="submit" name="do" value={what} aria-label={label} title={label}>
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
  return {
    notice: board.stopReason && `Paused: ${board.stopReason}`,
    playback: (
      <>
        <input type="hidden" name="picture" value={picture.name} />
        {Object.entries(placeOf(visit)).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <div class="chips">
          {move("reset", "Reset")}
          {move("back", "Step back", "back")}
          <button type="submit" name="do" value={paused ? "play" : "pause"} id="pause">
            <Icon name={paused ? "play" : "pause"} />
            {paused ? "Play" : "Pause"}
          </button>
          {move("step", "Step forward", "forward")}
          <SpeedList speed={board.speed} />
        </div>{" "}
        <div class="chips" id="looking">
          <span class="chips arrows">{SIDES.map(([side]) => move(side, `Pan ${side}`, side))}</span>
          {move("out", "Zoom out", "minus")}
          {move("in", "Zoom in", "plus")}
          {move("fit", "Fit")}
        </div>
        {!paused && (
          <div
            id="poller"
            hidden
            hx-get={`${visit.path}?do=tick`}
            hx-trigger={`every ${pollDelayAfter(visit.frame, framesASecond)}ms`}
            hx-sync="#playback:abort"
            hx-config="timeout:4000"
          />
        )}
      </>
    ),
  };
}

/** Without its controls, the page stops polling. */
export function renderLinkGone(message: string): string {
  return renderFragments({ notice: message, playback: null });
}

export function headlineOf({ title, world }: SharedSnapshot): string {
  return title || world.about.name || UNTITLED;
}

export function SharePageHead(
  { assets, visit, link }: { assets: Assets; visit: Visit; link?: string },
): Html {
  const { snapshot, frame: { board, frameLimit } } = visit;
  const next = `?${new URLSearchParams(placeAndSpeedOf(visit))}&do=tick#pause`;
  return (
    <>
      <meta name="robots" content="noindex" />
      <meta property="og:title" content={headlineOf(snapshot)} />
      <meta
        property="og:description"
        content={snapshot.task || "Watch it live in the Game of Life."}
      />
      {link && <meta property="og:image" content={`${link}/picture.png`} />}
      <meta name="twitter:card" content="summary_large_image" />
      <StateStyles rule={snapshot.world.rule} />
      <Scripts
        assets={assets}
        main="share_page.js"
        next={isStill(board) ? null : next}
        frameLimit={frameLimit}
      />
    </>
  );
}

interface Props {
  assets: Assets;
  visit: Visit;
  /** Whether this player made the link. */
  isOwn: boolean;
  /** Within another site's page there are no cookies, so a copy is taken outside it. */
  isEmbedded: boolean;
  /** In place of the buttons of a link. */
  actions?: Child;
  /** What stands under the notes. */
  children?: Child;
}

export function SharePage({ assets, visit, isOwn, isEmbedded, actions, children }: Props): Html {
  const { snapshot, snapshot: { world }, frame, path } = visit;
  const fragments = {
    ...tableFragments(frame),
    ...controlFragments(visit, MAX_FRAMES_A_SECOND),
  };
  return (
    <body class={isEmbedded ? "share-page embedded" : "share-page"} hx-swap:inherited="none">
      <header>
        <Brand assets={assets} />
        <h2>{headlineOf(snapshot)}</h2>
        {snapshot.task && <p id="task" tabindex={0}>{withLinks(snapshot.task)}</p>}
        {snapshot.goal && <GoalLine goal={snapshot.goal} picture={`${path}/pattern.svg`} />}
      </header>
      <main>
        <div class="area">
          <div id="stage">
            <div id="plane">
              <div id="in-sight" />
              <div id="window">{fragments.window}</div>
              <div id="far">{fragments.far}</div>
            </div>
            <div id="scale">{fragments.scale}</div>
          </div>
          <div class="toasts">
            <div role="alert">
              <p id="trouble" />
              <p id="notice">{fragments.notice}</p>
              {snapshot.task && !actions && (
                <p id="how-to-edit" hidden>Take a copy to change these cells.</p>
              )}
            </div>
          </div>
        </div>
        <div class="bar">
          <p id="status">
            <Counters fragments={fragments} />
            <small id="slow" />
          </p>
          <form
            id="playback"
            action={path}
            hx-get={path}
            hx-trigger="submit, change"
            hx-sync="#playback:queue all"
          >
            {fragments.playback}
          </form>
          {isEmbedded && (
            <a
              class="button"
              href={path}
              target="_blank"
              aria-label="Open in a new tab"
              title="Open in a new tab"
            >
              <Icon name="expand" />
            </a>
          )}
        </div>
      </main>
      <aside aria-label="Shared pattern" class="stack">
        {actions}
        {!isEmbedded && !actions && (
          <div class="chips">
            <Button path={`${path}/copy`} fields={placeAndSpeedOf(visit)} id="take" navigates>
              Take a copy
            </Button>
            <a class="button" href="/">Go to my board</a>
            {isOwn && snapshot.task && (
              <a class="button" href={`${path}/copies`}>Copies handed in</a>
            )}
            {isOwn && snapshot.task && <a class="button" href={`${path}/edit`}>Correct it</a>}
            {isOwn && <Button path={`${path}/delete`} navigates>Delete link</Button>}
          </div>
        )}
        <div class="colour-key">
          <ColourKey world={world} />
        </div>
        <AboutPattern about={world.about} />
        {children}
        <p class="note">Rule {spellRule(world.rule)}</p>
      </aside>
    </body>
  );
}

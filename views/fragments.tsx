/** The fragments of the page that change, by the id of the element that holds each. */
import type { Child } from "hono/jsx";
import { describeTime } from "../engine/game/actions/time.ts";
import { type Frame, pollDelayAfter } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { type FrameId, isShared } from "../engine/game/pace.ts";
import { signalOf } from "../engine/game/viewer.ts";
import { spellRule } from "../engine/rules/rule.ts";
import { ColourKey } from "./board/colour_key.tsx";
import { Hint } from "./board/hint.tsx";
import { layerFragments } from "./board/layers.tsx";
import { Overlay } from "./board/overlay.tsx";
import { Palette, StateStyles } from "./board/states.tsx";
import { remarksOn, seenFields, sinceZero } from "./board/status.tsx";
import { GAME_NAME, type Html } from "./components/document.tsx";
import type { Fragments } from "./components/fragments.tsx";
import { EditControls } from "./controls/editing.tsx";
import { SelectButton, SelectForm } from "./controls/selection.tsx";
import { JumpControls, TimeControls } from "./controls/time.tsx";
import { isSliderDue, sliderOf } from "./controls/timeline.tsx";
import { Hand, Toolbar } from "./controls/toolbar.tsx";
import { LookClasses, PanButtons, ViewControls, Zoom } from "./controls/view.tsx";
import { Lesson, WayBack } from "./lessons/lesson.tsx";
import { SharePictures } from "./links/share.tsx";
import { AboutForm, ExportOptions } from "./patterns/files.tsx";
import { OpenPattern } from "./patterns/open_pattern.tsx";
import { EdgesForm, MarksSwitch, RuleForm } from "./patterns/rules.tsx";
import { Guests, Here, Inviting, Watching } from "./people/people.tsx";
import { PresentingToggle, ReturnToPresentation } from "./people/presenting.tsx";
import { WonderControls } from "./wonders/controls.tsx";
import { WonderSigns } from "./wonders/signs.tsx";

/**
 * What a frame brings besides its squares and counters. Every poll renders the remarks and the
 * hidden inputs, so those are plain calls: Hono sets up a context for each component in JSX.
 */
export function detailFragments(frame: Frame): Fragments {
  const fragments = layerFragments(frame);
  const isNewScene = frame.news !== undefined || !frame.flipped;
  // The selection around a followed object moves with every frame.
  if (isNewScene || signalOf(frame.viewer)) {
    fragments.overlay = [<Overlay frame={frame} />, <WonderSigns frame={frame} />];
  }
  if (!frame.details) return fragments;
  fragments.remarks = remarksOn(frame);
  if (isNewScene || isSliderDue(frame)) fragments.timeline = sliderOf(frame);
  return fragments;
}

export function seenFragment(frame: Frame): Fragments {
  return { seen: seenFields(frame) };
}

/** These go with every change of the controls. */
export function newsFragments(frame: Frame, shown?: FrameId): Fragments {
  const { replacedAt, revision } = frame.board;
  // A report is taken down once the pattern that it is about has been replaced.
  const isReportStale = replacedAt > Math.max(shown?.revision ?? revision - 1, 0);
  return { "last-action": <Message frame={frame} />, ...isReportStale && { report: null } };
}

/** What changes only with an action. A new control joins the page here. */
export const CONTROLS: Record<string, (game: Game) => Child> = {
  "board-name": ({ board }) => board.name || GAME_NAME,
  "hint": (game) => <Hint game={game} />,
  "toolbar": (game) => <Toolbar game={game} />,
  "hand": (game) => game.me.role === "watch" ? <Watching game={game} /> : <Hand game={game} />,
  "transport": ({ board }) => <TimeControls board={board} />,
  "zero": ({ board }) => sinceZero(board),
  "select": ({ viewer }) => <SelectButton viewer={viewer} />,
  "zoom": ({ viewer }) => <Zoom view={viewer.view} />,
  "look": (game) => <LookClasses game={game} />,

  "editing": (game) => <EditControls game={game} />,
  "select-form": ({ viewer }) => <SelectForm viewer={viewer} />,
  "looking": ({ viewer }) => <ViewControls viewer={viewer} />,
  "panning": ({ viewer, screen }) => <PanButtons view={viewer.view} screen={screen} />,
  "far-in-time": ({ board }) => <JumpControls board={board} />,

  "state-styles": ({ board }) => <StateStyles rule={board.now.rule} />,
  "colour-key": ({ board }) => <ColourKey world={board.origin} />,
  "small-colour-key": ({ board }) => <ColourKey world={board.origin} />,
  "states": (game) => <Palette game={game} />,
  "marks": ({ board }) => <MarksSwitch rule={board.now.rule} />,
  "rule-name": ({ board }) => spellRule(board.now.rule),
  "edges-form": ({ board }) => <EdgesForm topology={board.now.rule.topology} />,
  "rule-form": ({ board }) => <RuleForm rule={board.now.rule} />,
  "about": (game) => [<OpenPattern game={game} />, <WonderControls game={game} />],
  "about-form": ({ board }) => <AboutForm about={board.now.about} />,
  "export-options": (game) => <ExportOptions game={game} />,
  "pictures": (game) => <SharePictures game={game} />,

  "context": (game) => <Lesson game={game} />,
  "presenting": (game) => <PresentingToggle game={game} />,
  "presentation": (game) => [<ReturnToPresentation game={game} />, <WayBack game={game} />],
  "here": (game) => <Here game={game} />,
  "inviting": (game) => <Inviting game={game} />,
  "guests": (game) => <Guests game={game} />,
};

export function controlFragments(game: Game): Fragments {
  return Object.fromEntries(Object.entries(CONTROLS).map(([id, control]) => [id, control(game)]));
}

/**
 * The server decides how often the page polls. `abort` drops a poll while any other request is
 * under way and lets any action cancel it, so polls never pile up or arrive late.
 */
export function pollFragment(frame: Frame, framesASecond: number): Fragments {
  const { board } = frame;
  const delay = pollDelayAfter(frame, framesASecond);
  return {
    poll: (
      <div
        id="poller"
        hx-get="/tick"
        hx-trigger={`every ${delay}ms`}
        hx-sync="#game:abort"
        hx-config="timeout:4000"
        data-shared={isShared(board) ? "" : undefined}
      />
    ),
  };
}

/** A short message fades by itself, and a long one stays until the next action. */
function Message({ frame: { board, viewer, news = {}, aside } }: { frame: Frame }): Html {
  const { message = aside, isQuiet } = news;
  const text = message ?? describeTime(board);
  const isShown = message ? !isQuiet : board.stopReason;
  // A new id makes a new element, which a screen reader announces even with the same words.
  const id = message || !isShared(board) ? `action-${board.revision}-${viewer.revision}` : "time";
  const kind = !isShown ? "visually-hidden" : message && text.length < 90 ? "passing" : "lasting";
  return <span id={id} class={kind}>{text}</span>;
}

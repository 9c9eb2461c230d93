/**
 * Views that one member sets for the others: the owner's while they present, and anybody's who
 * replaces the board. Nobody writes another's viewer. Each member's view is worked out from the
 * board and the roster when their game is loaded.
 */
import type { Box } from "../../cells/geometry.ts";
import { Refusal } from "../../refusal.ts";
import type { Board } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { type Framing, viewOfFraming } from "../view/framing.ts";
import { isSmall } from "../view/screen.ts";
import type { Viewer } from "../viewer.ts";
import { hostOf, type Roster } from "./roster.ts";

/** What the owner has on screen. */
export interface Presentation
  extends Pick<Viewer, "explaining" | "following" | "lesson" | "openedAt"> {
  /** Goes up each time that presenting starts, which brings back the guests who had moved away. */
  readonly number: number;
  /** A presentation is kept after it ends, so that guests keep the view that it gave them. */
  readonly hasEnded: boolean;
  readonly framing: Framing;
  readonly selection: Box | null;
}

export function isPresenting({ roster: { presentation } }: Pick<Game, "roster">): boolean {
  return presentation !== undefined && !presentation.hasEnded;
}

export function hasLeftPresentation(game: Game): boolean {
  return isPresenting(game) && game.me.role !== "owner" && !guidingPresentation(game);
}

/** The presentation whose Explain, lesson and selection this guest sees, wherever they look. */
export function shownPresentation(game: Game): Presentation | undefined {
  const presentation = game.roster.presentation;
  if (!presentation || presentation.hasEnded || game.me.role === "owner") return undefined;
  return withoutEndedLesson(presentation, game.board);
}

export function isExplaining(game: Game): boolean {
  return game.viewer.explaining || (shownPresentation(game)?.explaining ?? false);
}

/**
 * When the owner has Follow on, so has each guest, since the owner's view would arrive too late.
 */
export function isFollowing(game: Game): boolean {
  const isLed = shownPresentation(game)?.following && !hasLeftPresentation(game);
  return game.viewer.following || (isLed ?? false);
}

/** The presentation, ended or not, that decides this guest's view. */
function guidingPresentation(
  { roster: { presentation }, me, viewer }: Game,
): Presentation | undefined {
  const isGuided = me.role !== "owner" && viewer.leftPresentation !== presentation?.number;
  return isGuided ? presentation : undefined;
}

/** The game with the view that others have set for this member. */
export function withSharedView(stored: Game): Game {
  const game = withOpening(stored);
  const { viewer, screen } = game;
  const presentation = guidingPresentation(game);
  if (!presentation) return game;
  // A guest may have replaced the board since the owner last did anything.
  const { opening } = game.board;
  const framing = opening && opening.revision !== presentation.openedAt
    ? opening.framing
    : presentation.framing;
  return { ...game, viewer: { ...viewer, view: viewOfFraming(framing, screen), following: false } };
}

/** A new pattern brings everybody to it, and back to the presentation. */
function withOpening(game: Game): Game {
  const { board, screen } = game;
  const { opening } = board;
  if (!opening || opening.revision === game.viewer.openedAt) return game;
  const viewer = withoutEndedLesson(game.viewer, board);
  const view = viewOfFraming(opening.framing, screen);
  return {
    ...game,
    viewer: { ...viewer, view, savedViews: [], openedAt: opening.revision, leftPresentation: null },
  };
}

/**
 * An editor may have ended the lesson, and could not say so in the owner's viewer or presentation.
 */
function withoutEndedLesson<Shown extends Viewer | Presentation>(
  shown: Shown,
  board: Board,
): Shown {
  const isReplaced = board.opening !== null && board.opening.revision !== shown.openedAt;
  const hasEnded = shown.lesson !== null && isReplaced && !board.setAside;
  return hasEnded ? { ...shown, lesson: null, explaining: false } : shown;
}

/**
 * Adds to an action's changes what they mean for presenting. The owner's new view is copied into
 * the presentation. A guest who moves their own view leaves the presentation.
 */
export function withPresenting<Changes extends Outcome>(game: Game, changes: Changes): Changes {
  const { viewer = game.viewer, roster = game.roster } = changes;
  const { presentation } = roster;
  if (!presentation) return changes;
  if (game.me.role === "owner") {
    // The owner may present from a laptop, and use a phone merely to pause or to look on.
    const isOtherDevice = isSmall(game.screen) !== isSmall(presentation.framing.screen);
    if (presentation.hasEnded || isOtherDevice && !changes.viewer) return changes;
    const next = presentationOf({ ...game, viewer }, presentation.number);
    const isSame = JSON.stringify(next) === JSON.stringify(presentation);
    return isSame ? changes : { ...changes, roster: { ...roster, presentation: next } };
  }
  const hasMoved = viewer.view !== game.viewer.view && viewer.openedAt === game.viewer.openedAt;
  if (!guidingPresentation(game) || !(hasMoved || viewer.following)) return changes;
  return { ...changes, viewer: { ...viewer, leftPresentation: presentation.number } };
}

function presentationOf({ viewer, screen }: Game, number: number): Presentation {
  const { view, explaining, lesson, openedAt, selection } = viewer;
  // Guests cannot follow the owner's object by themselves, and are sent the view as it moves.
  const following = viewer.following && !viewer.signal;
  const framing = { view, screen };
  return { number, hasEnded: false, framing, explaining, following, lesson, openedAt, selection };
}

export function setPresenting(game: Game, isOn: boolean): Outcome & { roster: Roster } {
  const { roster } = game;
  const number = (roster.presentation?.number ?? 0) + (isOn ? 1 : 0);
  const presentation = {
    ...(!isOn && roster.presentation) || presentationOf(game, number),
    hasEnded: !isOn,
  };
  const message = isOn ? "Presenting: guests see your view." : "Guests have their own views again.";
  return { roster: { ...roster, presentation }, message };
}

export function returnToPresentation(game: Game): Outcome {
  const { roster, viewer } = game;
  if (!isPresenting(game)) throw new Refusal("Nobody is presenting.");
  return {
    viewer: { ...viewer, leftPresentation: null, following: false },
    message: `Back at ${hostOf(roster).name}’s view.`,
    isQuiet: true,
  };
}

/** Starts presenting with an invitation, unless the owner has ever turned presenting on or off. */
export function presentByDefault(game: Game): Game {
  return game.roster.presentation ? game : { ...game, roster: setPresenting(game, true).roster };
}

/** A new guest's viewer, which earlier openings and presentations are not to move. */
export function asNewcomer(viewer: Viewer, { opening }: Board, { presentation }: Roster): Viewer {
  const leftPresentation = presentation?.hasEnded ? presentation.number : null;
  return { ...viewer, openedAt: opening?.revision ?? 0, leftPresentation };
}

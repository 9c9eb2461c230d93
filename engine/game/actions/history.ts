/** Undo and Redo, and the way in which every edit joins the history. */
import type { Box } from "../../cells/geometry.ts";
import { MAX_UNDO_BYTES, MAX_UNDO_ENTRIES } from "../../limits.ts";
import { Forbidden, Refusal } from "../../refusal.ts";
import { bytesOf, type World } from "../../rules/world.ts";
import {
  nextRevision,
  NO_GOAL,
  type Span,
  type Speed,
  type UndoEntry,
  worldsOf,
} from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { isShared } from "../pace.ts";
import { presentedFraming, withCommonFraming } from "../view/common.ts";
import { ownView } from "../view/own_view.ts";
import type { View } from "../view/view.ts";
import { withSelection } from "../viewer.ts";

/** Makes `world` the start of a new span. Every edit ends here, which is what makes it undoable. */
export function edited(
  game: Game,
  world: World,
  message: string,
  view?: View,
  selection?: Box | null,
): Outcome {
  return edit(game, world, message, { view: view ?? null, selection });
}

/** An edit that puts another pattern in place of the board's, and so ends the selection. */
export function replaced(
  game: Game,
  world: World,
  message: string,
  view?: View,
  speed?: Speed,
): Outcome {
  const changes = { view: view ?? null, selection: null, speed, isReplacement: true };
  return edit(asReplaced(game), world, message, changes);
}

function edit(
  game: Game,
  world: World,
  message: string,
  changes: Omit<UndoEntry, keyof Span | "author">,
): Outcome {
  const next = { ...changes, origin: world, now: world, author: game.me.seat };
  return { ...enterUndoably(game, next, []), message };
}

/** Notes that the pattern is another, so that windows take down reports such as a census. */
export function asReplaced(game: Game): Game {
  return { ...game, board: { ...game.board, replacedAt: nextRevision(game.board) } };
}

export function undo(game: Game): Outcome {
  const { undo, redo } = game.board;
  const next = nearest(game, "undo");
  const entered = enter(asReplaced(game), next, undo.slice(0, -1), remember(redo, game, next));
  return {
    ...entered,
    message: `Undid ${describeEdit(game, next)}.`,
    isQuiet: !isShared(game.board),
  };
}

export function redo(game: Game): Outcome {
  const next = nearest(game, "redo");
  return {
    ...enterUndoably(asReplaced(game), next, game.board.redo.slice(0, -1)),
    message: `Redid ${describeEdit(game, next)}.`,
    isQuiet: !isShared(game.board),
  };
}

/** The owner can go through all of the history, and a guest only through their own edits. */
export function mayUndoOrRedo({ me }: Game, entry?: UndoEntry): boolean {
  return entry !== undefined && (me.role === "owner" || entry.author === me.seat);
}

/** For example “your edit” or “Bo’s edit”. A player who is alone gets “an edit”. */
export function describeEdit({ board, roster, me }: Game, { author }: UndoEntry): string {
  if (author === me.seat) return isShared(board) ? "your edit" : "an edit";
  return `${roster.members.find(({ seat }) => seat === author)?.name || "a former guest"}’s edit`;
}

/** The entry that Undo or Redo goes to, if this member may. */
export function nearest(game: Game, way: "undo" | "redo"): UndoEntry {
  const entry = game.board[way].at(-1);
  if (!entry) throw new Refusal(`There is nothing to ${way}.`);
  if (mayUndoOrRedo(game, entry)) return withCommonFraming(game, entry);
  const edit = describeEdit(game, entry);
  throw new Forbidden(`That would ${way} ${edit}. A guest can ${way} only their own.`);
}

/** Enters a span, and adds the span that it replaces to the undo list. */
export function enterUndoably(game: Game, next: UndoEntry, redo: readonly UndoEntry[]): Outcome {
  return enter(game, next, remember(game.board.undo, game, next), redo);
}

/**
 * Puts a span on the board, with whichever of view, selection, speed and pause the entry has. On a
 * shared board its framing, or else its view, becomes the opening that the other members go to.
 */
export function enter(
  { board, viewer, me, screen }: Game,
  entry: UndoEntry,
  undo = board.undo,
  redo = board.redo,
): Pick<Game, "board" | "viewer"> {
  const { origin, now, selection = viewer.selection, speed = board.speed, paused, author } = entry;
  const framing = entry.view && { view: entry.view, screen: entry.screen ?? screen };
  const opening = framing && isShared(board)
    ? { revision: nextRevision(board), framing: entry.framing ?? framing }
    : board.opening;
  // The player's other screens give up their views, and come to this one.
  const savedViews = framing ? [framing] : viewer.savedViews;
  const view = ownView({ ...viewer, savedViews }, screen, now);
  const looking = framing
    ? { ...viewer, view, savedViews, openedAt: opening?.revision ?? 0, leftPresentation: null }
    : viewer;
  // A viewer that is the same object as before is not stored again.
  const isSame = selection === viewer.selection && !viewer.moving;
  const mine = isSame ? looking : withSelection(looking, selection);
  return {
    board: {
      ...board,
      origin,
      now,
      undo,
      redo,
      opening,
      speed,
      paused: paused === undefined ? board.paused : paused || viewer.drawing,
      checkpoints: [],
      furthest: entry.isRewound ? board.furthest : null,
      zero: entry.isReplacement ? null : board.zero,
      ...NO_GOAL,
      settlesAt: null,
    },
    viewer: author === me.seat ? mine : viewer,
  };
}

/** The span on the board as an entry, with whatever entering `next` is about to change. */
export function entryLeft(game: Game, next: UndoEntry): UndoEntry {
  const { board: { origin, now, speed }, viewer } = game;
  const { author, isReplacement } = next;
  const view = next.view && viewer.view;
  const selection = next.selection === undefined ? {} : { selection: viewer.selection };
  const left = { origin, now, view, ...selection, speed: next.speed && speed, author };
  const pause = next.paused === undefined ? {} : { paused: game.board.paused };
  const screen = view && { screen: game.screen };
  const framing = view && presentedFraming(game);
  return { ...left, isReplacement, ...pause, ...screen, ...framing && { framing } };
}

/** Adds the span being left to a list, and drops the oldest entries that no longer fit. */
function remember(list: readonly UndoEntry[], game: Game, next: UndoEntry): UndoEntry[] {
  const kept = [...list, entryLeft(game, next)];
  const isTooMuch = () =>
    kept.length > MAX_UNDO_ENTRIES || bytesOf(worldsOf(kept)) > MAX_UNDO_BYTES;
  while (kept.length > 1 && isTooMuch()) kept.shift();
  return kept;
}

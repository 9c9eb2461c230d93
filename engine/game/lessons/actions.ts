/**
 * The lesson teaches the rules in a few steps. Each step is a fresh board with a history of its
 * own. Meanwhile the player's work waits in `board.setAside`, with all of its history.
 */
import { fromRows } from "../../cells/builder.ts";
import { grown } from "../../cells/geometry.ts";
import { Forbidden } from "../../refusal.ts";
import { EMPTY_WORLD } from "../../rules/world.ts";
import { asReplaced, enter, enterUndoably, undo } from "../actions/history.ts";
import { resume, stopped } from "../actions/time.ts";
import { NEW_BOARD, type UndoEntry } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { fitted, MAX_ZOOM } from "../view/view.ts";
import type { Viewer } from "../viewer.ts";
import { STEPS } from "./steps.ts";

export function teach(before: Game, step: number): Outcome & Pick<Game, "board" | "viewer"> {
  const game = outOfLesson(before);
  const { undo, redo } = game.board;
  const world = { ...EMPTY_WORLD, universe: fromRows(STEPS[step].rows) };
  const view = fitted(grown(world.universe.bounds, 2), game.screen, MAX_ZOOM);
  const work = asEntry(game);
  const fresh = {
    ...work,
    origin: world,
    now: world,
    view,
    selection: null,
    speed: NEW_BOARD.speed,
  };
  const { board, viewer } = enter(asReplaced(game), fresh, [], []);
  return {
    board: { ...stopped(board), setAside: { work, undo, redo } },
    viewer: { ...viewer, lesson: step, explaining: true },
    message: `Step ${step + 1} of ${STEPS.length}.`,
    isQuiet: true,
  };
}

/** Skip and Let it run. The lesson's cells run on, and the work is one Undo away. */
export function endLesson(game: Game): Outcome {
  if (game.me.role !== "owner") return endAsGuest(game);
  const view = fitted(game.board.now.universe.bounds, game.screen);
  // What was drawn in this step stays on the board, so the history needs no copy of it.
  const work = outOfLesson({ ...game, board: { ...game.board, undo: [] } });
  const left = game.board.setAside ? visit(work, { ...asEntry(game), view }) : work;
  return {
    ...resume(left),
    message: "Now try crashing two gliders, or open the glider gun in the Library. " +
      "Undo brings back the board that you had.",
    isQuiet: false,
  };
}

/** An owner who leaves in the middle of a lesson must not keep the editors from their work. */
export function mayEndAsGuest({ board, me, here }: Game): boolean {
  return !!board.setAside && me.role === "edit" && !here.some(({ role }) => role === "owner");
}

function endAsGuest(game: Game): Outcome {
  if (mayEndAsGuest(game)) return backToWork(game);
  if (game.board.setAside && game.viewer.lesson === null) {
    throw new Forbidden("Only the owner can end their lesson, or an editor once they have left.");
  }
  // In older records a guest can be in a lesson at the owner's board. Only its text is theirs.
  return { viewer: withoutText(game.viewer) };
}

/** During a lesson, the owner's Undo takes back their own drawing, and otherwise the lesson. */
export function undoLeavesLesson({ board, me }: Game): boolean {
  return !!board.setAside && me.role === "owner" && board.undo.at(-1)?.author !== me.seat;
}

export function undoOrLeaveLesson(game: Game): Outcome {
  if (undoLeavesLesson(game)) return backToWork(game);
  // In older records a lesson is an edit like any other, and Undo has to take its text away.
  return undo(game.board.setAside ? game : outOfLesson(game));
}

function backToWork(game: Game): Outcome {
  const { board, viewer } = outOfLesson(game);
  return { board, viewer, message: "Ended the lesson." };
}

/**
 * The game without its lesson, and with the work back on the board. If anybody has drawn in this
 * step, the drawing joins the work's history, so that Undo can still reach it.
 */
export function outOfLesson(game: Game): Game {
  const { setAside, undo: drawn } = game.board;
  const viewer = withoutText(game.viewer);
  if (!setAside) return { ...game, viewer };
  const work = { ...setAside.work, author: game.me.seat };
  const ended = asReplaced({ ...game, viewer, board: { ...game.board, setAside: null } });
  const back = { ...game, ...enter(ended, work, setAside.undo, setAside.redo) };
  return drawn.length > 0 ? visit(visit(back, asEntry(game)), work) : back;
}

function withoutText(viewer: Viewer): Viewer {
  return viewer.lesson === null ? viewer : { ...viewer, lesson: null, explaining: false };
}

/** Puts an entry on the board. Undo takes that back, and unlike an edit it keeps the redo list. */
function visit(game: Game, entry: UndoEntry): Game {
  return { ...game, ...enterUndoably(game, entry, game.board.redo) };
}

/** The board as this player has it now, to come back to. */
function asEntry({ board, viewer: { view, selection }, me, screen }: Game): UndoEntry {
  const { origin, now, speed, paused } = board;
  return {
    origin,
    now,
    view,
    screen,
    selection,
    speed,
    paused,
    isReplacement: true,
    author: me.seat,
  };
}

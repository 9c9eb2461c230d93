/** Drawing mode pauses the board, and makes single cells the tool. */
import { Refusal } from "../../refusal.ts";
import { hasPalette } from "../../rules/law.ts";
import { type Board, NO_GOAL } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { isShared } from "../pace.ts";
import { describeState } from "../view/states.ts";

export function startDrawing({ board, viewer, me }: Game): Outcome {
  return {
    board: {
      ...board,
      ...NO_GOAL,
      paused: true,
      drawers: [...new Set([...board.drawers, me.seat])],
      isPausedForDrawing: board.isPausedForDrawing || !board.paused,
    },
    viewer: { ...viewer, drawing: true, singleCells: true, selecting: false },
    message: "Drawing mode on: paused.",
    isQuiet: true,
  };
}

/**
 * Whether leaving drawing mode sets the board running even if it was paused before. Not on a shared
 * board, which somebody else may have paused, and not on a task that was handed out paused.
 */
export function alwaysResumes(board: Board): boolean {
  return !isShared(board) && !board.task?.paused;
}

/** The board stays paused while another member is drawing, if that member is still `here`. */
export function stopDrawing(game: Game): Outcome {
  const { board, viewer } = withoutDrawing(game);
  const other = game.here.find(({ seat, role }) =>
    role !== "watch" && board.drawers.includes(seat)
  );
  if (alwaysResumes(board) || board.isPausedForDrawing && !other) {
    return { board: running(board), viewer, message: "Drawing mode off: running.", isQuiet: true };
  }
  const reason = other ? ` ${other.name} is still drawing.` : " Press Play to go on.";
  return {
    board,
    viewer,
    message: `Drawing mode off.${board.paused ? reason : ""}`,
    isQuiet: !board.paused,
  };
}

export function withoutDrawing({ board, viewer, me }: Game): Pick<Game, "board" | "viewer"> {
  return {
    board: { ...board, drawers: board.drawers.filter((seat) => seat !== me.seat) },
    viewer: viewer.drawing
      ? { ...viewer, drawing: false, singleCells: false, selecting: false }
      : viewer,
  };
}

/**
 * Whoever sets a shared board running ends drawing mode for all, since single cells would die at
 * once. An action cannot change the others' viewers, so each finds out when their game is loaded.
 */
export function withDrawingEnded(game: Game): Game {
  const { board, viewer, me } = game;
  if (!viewer.drawing || !isShared(board) || board.drawers.includes(me.seat)) return game;
  const news = "Drawing mode is off, because somebody set the board running.";
  return { ...game, viewer: withoutDrawing(game).viewer, ...!board.paused && { aside: news } };
}

export function running(board: Board): Board {
  const unpaused = { paused: false, isPausedForDrawing: false, drawers: [] };
  return { ...board, ...unpaused, ...NO_GOAL };
}

/** The state that the player has picked, where the rule has a palette with that state. Else 1. */
export function stateToDraw({ board: { now: { rule } }, viewer: { state } }: Game): number {
  return hasPalette(rule) && state < rule.states ? state : 1;
}

/** Picking a state is a way into drawing mode. */
export function pickState(game: Game, state: number): Outcome {
  const { rule } = game.board.now;
  if (state >= (hasPalette(rule) ? rule.states : 2)) {
    throw new Refusal(`This rule has no state ${state} to draw.`);
  }
  const { board, viewer } = { ...game, ...!game.viewer.drawing && startDrawing(game) };
  return {
    board,
    viewer: { ...viewer, state, singleCells: true, selecting: false },
    message: `Drawing ${describeState(rule, state)}.`,
    isQuiet: true,
  };
}

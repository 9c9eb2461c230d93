/** Actions that steer time. They say where to go; the caller has the clock and does the running. */
import { counted, digits } from "../../numbers.ts";
import { populationOf } from "../../rules/world.ts";
import { type Board, NO_GOAL, type Speed } from "../board.ts";
import { BOARD_JOBS } from "../board_jobs.ts";
import type { Game, Outcome } from "../game.ts";
import { paceOf } from "../pace.ts";
import { endOf } from "../timeline.ts";
import { backAcrossEdits, earliestFor, forwardAcrossEdits } from "./crossing.ts";
import { running, withoutDrawing } from "./drawing_mode.ts";

export const SPEEDS: readonly Speed[] = [
  1,
  2,
  5,
  10,
  25,
  50,
  100,
  250,
  500,
  1000,
  10_000,
  100_000,
  1e6,
  1e9,
  "doubling",
];

export function isStill(board: Board): boolean {
  return paceOf(board).kind === "paused";
}

export function isSettled(board: Board): boolean {
  return isStill(board) && board.settlesAt === board.now.generation;
}

/** What a window says when it has no other message. */
export function describeTime(board: Board): string {
  const { revision, now, paused, target, job, stopReason } = board;
  if (stopReason) return `Paused: ${stopReason}`;
  if (job) return `${BOARD_JOBS[job]}.`;
  if (target !== null) return `Going to generation ${digits(target)}.`;
  if (!paused) return revision === 0 ? "New board." : "Running.";
  const cells = counted(populationOf(now), "cell");
  const state = isSettled(board) ? "Settled" : "Paused";
  return `${state} at generation ${digits(now.generation)}, with ${cells}.`;
}

export function setSpeed({ board }: Game, speed: Speed): Outcome {
  const pace = speed === "doubling" ? "ever doubling" : `${counted(speed, "generation")} a second`;
  return {
    board: { ...board, speed },
    message: `Speed: ${pace}.`,
    isQuiet: true,
  };
}

/** With a reason, the board stops because it cannot go on. */
export function stopped(board: Board, stopReason: string | null = null): Board {
  return { ...board, ...NO_GOAL, paused: true, isPausedForDrawing: false, stopReason };
}

export function pause({ board }: Game): Outcome {
  return { board: stopped(board) };
}

export function resume(game: Game): Outcome {
  const { board, viewer } = withoutDrawing(game);
  return { board: running(board), viewer, message: "Running.", isQuiet: true };
}

/** Sets out for a generation, to pause there. */
export function goTo(game: Game, generation: number): Outcome {
  const { board, ...rest } = backAcrossEdits(game, generation);
  return { ...rest, board: { ...stopped(board), target: generation } };
}

/** Goes along the timeline and stops at its ends. Unlike Go, it makes the edits that it passes. */
export function scrub(game: Game, wanted: number): Outcome {
  const generation = Math.max(earliestFor(game), Math.min(wanted, endOf(game.board)));
  // The timeline itself shows which edits have been taken back.
  return { ...goTo(forwardAcrossEdits(game, generation), generation), isQuiet: true };
}

export function setZero({ board }: Game, isOn: boolean): Outcome {
  const zero = isOn ? board.now.generation : null;
  const message = zero === null ? "Removed the zero." : `Counting from generation ${digits(zero)}.`;
  return { board: { ...board, zero }, message };
}

/**
 * Steps from the frame shown. If an earlier step is still being worked out, it adds to that step.
 */
export function step(game: Game, generations: number): Outcome {
  const { now, target } = game.board;
  const isStepping = target !== null && Math.abs(target - now.generation) <= 10;
  return goTo(game, (isStepping ? target : now.generation) + generations);
}

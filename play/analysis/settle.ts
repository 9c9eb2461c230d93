import { describeEnding } from "../../engine/analysis/settling.ts";
import { stopped } from "../../engine/game/actions/time.ts";
import type { Board } from "../../engine/game/board.ts";
import { hasMarks } from "../../engine/rules/law.ts";
import type { Evolution } from "../evolution.ts";
import type { Scheduler } from "../workers/scheduler.ts";

/**
 * Searches on for the generation at which a board settles, and takes the board along. The search
 * starts at the last edit, since the board may have run past the answer.
 */
export async function runUntilSettled(
  board: Board,
  evolution: Evolution,
  milliseconds: number,
  scheduler: Scheduler,
): Promise<Board> {
  const { origin } = board;
  const last = evolution.search;
  const slice = last?.ending
    ? last
    : await scheduler.run("settle", last?.world ?? origin, last?.search ?? null, milliseconds);
  evolution.search = slice;
  const { universe, generation } = slice.world;
  const isSettled = slice.ending?.kind === "settled";
  const moves = isSettled || generation > board.now.generation;
  let now = moves ? { ...origin, universe, generation } : board.now;
  if (moves && hasMarks(origin.rule)) {
    // The search runs the live cells alone, so the board is run there, which may take more polls.
    now = await evolution.reach(
      [...board.checkpoints, board.now],
      generation,
      milliseconds,
      scheduler,
    );
    if (now.generation < Math.min(generation, board.now.generation)) return board;
    if (now.generation < generation) return { ...board, now };
  }
  const there = { ...board, now };
  if (isSettled) return { ...stopped(there), settlesAt: generation };
  return slice.ending ? stopped(there, describeEnding(slice.ending, slice.world)) : there;
}

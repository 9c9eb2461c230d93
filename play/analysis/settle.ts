import type { Slice } from "../../engine/analysis/settle.ts";
import { describeEnding } from "../../engine/analysis/settling.ts";
import { stopped } from "../../engine/game/actions/time.ts";
import type { Board } from "../../engine/game/board.ts";
import { hasMarks } from "../../engine/rules/law.ts";
import type { World } from "../../engine/rules/world.ts";
import { BUDGET } from "../budget.ts";
import type { GameContext } from "../context.ts";
import { LongJob } from "../long_job.ts";

/**
 * Searches on for the generation at which a board settles, and takes the board along. The search
 * starts at the last edit, since the board may have run past the answer.
 */
export async function settleBoard(board: Board, context: GameContext): Promise<Board> {
  const { source: { playback }, scheduler } = context;
  const { origin, now } = board;
  const evolution = playback.evolutionOf(board);
  const { world, ending } = await (evolution.settling ??= settlingOf(origin)).resume(scheduler);
  const { universe, generation } = world;
  const isSettled = ending?.kind === "settled";
  if (isSettled || generation > now.generation) {
    // The search runs live cells alone, so a board with marks has to run there by itself.
    if (!hasMarks(origin.rule)) evolution.keepAhead({ ...origin, universe, generation }, now);
    board = await playback.run(board, generation, BUDGET.jump, scheduler);
    if (board.now.generation !== generation) return board;
  }
  if (isSettled) return { ...stopped(board), settlesAt: generation };
  return ending ? stopped(board, describeEnding(ending, world)) : board;
}

function settlingOf(origin: World): LongJob<Slice> {
  return new LongJob<Slice>(
    { world: origin, search: null, ending: null },
    ({ world, search }, scheduler) => scheduler.run("settle", world, search, BUDGET.jump),
    ({ ending }) => ending !== null,
  );
}

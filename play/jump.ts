import { backAcrossEdits } from "../engine/game/actions/crossing.ts";
import { NO_GOAL } from "../engine/game/board.ts";
import type { Game, Outcome } from "../engine/game/game.ts";
import { digits } from "../engine/numbers.ts";
import { BUDGET } from "./budget.ts";
import type { GameContext } from "./context.ts";

/** The action of going towards a generation. The board stays running or paused as it was. */
export async function jump(game: Game, context: GameContext, generation: number): Promise<Outcome> {
  const { source, scheduler } = context;
  const crossed = backAcrossEdits(game, generation);
  const free = { ...crossed.board, ...NO_GOAL };
  const board = await source.playback.run(free, generation, BUDGET.jump, scheduler);
  const message = `Jumped towards generation ${digits(generation)}.`;
  return { message: board.stopReason ? undefined : message, ...crossed, board };
}

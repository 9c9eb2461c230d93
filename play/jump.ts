import { checkReachable } from "../engine/game/actions/time.ts";
import { NO_GOAL } from "../engine/game/board.ts";
import type { Game, Outcome } from "../engine/game/game.ts";
import { digits } from "../engine/numbers.ts";
import { BUDGET } from "./budget.ts";
import type { GameContext } from "./context.ts";

/** The action of going towards a generation. The board stays running or paused as it was. */
export async function jump(game: Game, context: GameContext, generation: number): Promise<Outcome> {
  const { source, scheduler } = context;
  checkReachable(game.board, generation);
  const free = { ...game.board, ...NO_GOAL };
  const board = await source.playback.run(free, generation, BUDGET.jump, scheduler);
  const message = `Jumped towards generation ${digits(generation)}.`;
  return board.stopReason ? { board } : { board, message };
}

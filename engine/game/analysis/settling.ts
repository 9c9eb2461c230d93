import { stopped } from "../actions/time.ts";
import type { Game, Outcome } from "../game.ts";

export function runUntilSettled({ board }: Game): Outcome {
  return { board: { ...stopped(board), job: "settled" } };
}

import { suspectedPeriods, type Trend } from "../../engine/analysis/trend.ts";
import type { Board } from "../../engine/game/board.ts";
import { populationOf } from "../../engine/rules/world.ts";
import type { GameContext } from "../context.ts";
import { isTrivial } from "../workers/lanes.ts";

const COMMON_PERIODS = Array.from({ length: 30 }, (_, i) => i + 1);

/**
 * The trend, with the cycle that its frames suggest if that can be proved. After each action a
 * small board is also tried for the common periods, so that a blinker is named at once.
 */
export async function trendOf(board: Board, { source, scheduler }: GameContext): Promise<Trend> {
  const { now, revision } = board;
  const evolution = source.playback.evolutionOf(board);
  const { trend } = evolution;
  if (trend.cycle || populationOf(now) === 0n) return trend;
  const triesCommonPeriods = evolution.cycleSoughtAt !== revision &&
    isTrivial(now.universe, 2 * COMMON_PERIODS.length);
  evolution.cycleSoughtAt = revision;
  const periods = triesCommonPeriods ? COMMON_PERIODS : suspectedPeriods(trend);
  if (periods.length === 0) return trend;
  const proved = { ...trend, cycle: await scheduler.run("findCycle", now, periods) };
  // Otherwise the board has moved meanwhile, maybe back to before the cycle began.
  if (evolution.trend === trend) evolution.trend = proved;
  return proved;
}

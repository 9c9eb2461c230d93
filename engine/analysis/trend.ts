import { oddCells } from "../cells/states.ts";
import { fingerprint } from "../cells/universe.ts";
import { hasMarks } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { type Count, countOf } from "./counts.ts";
import type { Cycle } from "./cycle.ts";

/** What recent frames have shown: the population chart, and the cycle once it is proved. */
export interface Trend {
  /** The generations of the latest frames. Lists of bare numbers keep a trend's memory small. */
  readonly generations: readonly number[];
  /** A hash of each frame's cells. A match is a hint of a cycle, never the proof. */
  readonly signatures: readonly number[];
  /** The chart's points, from the first frame to the latest, thinned out as the run grows. */
  readonly counts: readonly Count[];
  readonly cycle: Cycle | null;
}

export const NO_TREND: Trend = { generations: [], signatures: [], counts: [], cycle: null };

/** The frames to remember, and so the longest period that is noticed at a generation a frame. */
const MAX_FRAMES = 200;
const CHART_POINTS = 32;
/** A board with more cells, or very scattered ones, is not watched for a cycle. */
const MAX_WATCHED = 100_000;
const MAX_WATCHED_BYTES = 2 * 2 ** 20;
/** The limit is lower with marks, because picking out the live cells is slow. */
const MAX_MARKED_BYTES = 2 ** 17;

/** Adds a frame. Going back in time forgets what lay ahead, the cycle included. */
export function observe(trend: Trend, world: World): Trend {
  const { generation } = world;
  const past = trend.generations.findLastIndex((earlier) => earlier < generation) + 1;
  const kept = (list: readonly number[]) => list.slice(Math.max(0, past + 1 - MAX_FRAMES), past);
  return {
    generations: kept(trend.generations).concat(generation),
    signatures: kept(trend.signatures).concat(signatureOf(world)),
    counts: withCount(trend.counts, countOf(world)),
    cycle: past === trend.generations.length ? trend.cycle : null,
  };
}

/** Roughly the memory that a trend takes. */
export function bytesOf({ generations, counts }: Trend): number {
  return 16 * generations.length + 72 * counts.length;
}

/** A board that is too large to watch gets NaN, which equals no other signature. */
function signatureOf({ universe, rule }: World): number {
  if (hasMarks(rule) && universe.bytes > MAX_MARKED_BYTES) return NaN;
  if (hasMarks(rule)) universe = oddCells(universe);
  const { population } = universe;
  const isTooLarge = population > MAX_WATCHED || universe.bytes > MAX_WATCHED_BYTES;
  return isTooLarge ? NaN : fingerprint(universe) * (MAX_WATCHED + 1) + population;
}

function withCount(counts: readonly Count[], latest: Count): Count[] {
  const all = counts.slice(0, counts.findLastIndex((count) => count[0] < latest[0]) + 1);
  if (all.push(latest) <= 2 * CHART_POINTS) return all;
  const slotOf = ([at]: Count) =>
    Math.floor(CHART_POINTS * (at - all[0][0]) / (latest[0] - all[0][0]));
  return all.filter((count, i) => i === 0 || slotOf(count) > slotOf(all[i - 1]));
}

/** The periods that would explain the latest frame looking like an earlier one. */
export function suspectedPeriods({ generations, signatures }: Trend): number[] {
  const twin = signatures.lastIndexOf(signatures.at(-1)!, -2);
  if (twin < 0) return [];
  const distance = generations.at(-1)! - generations[twin];
  const divisors: number[] = [];
  // After a long jump, only the small divisors are worth running.
  for (let period = 1; period <= Math.min(distance, 10_000); period++) {
    if (distance % period === 0) divisors.push(period);
  }
  return divisors;
}

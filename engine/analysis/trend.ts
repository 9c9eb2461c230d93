import { oddCells } from "../cells/states.ts";
import { fingerprint } from "../cells/universe.ts";
import { hasMarks } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import type { Cycle } from "./cycle.ts";

/** What recent frames have shown: hints of a cycle, and the cycle once it is proved. */
export interface Trend {
  /** The generations of the latest frames. Lists of bare numbers keep a trend's memory small. */
  readonly generations: readonly number[];
  /** A hash of each frame's cells. A match is a hint of a cycle, never the proof. */
  readonly signatures: readonly number[];
  readonly cycle: Cycle | null;
}

export const NO_TREND: Trend = { generations: [], signatures: [], cycle: null };

/** The frames to remember, and so the longest period that is noticed at a generation a frame. */
const MAX_FRAMES = 200;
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
    cycle: past === trend.generations.length ? trend.cycle : null,
  };
}

/** Roughly the memory that a trend takes. */
export function bytesOf({ generations }: Trend): number {
  return 16 * generations.length;
}

/** A board that is too large to watch gets NaN, which equals no other signature. */
function signatureOf({ universe, rule }: World): number {
  if (hasMarks(rule) && universe.bytes > MAX_MARKED_BYTES) return NaN;
  if (hasMarks(rule)) universe = oddCells(universe);
  const { population } = universe;
  const isTooLarge = population > MAX_WATCHED || universe.bytes > MAX_WATCHED_BYTES;
  return isTooLarge ? NaN : fingerprint(universe) * (MAX_WATCHED + 1) + population;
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

/** The population over a run, for its chart. */
import { MAX_ANALYSED_BYTES } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import { populationOf, type World } from "../rules/world.ts";
import { Heap } from "../steppers/hashlife/heap.ts";
import { Run } from "../steppers/run.ts";
import { gcd } from "./repetition.ts";

export type Count = readonly [generation: number, population: number];

/** Reading a board's cells out of its stepper is slow, so a larger board gets fewer points. */
const MOST_POINTS = 1200;
const LEAST_POINTS = 30;
const BYTES_IN_ALL = 3e7;
/** The product of the primes in the commonest periods. */
const COMMON_FACTORS = 2 * 3 * 5 * 7 * 11 * 13 * 23;
/** HashLife takes all the memory that it is given. */
const HEAP_BYTES = 48 * 2 ** 20;

/**
 * Replays from `origin` towards `last` while time and room last. Half the counts are at even steps.
 * The others are of the last generations one by one, so that no phase of a period is missed.
 */
export function countsOver(origin: World, last: World, milliseconds: number): Count[] {
  // Live cells run faster without their marks, unless some of the marks are walls.
  const live = liveWorld(origin);
  if (!live.rule.walls) origin = live;
  const bytes = Math.max(origin.universe.bytes, last.universe.bytes);
  const points = Math.max(LEAST_POINTS, Math.min(MOST_POINTS, BYTES_IN_ALL / bytes));
  const half = Math.floor(points / 2);
  const tail = last.generation - half;
  const step = strideOf((tail - origin.generation) / half);
  const end = performance.now() + milliseconds;
  const counts: Count[] = [countOf(origin)];
  if (origin.universe.bytes > MAX_ANALYSED_BYTES) return counts;
  try {
    using run = new Run(origin, () => performance.now(), { heap: new Heap(HEAP_BYTES) });
    while (run.generation < last.generation && performance.now() < end) {
      const next = Math.max(run.generation + 1, Math.min(run.generation + step, tail));
      run.advance(next, end - performance.now());
      if (!run.hasNews) continue;
      const world = run.world();
      counts.push(countOf(world));
      if (world.universe.bytes > MAX_ANALYSED_BYTES) break;
    }
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  return counts;
}

export function countOf(world: World): Count {
  return [world.generation, Number(populationOf(world))];
}

/** The first step from `least` up that shares no factor with common periods, to see all phases. */
function strideOf(least: number): number {
  let step = Math.max(1, Math.ceil(least));
  // Up to 13, any odd step will do: skipping further would leave a short run with few points.
  while (step > 13 ? gcd(step, COMMON_FACTORS) > 1 : step % 2 === 0) step++;
  return step;
}

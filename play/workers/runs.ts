/**
 * The runs that a worker keeps from one slice to the next, so that their steppers need no new
 * start.
 */
import { LRUCache } from "lru-cache";
import type { Universe } from "../../engine/cells/universe.ts";
import { steppersOf } from "../../engine/rules/law.ts";
import type { World } from "../../engine/rules/world.ts";
import { Run } from "../../engine/steppers/run.ts";
import { SLICE } from "../budget.ts";
import { MIB } from "../memory.ts";

/** How many runs are kept, in how much memory besides HashLife's, and for how long without use. */
const RUNS = { count: 32, bytes: 48 * MIB, milliseconds: 5000 };

export interface Progress {
  readonly generation: number;
  /** Only at the end, since taking the cells out of a stepper can cost more than a slice. */
  readonly universe?: Universe;
}

/** Milliseconds on a clock that all threads share. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** Tiles take about so many times the memory of the same cells as a universe. */
const TILE_GROWTH = 8;

const runs = new LRUCache<string, Run>({
  max: RUNS.count,
  maxSize: RUNS.bytes,
  ttl: RUNS.milliseconds,
  ttlAutopurge: true,
  dispose: (run, _, reason) => reason !== "delete" && run[Symbol.dispose](),
});

/**
 * One slice of a run, which is started from `world` if that is given. Null if there is no such run
 * any more. The cells come along once it is at the goal or past the deadline, if they are new.
 */
export function runSlice(
  id: string,
  world: World | null,
  goal: number,
  deadline: number,
): Progress | null {
  // Room is made first, so that a new run can take over the memory of an old one.
  const needed = TILE_GROWTH * (world?.universe.bytes ?? 0);
  while (runs.size > 0 && runs.calculatedSize + needed > RUNS.bytes) runs.pop();
  const run = world ? new Run(world, () => performance.now()) : runs.get(id);
  if (!run) return null;
  runs.delete(id);
  try {
    run.advance(goal, SLICE.worker);
    // Two large runs of many states push each other out, so each has to show something for its
    // start.
    if (world && !steppersOf(world.rule).includes("tiles") && !run.hasNews) {
      run.advance(Math.min(goal, world.generation + 1), SLICE.first);
    }
    const isEnd = run.generation === goal || now() >= deadline;
    const universe = isEnd && run.hasNews ? run.world().universe : undefined;
    runs.set(id, run, { size: Math.min(run.bytes + 1, RUNS.bytes) });
    return { generation: run.generation, universe };
  } catch (error) {
    run[Symbol.dispose]();
    throw error;
  }
}

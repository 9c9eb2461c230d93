/**
 * The runs that a worker keeps from one slice to the next, so that their steppers need no new
 * start.
 */
import { LRUCache } from "lru-cache";
import type { Universe } from "../../engine/cells/universe.ts";
import type { World } from "../../engine/rules/world.ts";
import { THREAD_HEAP } from "../../engine/steppers/hashlife/heap.ts";
import { Run } from "../../engine/steppers/run.ts";
import { ASSURED_BYTES, isShortOfMemory } from "../../engine/steppers/spare_memory.ts";
import { SLICE } from "../budget.ts";
import { MIB } from "../memory.ts";

/** How many runs are kept, in how much memory besides HashLife's, and for how long without use. */
const RUNS = { count: 32, bytes: 48 * MIB, milliseconds: 5000 };
/** When the process is short of memory, they keep only this much. */
const ASSURED_RUN_BYTES = 16 * MIB;

export interface Progress {
  readonly generation: number;
  /**
   * Only at the end, or if the run may be dropped, since taking the cells out of a stepper can cost
   * more than a slice.
   */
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
 * Two large runs can push each other out, so one that `wasDropped` gets time for a generation.
 */
export function runSlice(
  id: string,
  world: World | null,
  goal: number,
  deadline: number,
  wasDropped = false,
): Progress | null {
  const end = now() + SLICE.worker;
  // Room is made first, so that a new run can take over the memory of an old one.
  const needed = TILE_GROWTH * (world?.universe.bytes ?? 0);
  while (runs.size > 0 && runs.calculatedSize + needed > RUNS.bytes) runs.pop();
  const run = world ? new Run(world, () => performance.now(), { goal }) : runs.get(id);
  if (!run) return null;
  runs.delete(id);
  try {
    if (!run.hasNews || now() < deadline) run.advance(goal, end - now());
    if (world && wasDropped && !run.hasNews) {
      run.advance(Math.min(goal, world.generation + 1), SLICE.first);
    }
    const mayBeDropped = wasDropped || holdsTooMuch(run.bytes);
    const isEnd = run.generation === goal || now() >= deadline || mayBeDropped;
    const universe = isEnd && run.hasNews ? run.world().universe : undefined;
    runs.set(id, run, { size: Math.min(run.bytes + 1, RUNS.bytes) });
    return { generation: run.generation, universe };
  } catch (error) {
    run[Symbol.dispose]();
    throw error;
  }
}

/** Drops runs while the process is short of memory, oldest first. Says whether it dropped any. */
export function shedRuns(): boolean {
  const { size } = runs;
  while (runs.size > 0 && holdsTooMuch(0)) {
    // A run that is always dropped before its first generation would never get anywhere.
    if (runs.size === 1 && runs.find((run) => !run.hasMoved)) break;
    runs.pop();
  }
  return runs.size < size;
}

/** HashLife's memory is shared, and is freed only when the last of its runs is. */
function holdsTooMuch(furtherBytes: number): boolean {
  const isLarge = runs.calculatedSize + furtherBytes > ASSURED_RUN_BYTES ||
    THREAD_HEAP.bytes > ASSURED_BYTES;
  return isLarge && isShortOfMemory();
}

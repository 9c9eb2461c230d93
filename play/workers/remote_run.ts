import type { World } from "../../engine/rules/world.ts";
import { randomId } from "../../store/kv/ids.ts";
import { now } from "./runs.ts";
import type { Scheduler } from "./scheduler.ts";

/** The run that a worker may still have for one span of a board. */
export class RemoteRun {
  #last: { id: string; generation: number } | null = null;
  /** Whether the worker has dropped the run since the board last gained a generation. */
  #wasDropped = false;

  /**
   * Goes from a world towards a later generation, in slices, for about so many milliseconds. If
   * those pass while it waits for its first turn, it does not start.
   */
  async advance(
    from: World,
    goal: number,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<World> {
    const deadline = now() + milliseconds;
    let kept = this.#last?.generation === from.generation ? this.#last.id : null;
    // Whoever comes meanwhile starts a run of their own.
    if (kept) this.#last = null;
    let world = from;
    let reached = from.generation;
    // What the worker has gained has to be fetched, however late that is.
    const isDone = () => reached === world.generation && (reached === goal || now() >= deadline);
    do {
      const id: string = kept ?? randomId();
      const args = [id, kept ? null : world, goal, deadline, this.#wasDropped] as const;
      const progress = await scheduler.runUnless(isDone, "runSlice", ...args);
      if (progress === undefined) break;
      kept = progress && id;
      reached = (progress ?? world).generation;
      if (!progress) this.#wasDropped = true;
      else if (progress.universe) {
        world = { ...from, universe: progress.universe, generation: reached };
        this.#wasDropped = false;
      }
    } while (!isDone());
    if (kept) this.#last = { id: kept, generation: reached };
    return world;
  }
}

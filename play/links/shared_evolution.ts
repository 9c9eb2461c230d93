import { LRUCache } from "lru-cache";
import type { World } from "../../engine/rules/world.ts";
import { Evolution } from "../evolution.ts";
import { MIB } from "../memory.ts";
import { isSmall } from "../workers/lanes.ts";
import type { Scheduler } from "../workers/scheduler.ts";

const MAX_WORLDS = 500;
const MAX_BYTES = 12 * MIB;

/**
 * The evolution of a share link's cells. Its visitors are each at a generation of their own, so it
 * keeps many more worlds than a board's does, and they share the work on any frame.
 */
export class SharedEvolution extends Evolution {
  #worlds = new LRUCache<number, World>({
    max: MAX_WORLDS,
    maxSize: MAX_BYTES,
    sizeCalculation: ({ universe }) => Math.min(200 + universe.bytes, MAX_BYTES),
  });
  /** The runs that are under way, by their goals. */
  #running = new Map<number, Promise<World>>();

  get bytes(): number {
    return this.origin.universe.bytes + this.#worlds.calculatedSize + this.bytesBeside([]);
  }

  override noteMove(_from: World, to: World): void {
    this.keepAhead(to);
  }

  override keepAhead(world: World): void {
    this.#worlds.set(world.generation, world);
  }

  override async reach(
    known: readonly World[],
    generation: number,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<World> {
    // If that run fails, it may be only because its visitor has gone.
    const shared = this.#running.has(generation) &&
      await this.#running.get(generation)?.catch(() => null);
    if (shared) return shared;
    const starts = [...known, ...this.#worlds.values()];
    const run = super.reach(starts, generation, milliseconds, scheduler);
    this.#running.set(generation, run);
    try {
      const world = await run;
      // The frames of a small pattern are quicker to work out again than to look for.
      if (!isSmall(world.universe)) this.keepAhead(world);
      return world;
    } finally {
      this.#running.delete(generation);
    }
  }
}

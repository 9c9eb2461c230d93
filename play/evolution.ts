/**
 * All that an instance has worked out from the cells as the last edit left them. An edit makes a
 * new Evolution, so none of this is ever reset. All of it can be lost, and worked out again.
 */
import type { Envelope } from "../engine/analysis/envelope.ts";
import type { Slice } from "../engine/analysis/settle.ts";
import { bytesOf, NO_TREND, observe, type Trend } from "../engine/analysis/trend.ts";
import type { Universe } from "../engine/cells/universe.ts";
import type { Board } from "../engine/game/board.ts";
import { thinned } from "../engine/game/checkpoints.ts";
import type { World } from "../engine/rules/world.ts";
import type { LongJob } from "./long_job.ts";
import { isTrivial, lanesToRun } from "./workers/lanes.ts";
import { RemoteRun } from "./workers/remote_run.ts";
import type { Scheduler } from "./workers/scheduler.ts";

/** The quick worker takes runs this many times as long as the serving thread does. */
const QUICK_TO_HERE = 16;

export class Evolution {
  readonly origin: World;
  trend: Trend;
  /** The board's revision when it was last searched for a cycle. */
  cycleSoughtAt?: number;
  /** The search for the generation at which it settles. */
  settling?: LongJob<Slice>;
  /** The trail up to each of a few recent generations. */
  trail: readonly Envelope[] = [];

  /** Worlds that were passed on the way, to step back from. */
  #passed: World[] = [];
  /** The ends of the latest batches of frames, from which the next polls will go on. */
  #ahead: World[] = [];
  #remote = new RemoteRun();

  constructor({ origin, checkpoints, now }: Board) {
    this.origin = origin;
    this.trend = [...new Set([origin, ...checkpoints, now])].reduce(observe, NO_TREND);
  }

  /** The memory that this takes, apart from cells that are counted elsewhere. */
  bytesBeside(counted: readonly Universe[]): number {
    const searched = this.settling ? [this.settling.progress.world] : [];
    const worlds = [...this.#passed, ...this.#ahead, ...searched];
    const universes = new Set(worlds.map(({ universe }) => universe));
    for (const { cells, world } of this.trail) universes.add(cells).add(world.universe);
    let bytes = 1000 + bytesOf(this.trend);
    for (const universe of universes) if (!counted.includes(universe)) bytes += universe.bytes;
    return bytes;
  }

  /** The board has moved from one world to another. `stored` is the one in its record. */
  noteMove(from: World, to: World, stored: World): void {
    // A small board is quicker to replay from its record than to keep.
    const isNear = isTrivial(to.universe, to.generation - stored.generation);
    if (!isNear) this.#passed = thinned([...this.#passed, from], to.generation);
    this.trend = observe(this.trend, to);
  }

  /** Keeps the end of a batch, and that of the batch before, which a second window may need. */
  keepAhead(end: World, present: World): void {
    const others = this.#ahead.filter(({ generation }) => generation > present.generation);
    this.#ahead = [end, ...others.slice(0, 1)];
  }

  /**
   * Runs from the nearest world that is known, to the caller or here. Gives the world at the
   * generation or, if the time is up, one short of it.
   */
  async reach(
    known: readonly World[],
    generation: number,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<World> {
    let world = [...this.#passed, ...this.#ahead, ...known].reduce(
      (best, one) => one.generation >= best.generation && one.generation <= generation ? one : best,
      this.origin,
    );
    if (world.generation === generation) return world;
    const distance = generation - world.generation;
    const [lane] = lanesToRun(world, distance).trials;
    if (lane && isTrivial(world.universe, distance / QUICK_TO_HERE)) {
      const reached = await scheduler.run("advanceSmall", world, generation, lane);
      world = { ...world, universe: reached.universe, generation: reached.generation };
    }
    if (world.generation === generation) return world;
    world = await this.#remote.advance(world, generation, milliseconds, scheduler);
    // The next request goes on from here.
    if (world.generation < generation) this.#passed = thinned([...this.#passed, world], generation);
    return world;
  }
}

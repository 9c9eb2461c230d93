/** Takes a game to a generation within a time budget. Brief work is done here, the rest as jobs. */
import { findCycle } from "../engine/analysis/cycle.ts";
import type { Game } from "../engine/game/game.ts";
import { arrive, startFor } from "../engine/game/time.ts";
import { suspectedPeriods } from "../engine/analysis/trend.ts";
import type { World } from "../engine/rules/world.ts";
import { JOBS, type Work } from "./jobs.ts";

/** The most that a request may run Life on the serving thread, in milliseconds and in tiles. */
const BRIEF = 3;
const BRIEF_TILES = 1000;
/** Players take turns on the worker in slices of this many milliseconds. */
const SLICE = 50;
/** A long run leaves a world this far before its end, so that stepping back needs no long run. */
const LANDMARK = 200;
const COMMON_PERIODS = Array.from({ length: 30 }, (_, i) => i + 1);

export class Runner {
  constructor(readonly work: Work) {}

  /** Gets as near to a generation as the budget allows. Throws TooLarge if the pattern gets so. */
  async seek(game: Game, generation: number, milliseconds: number): Promise<Game> {
    const deadline = performance.now() + milliseconds;
    const start = startFor(game, generation);
    if (generation - start.generation > 2 * LANDMARK) {
      game = arrive(game, await this.#run(start, generation - LANDMARK, deadline));
      if (game.now.generation < generation - LANDMARK) return game;
    }
    game = arrive(game, await this.#run(startFor(game, generation), generation, deadline));
    return game.trend.cycle ? game : await this.#findCycle(game, suspectedPeriods(game.trend));
  }

  /** Looks ahead for a short cycle, so that a small pattern is named as soon as it is placed. */
  async foresee(game: Game): Promise<Game> {
    return game.now.universe.tiles <= 16 ? await this.#findCycle(game, COMMON_PERIODS) : game;
  }

  async #run(world: World, generation: number, deadline: number): Promise<World> {
    if (world.generation < generation && world.universe.tiles <= BRIEF_TILES) {
      world = JOBS.advance(world, generation, BRIEF);
    }
    while (world.generation < generation) {
      world = await this.work("advance", world, generation, SLICE);
      if (performance.now() > deadline) break;
    }
    return world;
  }

  async #findCycle(game: Game, periods: number[]): Promise<Game> {
    const { now, trend } = game;
    const { tiles } = now.universe;
    if (trend.cycle || periods.length === 0 || tiles === 0) return game;
    const cycle = tiles * periods.at(-1)! <= BRIEF_TILES
      ? findCycle(now, periods)
      : await this.work("findCycle", now, periods, SLICE);
    return cycle ? { ...game, trend: { ...trend, cycle } } : game;
  }
}

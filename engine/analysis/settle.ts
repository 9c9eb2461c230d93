/**
 * Finds the first generation from which the population repeats. The search looks ahead of the
 * board, and moves the board only past generations that cannot be the answer. So a search that is
 * lost can start again from the board, and ends in the same place.
 */
import { heightOf, widthOf } from "../cells/geometry.ts";
import { checkAnalysedBytes } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { ruleTableOf } from "../rules/law.ts";
import { liveWorld } from "../rules/live_world.ts";
import { gridOf } from "../rules/topology.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { advance, stepperOf } from "../steppers/advance.ts";
import { isAtRest } from "./at_rest.ts";
import { findCycle } from "./cycle.ts";
import { onset } from "./identify.ts";
import { populationOf, runUntilRepeat } from "./phases.ts";
import { growthOf, repetitionOf } from "./repetition.ts";
import { type Ending, type Search, SETTLING, startSearch } from "./settling.ts";

const { maxPeriod, maxBytes, maxQuietWork, maxGenerations } = SETTLING;
/** Two periods that both fit this many generations have a common one, so none fits by chance. */
const WINDOW = 2 * maxPeriod;
/** The generations between two looks at the populations. */
const STRIDE = 256;

export interface Slice {
  /** The world to move the board to, without its marks. If it has settled, this is where it did. */
  readonly world: World;
  /** What to give the next slice, together with that world. Null before the first. */
  readonly search: Search | null;
  /** Null while the search goes on. */
  readonly ending: Ending | null;
}

/** Searches on until `shouldStop`, but always for at least STRIDE more generations. */
export function settle(world: World, earlier: Search | null, shouldStop: () => boolean): Slice {
  world = liveWorld(world);
  const search = earlier?.since === world.generation ? earlier : startSearch(world);
  try {
    checkAnalysedBytes(world.universe.bytes);
    if (search !== earlier && findCycle(world, [2])) {
      return { world, search, ending: { kind: "settled" } };
    }
    const slice = lookAhead(world, search, shouldStop);
    return ruleTableOf(world.rule) && slice.ending?.kind === "settled" ? untilCycle(slice) : slice;
  } catch (error) {
    if (error instanceof TooLarge) return { world, search, ending: { kind: "too large" } };
    throw error;
  }
}

function lookAhead(board: World, search: Search, shouldStop: () => boolean): Slice {
  let { since, proofAt } = search;
  let ending: Ending | null = null;
  // A world for each stride of the window, and the population of each of its generations.
  const worlds = [advance(board, Math.max(since, search.reached - WINDOW))];
  const populations = [worlds[0].universe.population];
  let reached = worlds[0].generation;
  using tiles = stepperOf(worlds[0]);

  const judge = (): Ending | null => {
    const quiet = reached - since;
    const window = populations.length > WINDOW;
    if (window && quiet >= proofAt && worlds[0].generation >= since) {
      if (isAtRest(worlds[0], maxQuietWork / tiles.bytes)) return { kind: "settled" };
      if (quiet * tiles.bytes > maxQuietWork) return { kind: "unproved", generations: quiet };
      proofAt = 1.5 * quiet;
    }
    if (quiet < WINDOW && hasRoomToGrow(board)) {
      const growth = window && reached >= search.patientUntil ? growthOf(populations) : null;
      if (growth || populations.at(-1)! > search.maxPopulation) return { kind: "grows", growth };
    }
    return since - search.start >= maxGenerations ? { kind: "restless" } : null;
  };

  const sliceWith = (ending: Ending | null): Slice => ({
    world: advance(board, since),
    search: { ...search, since, reached, proofAt, populations },
    ending,
  });

  while (!ending && (reached < search.reached + STRIDE || !shouldStop())) {
    checkGeneration(reached + STRIDE);
    for (let i = 0; i < STRIDE; i++) {
      // Scattered explosions can fill every tile there is within one stride.
      if (tiles.bytes > maxBytes) return sliceWith({ kind: "too large" });
      reached += tiles.run(1);
      const counted = search.populations[search.populations.length - 1 - search.reached + reached];
      populations.push(counted ?? populationOf(tiles));
    }
    worlds.push({ ...board, universe: tiles.universe(), generation: reached });
    const { from } = repetitionOf(populations, maxPeriod);
    if (from > 0 && worlds[0].generation + from > since) {
      [since, proofAt] = [worlds[0].generation + from, 0];
      board = worlds[Math.floor(from / STRIDE)];
    }
    if (populations.length > WINDOW + STRIDE) worlds.shift(), populations.splice(0, STRIDE);
    ending = judge();
  }
  return sliceWith(ending);
}

/**
 * A signal runs along a wire without changing the population. So under a rule table, cells that all
 * come back have settled only once they do.
 */
function untilCycle(slice: Slice): Slice {
  const later = advance(slice.world, slice.search!.reached);
  // Half a search would give a wrong generation, so only the job's time limit ends this one.
  const never = () => false;
  const { cycle } = runUntilRepeat(later, maxPeriod, never);
  return cycle ? { ...slice, world: onset(slice.world, later, cycle, never) } : slice;
}

function hasRoomToGrow({ rule }: World): boolean {
  const grid = gridOf(rule.topology);
  return widthOf(grid) * heightOf(grid) === Infinity;
}

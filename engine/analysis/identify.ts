/** Says what a world's cells are, taken together. */
import { translate } from "../cells/transform.ts";
import { equals } from "../cells/universe.ts";
import { checkAnalysedBytes } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { steppersOf } from "../steppers/choices.ts";
import { MAX_GROUP } from "./cell_list.ts";
import { type Cycle, searchCycle } from "./cycle.ts";
import { dissect, type Species, speciesOf } from "./dissect.ts";
import { findGun } from "./gun.ts";
import { categoryOf, type Identity } from "./identity.ts";
import { measure } from "./measures.ts";
import { moves, onPlane, runUntilRepeat } from "./phases.ts";
import { type Growth, growthOf } from "./repetition.ts";
import { LONGEST_PERIOD, separate } from "./separate.ts";
import { growthLimitOf } from "./settling.ts";
import { clearsWalls } from "./walls.ts";

/** The generations of each run. Each starts where the last ended, and finds longer periods. */
const LOOKS = [256, 512, 1024, 2048, 4096, 8192];
/** Off tiles, cells that take more bytes are too slow to read in every generation of those runs. */
const MAX_READ_BYTES = 16 * 2 ** 10;
const SAMPLED_LOOKS = [256, 7680, 8192];
const MAX_UNFOLDED = 1000;

/** It refuses a world that is too large to examine at all. */
export function identify(world: World, shouldStop: () => boolean = () => false): Identity {
  world = liveWorld(world);
  checkAnalysedBytes(world.universe.bytes);
  world = unfolded(world, shouldStop);
  const isSlowToRead = world.universe.bytes > MAX_READ_BYTES &&
    !steppersOf(world).includes("tiles");
  return isSlowToRead ? bySamples(world, shouldStop) : byEveryGeneration(world, shouldStop);
}

function byEveryGeneration(world: World, shouldStop: () => boolean): Identity {
  let from = world;
  let generations = 0;
  let growth: Growth | null = null;
  try {
    for (const limit of LOOKS) {
      const { cycle, populations, last } = runUntilRepeat(from, limit, shouldStop);
      if (cycle) return repeating(world, from, cycle, shouldStop);
      generations += populations.length - 1;
      if (!last) break;
      growth = growthOf(populations);
      from = last;
      checkAnalysedBytes(last.universe.bytes);
      if (shouldStop()) break;
      const gun = growth && findGun(last, world, growth.period, shouldStop);
      if (gun) {
        const measures = measure(gun.body, { period: gun.period, dx: 0, dy: 0 }, shouldStop);
        return { kind: "gun", period: gun.period, output: gun.output, measures };
      }
      if (last.universe.population > growthLimitOf(world)) break;
    }
  } catch (error) {
    if (!(error instanceof TooLarge) || from === world) throw error;
  }
  return { kind: "unknown", generations, growth };
}

/** This finds the same periods, but cannot tell how a pattern grows. */
function bySamples(world: World, shouldStop: () => boolean): Identity {
  let from = world;
  try {
    for (const limit of SAMPLED_LOOKS) {
      const { cycle, last } = searchCycle(from, limit, shouldStop);
      if (cycle) return repeating(world, from, cycle, shouldStop);
      from = last;
      checkAnalysedBytes(last.universe.bytes);
      if (shouldStop() || last.universe.population > growthLimitOf(world)) break;
    }
  } catch (error) {
    if (!(error instanceof TooLarge) || from === world) throw error;
  }
  return { kind: "unknown", generations: from.generation - world.generation, growth: null };
}

/** Describes a world that has the cycle `found` by the time that it is `later`. */
function repeating(world: World, later: World, found: Cycle, shouldStop: () => boolean): Identity {
  // A spaceship that crosses a joined edge is seen whole again only some periods on.
  const isSailing = moves(found) && isBounded(world.rule.topology);
  const cycle = isSailing && runUntilRepeat(onPlane(later), found.period, shouldStop).cycle ||
    found;
  const first = unfolded(onset(world, later, cycle, shouldStop), shouldStop);
  const mayBeEarlier = later !== world && shouldStop();
  const { generation } = first;
  if (first.universe.population === 0) return { kind: "nothing", generation, mayBeEarlier };
  const measures = measure(isSailing ? onPlane(first) : first, cycle, shouldStop);
  const species = soleSpeciesOf(first, cycle, shouldStop);
  return { kind: categoryOf(cycle), generation, mayBeEarlier, cycle, measures, species };
}

function soleSpeciesOf(world: World, { period }: Cycle, shouldStop: () => boolean): Species | null {
  const { population } = world.universe;
  if (period > LONGEST_PERIOD || population > MAX_GROUP) return null;
  const [first] = separate(world, shouldStop).found;
  if (first?.specimen.cells.length !== population) return null;
  const species = speciesOf(first.specimen, shouldStop);
  return species?.name || dissect(first.specimen, shouldStop)?.length === 1 ? species : null;
}

/**
 * The first world from `early` to `late` that comes back after a period, by binary search. If it is
 * stopped, the earliest that is known to.
 */
export function onset(early: World, late: World, cycle: Cycle, shouldStop: () => boolean): World {
  // Comparing the cells only once is many times quicker, but proves no spaceship between edges.
  const isSailing = moves(cycle) && isBounded(late.rule.topology);
  const repeats = (world: World, next: World) =>
    isSailing
      ? runUntilRepeat(unfolded(world, shouldStop), cycle.period, shouldStop).cycle !== null
      : next.generation === world.generation + cycle.period &&
        equals(next.universe, translate(world.universe, cycle.dx, cycle.dy)) &&
        clearsWalls(world, cycle, shouldStop);
  const ahead = (world: World, generations: number) =>
    advance(world, world.generation + generations, shouldStop);
  if (early === late) return early;
  // The world that is a period later is taken along, so that no try has to run a whole period.
  let next = ahead(early, cycle.period);
  if (repeats(early, next)) return early;
  while (late.generation - early.generation > 1 && !shouldStop()) {
    const half = Math.floor((late.generation - early.generation) / 2);
    const tried = [ahead(early, half), ahead(next, half)] as const;
    if (repeats(...tried)) late = tried[0];
    else [early, next] = tried;
  }
  return late;
}

/** A lone object on a grid may lie across an edge, so it is moved to the plane in one piece. */
function unfolded(world: World, shouldStop: () => boolean): World {
  const { rule, universe } = world;
  if (!isBounded(rule.topology) || rule.walls || universe.population > MAX_UNFOLDED) return world;
  const [first] = separate(world, shouldStop).found;
  if (first?.specimen.cells.length !== universe.population) return world;
  return { ...onPlane(world), universe: first.specimen.world.universe };
}

/** Says what a world's cells are, taken together. */
import { checkAnalysedBytes } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { type Cycle, findCycle } from "./cycle.ts";
import { findGun } from "./gun.ts";
import type { Identity } from "./identity.ts";
import { measure } from "./measures.ts";
import { moves, onPlane, runUntilRepeat } from "./phases.ts";
import { type Growth, growthOf } from "./repetition.ts";
import { separate } from "./separate.ts";

/** The generations of each run. Each starts where the last ended, and finds longer periods. */
const LOOKS = [256, 512, 1024, 2048, 4096, 8192];
const MAX_UNFOLDED = 1000;

/** It refuses a world that is too large to examine at all. */
export function identify(world: World, shouldStop: () => boolean = () => false): Identity {
  world = liveWorld(world);
  checkAnalysedBytes(world.universe.bytes);
  world = unfolded(world, shouldStop);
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
    }
  } catch (error) {
    if (!(error instanceof TooLarge) || from === world) throw error;
  }
  return { kind: "unknown", generations, growth };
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
  const kind = moves(cycle) ? "spaceship" : cycle.period > 1 ? "oscillator" : "still life";
  const measures = measure(isSailing ? onPlane(first) : first, cycle, shouldStop);
  return { kind, generation, mayBeEarlier, cycle, measures };
}

/**
 * The first world from `early` to `late` that comes back after a period, by binary search. If it is
 * stopped, the earliest that is known to.
 */
export function onset(early: World, late: World, cycle: Cycle, shouldStop: () => boolean): World {
  // Comparing the cells only once is many times quicker, but proves no spaceship between edges.
  const isSailing = moves(cycle) && isBounded(late.rule.topology);
  const repeats = (world: World) =>
    isSailing
      ? runUntilRepeat(unfolded(world, shouldStop), cycle.period, shouldStop).cycle !== null
      : findCycle(unfolded(world, shouldStop), [cycle.period], shouldStop) !== null;
  if (early === late || repeats(early)) return early;
  while (late.generation - early.generation > 1 && !shouldStop()) {
    const middle = advance(early, Math.floor((early.generation + late.generation) / 2), shouldStop);
    if (repeats(middle)) late = middle;
    else early = middle;
  }
  return late;
}

/** A lone object on a grid may lie across an edge, so it is moved to the plane in one piece. */
function unfolded(world: World, shouldStop: () => boolean): World {
  const { rule, universe } = world;
  if (!isBounded(rule.topology) || rule.walls || universe.population > MAX_UNFOLDED) return world;
  const [first] = separate(world, shouldStop).found;
  return first?.specimen.cells.length === universe.population ? first.specimen.world : world;
}

import { translate } from "../cells/transform.ts";
import { equals, fingerprint, type Universe } from "../cells/universe.ts";
import { TooLarge } from "../refusal.ts";
import { alternates } from "../rules/law.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";
import { moves, onPlane } from "./phases.ts";
import { clearsWalls } from "./walls.ts";

/** After `period` generations, and no sooner, the same cells are back, moved by dx,dy. */
export interface Cycle {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * Proves a cycle by running the world and comparing every cell. `periods` must ascend and include
 * the divisors of each, as 1, 2, 3, 6 do, so that the first to match is the true period.
 */
export function findCycle(
  world: World,
  periods: readonly number[],
  shouldStop: () => boolean = () => false,
): Cycle | null {
  try {
    return tryPeriods(world, alternates(world.rule) ? madeEven(periods) : periods, shouldStop);
  } catch (error) {
    // Looking ahead is no reason to stop a game that has not yet reached a limit.
    if (error instanceof TooLarge) return null;
    throw error;
  }
}

/**
 * Looks for the cycle of a world that comes back within about `limit` generations. It reads the
 * cells only about twice the square root of `limit` times. For 1,024 it notes the generations 0 to
 * 31, and then looks for one of those at 32, 64, 96 and so on. `last` is the world that it read
 * last.
 */
export function searchCycle(
  world: World,
  limit: number,
  shouldStop: () => boolean = () => false,
): { cycle: Cycle | null; last: World } {
  const stride = Math.ceil(Math.sqrt(limit));
  const ages = new Map<string, number>();
  using stepper = stepperOf(world);
  for (let age = 0;; age += stepper.run(age < stride ? 1 : stride, shouldStop)) {
    const universe = stepper.universe();
    const last = { ...world, universe, generation: world.generation + age };
    const key = `${universe.population} ${fingerprint(universe)}`;
    const earlier = ages.get(key);
    if (shouldStop()) return { cycle: null, last };
    if (earlier !== undefined) {
      return { cycle: findCycle(world, [age - earlier], shouldStop), last };
    }
    if (age >= limit) return { cycle: null, last };
    if (age < stride) ages.set(key, age);
  }
}

/** Where a rule alternates, the same cells have the same future only at the same parity. */
function madeEven(periods: readonly number[]): number[] {
  return [...new Set(periods.map((period) => period % 2 ? 2 * period : period))]
    .sort((a, b) => a - b);
}

function tryPeriods(
  world: World,
  periods: readonly number[],
  shouldStop: () => boolean,
): Cycle | null {
  const { universe, rule } = world;
  using stepper = stepperOf(world);
  let age = 0;
  for (const period of periods) {
    age += stepper.run(period - age, shouldStop);
    if (age < period) return null;
    // Counting the cells is much quicker than reading them.
    const move = stepper.population === universe.population &&
      moveBetween(universe, stepper.universe());
    if (move) {
      const cycle = { period, ...move };
      const isTrue = !moves(cycle) || !isBounded(rule.topology) ||
        fliesRoundTorus(world, cycle, shouldStop);
      return isTrue && clearsWalls(world, cycle, shouldStop) ? cycle : null;
    }
    if (shouldStop()) return null;
  }
  return null;
}

/** Null unless the later cells are the same as the earlier, wherever they are. */
function moveBetween(earlier: Universe, later: Universe): Omit<Cycle, "period"> | null {
  const dx = later.bounds.left - earlier.bounds.left;
  const dy = later.bounds.top - earlier.bounds.top;
  return equals(later, translate(earlier, dx, dy)) ? { dx, dy } : null;
}

/**
 * Whether a spaceship on a bounded grid flies on for ever, which it can only on a torus. Bounds
 * mislead across a seam, so the cells also have to make the same move on the plane.
 */
function fliesRoundTorus(world: World, cycle: Cycle, shouldStop: () => boolean): boolean {
  if (world.rule.topology.kind !== "T") return false;
  const found = tryPeriods(onPlane(world), [cycle.period], shouldStop);
  return found?.dx === cycle.dx && found.dy === cycle.dy;
}

export function describeCycle({ period, dx, dy }: Cycle): string {
  if (!dx && !dy) return period === 1 ? "Still life" : `Oscillator of period ${period}`;
  const direction = [dy && (dy < 0 ? "north" : "south"), dx && (dx < 0 ? "west" : "east")];
  return `Spaceship of period ${period}, heading ${direction.filter(Boolean).join("-")}`;
}

/** Proves that nothing new will ever happen in a world. */
import { heightOf, widthOf } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import { gridOf, isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { isShip, neverMeet } from "./courses.ts";
import { findCycle, searchCycle } from "./cycle.ts";
import { lcm } from "./repetition.ts";
import {
  commonPeriodOf,
  LONGEST_PERIOD,
  MAX_SEPARATED,
  separate,
  separateAsh,
} from "./separate.ts";

const never = () => false;

/**
 * True if the world is all objects that will never meet, or comes back as a whole. False proves
 * nothing. Spaceships are followed around a bounded grid for at most `maxLap` generations.
 */
export function isAtRest(world: World, maxLap: number): boolean {
  if (searchCycle(world, LONGEST_PERIOD).cycle) return true;
  if (world.universe.population > MAX_SEPARATED) return false;
  const separation = separate(world, never);
  const { found, rest } = separation;
  const { topology } = world.rule;
  if (rest > 0) return false;
  if (!isBounded(topology) || !found.some(isShip)) return neverMeet(world, separation);

  const period = commonPeriodOf(found);
  if (period <= maxLap && findCycle(world, [period])) return true;
  // Twice round, since a twisted edge mirrors what crosses it.
  const sides = [widthOf, heightOf].map((of) => of(gridOf(topology))).filter(Number.isFinite);
  const lap = 2 * period * sides.reduce(lcm);
  return lap <= maxLap && equals(advance(world, world.generation + lap).universe, world.universe);
}

/** A period that the population keeps from now on, if the world is plain ash. Otherwise null. */
export function periodOfAsh(world: World): number | null {
  const ash = separateAsh(world, never);
  return ash?.edgeBound === 0 ? commonPeriodOf(ash.found) : null;
}

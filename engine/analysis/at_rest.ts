/** Proves that nothing new will ever happen in a world. */
import { fromCells } from "../cells/builder.ts";
import { grown, heightOf, movedBox, widthOf } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import { gridOf, isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { moved } from "./cell_list.ts";
import { findCycle } from "./cycle.ts";
import { moves, runUntilRepeat } from "./phases.ts";
import { lcm } from "./repetition.ts";
import {
  type Found,
  LONGEST_PERIOD,
  MAX_SEPARATED,
  separate,
  type Separation,
} from "./separate.ts";
import { clearsWalls, whenBetween } from "./walls.ts";

const never = () => false;

/**
 * True if the world is all objects that will never meet, or comes back as a whole. False proves
 * nothing. Spaceships are followed around a bounded grid for at most `maxLap` generations.
 */
export function isAtRest(world: World, maxLap: number): boolean {
  if (world.universe.population > MAX_SEPARATED) return comesBack(world);
  const separation = separate(world, never);
  const { found, rest } = separation;
  const { topology } = world.rule;
  if (rest > 0) return comesBack(world);
  if (!isBounded(topology) || !found.some(isShip)) return neverMeet(world, separation);

  const period = found.map(({ specimen }) => specimen.cycle.period).reduce(lcm);
  if (period <= maxLap && findCycle(world, [period])) return true;
  // Twice round, since a twisted edge mirrors what crosses it.
  const sides = [widthOf, heightOf].map((of) => of(gridOf(topology))).filter(Number.isFinite);
  const lap = 2 * period * sides.reduce(lcm);
  return lap <= maxLap && equals(advance(world, world.generation + lap).universe, world.universe);
}

function comesBack(world: World): boolean {
  const { cycle } = runUntilRepeat(world, LONGEST_PERIOD, never);
  return cycle !== null && findCycle(world, [cycle.period]) !== null;
}

export function isShip({ specimen }: Found): boolean {
  return moves(specimen.cycle);
}

/** Whether no spaceship will meet anything on the plane. A future near miss counts as a meeting. */
export function neverMeet(world: World, { found, edgeBound }: Separation): boolean {
  const ships = found.filter(isShip);
  // Cells that repeat only against a wall have no known place, so a spaceship might hit them.
  if (edgeBound > 0 && ships.length > 0) return false;
  return ships.every((ship) => found.every((other) => !mayMeet(ship, other, world.rule.reach))) &&
    (!world.rule.walls || ships.every((ship) => passesWalls(world, ship)));
}

function passesWalls(world: World, { specimen: { cells, cycle }, x, y }: Found): boolean {
  return clearsWalls({ ...world, universe: fromCells(moved(cells, x, y)) }, cycle);
}

function mayMeet(a: Found, b: Found, reach: number): boolean {
  const { cycle: p, range: r } = a.specimen;
  const { cycle: q, range: s } = b.specimen;
  const vx = p.dx / p.period - q.dx / q.period;
  const vy = p.dy / p.period - q.dy / q.period;
  // Objects of equal velocity were told apart only because they leave each other alone.
  if (vx === 0 && vy === 0) return false;
  // Cells this close can share a neighbour. Half a cell more makes up for rounding.
  const near = grown(movedBox(s, b.x - a.x, b.y - a.y), 2 * reach + 0.5);
  const [fromX, toX] = whenBetween(vx, near.left - r.right, near.right - r.left);
  const [fromY, toY] = whenBetween(vy, near.top - r.bottom, near.bottom - r.top);
  return Math.max(0, fromX, fromY) <= Math.min(toX, toY);
}

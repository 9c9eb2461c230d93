/** Whether the spaceships among some objects will meet anything. */
import { fromCells } from "../cells/builder.ts";
import { grown, movedBox } from "../cells/geometry.ts";
import type { World } from "../rules/world.ts";
import { moved } from "./cell_list.ts";
import { moves } from "./phases.ts";
import type { Found, Separation } from "./separate.ts";
import { clearsWalls, whenBetween } from "./walls.ts";

export function isShip({ specimen }: Found): boolean {
  return moves(specimen.cycle);
}

/** Whether no spaceship will meet anything on the plane. A future near miss counts as a meeting. */
export function neverMeet(
  world: World,
  { found, edgeBound }: Pick<Separation, "found" | "edgeBound">,
): boolean {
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

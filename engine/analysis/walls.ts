/** Whether a wall will stop something that moves. */
import { type Box, grown } from "../cells/geometry.ts";
import { runsOf } from "../cells/runs.ts";
import { translate } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import type { Cycle } from "./cycle.ts";

/** A spaceship is followed past walls for at most so many generations. */
const MAX_PASSAGE = 1024;
/** Beyond this many cells of wall, the whole box around them is treated as wall. */
const MAX_LISTED = 10_000;

/** Whether cells that have this cycle without walls keep it among them. False proves nothing. */
export function clearsWalls(world: World, cycle: Cycle, shouldStop?: () => boolean): boolean {
  const { universe, rule: { walls, topology, reach }, generation } = world;
  const { period, dx, dy } = cycle;
  if (!walls || !dx && !dy) return true;
  if (isBounded(topology)) return false;
  // No phase reaches further than light does in a period, and a wall acts on the cells beside it.
  const range = grown(universe.bounds, reach * (period + 1));
  let laps = 0;
  for (const wall of boxesOf(walls.cells)) {
    const [fromX, toX] = whenBetween(dx, wall.left - range.right, wall.right - range.left);
    const [fromY, toY] = whenBetween(dy, wall.top - range.bottom, wall.bottom - range.top);
    const last = Math.min(toX, toY);
    if (Math.max(0, fromX, fromY) <= last) laps = Math.max(laps, Math.floor(last) + 1);
  }
  if (laps === 0) return true;
  if (laps * period > MAX_PASSAGE) return false;
  const later = advance(world, generation + laps * period, shouldStop);
  return equals(later.universe, translate(universe, laps * dx, laps * dy));
}

/** The first and last time at which a point that leaves 0 at `speed` is between `from` and `to`. */
export function whenBetween(speed: number, from: number, to: number): [number, number] {
  if (speed === 0) return from <= 0 && to >= 0 ? [0, Infinity] : [Infinity, 0];
  return speed > 0 ? [from / speed, to / speed] : [to / speed, from / speed];
}

function boxesOf(cells: Universe): Iterable<Box> {
  if (cells.population > MAX_LISTED) return [cells.bounds];
  return runsOf(cells).map(([left, top, length]) => (
    { left, top, right: left + length - 1, bottom: top }
  ));
}

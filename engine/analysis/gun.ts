/** Recognises a gun: cells that all come back where they were, with spaceships that leave. */
import { fromCells } from "../cells/builder.ts";
import { crop, difference } from "../cells/combine.ts";
import { type Box, encloses } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { isShip, neverMeet } from "./at_rest.ts";
import { boxOf, moved } from "./cell_list.ts";
import { type Found, MAX_SEPARATED, separate } from "./separate.ts";

/** A gun can repeat its population several times in a period, in mirror images. */
const MULTIPLES = [1, 2, 3, 4, 6, 8];

export interface Gun {
  readonly period: number;
  /** The spaceships of one period. */
  readonly output: readonly Found[];
  /** Without the spaceships that have left it. */
  readonly body: World;
}

/**
 * `world` has been gaining cells evenly, every `beat` generations. Its newest spaceships have to be
 * outside `start`, the bounds that it began with, where nothing is left to stop them.
 */
export function findGun(
  world: World,
  start: Box,
  beat: number,
  shouldStop: () => boolean,
): Gun | null {
  if (world.universe.population > MAX_SEPARATED / 4) return null;
  for (const period of MULTIPLES.map((times) => times * beat)) {
    const later = advance(world, world.generation + period, shouldStop);
    if (shouldStop()) return null;
    if (difference(world.universe, later.universe).population) continue;
    const universe = difference(later.universe, world.universe);
    if (crop(universe, start).population) return null;
    const { objects: output, rest } = separate({ ...later, universe }, shouldStop);
    if (rest.length || !output.every(isShip) || !neverMeet(output)) return null;
    return { period, output, body: { ...world, universe: bodyOf(world, shouldStop) } };
  }
  return null;
}

function bodyOf(world: World, shouldStop: () => boolean): Universe {
  const ships = separate(world, shouldStop).objects.filter(isShip)
    .map(({ specimen, x, y }) => moved(specimen.cells, x, y));
  const { bounds } = difference(world.universe, fromCells(ships.flat()));
  const gone = ships.filter((ship) => !encloses(bounds, boxOf(ship)));
  return difference(world.universe, fromCells(gone.flat()));
}

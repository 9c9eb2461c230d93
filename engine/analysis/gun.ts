/** Recognises a gun: cells that all come back where they were, with spaceships that leave. */
import { fromCells } from "../cells/builder.ts";
import { crop, difference } from "../cells/combine.ts";
import { encloses } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { boxOf, moved } from "./cell_list.ts";
import { isShip, neverMeet } from "./courses.ts";
import type { Cycle } from "./cycle.ts";
import { dissect } from "./dissect.ts";
import { MAX_SEPARATED, separate } from "./separate.ts";

/** A gun can repeat its population several times in a period, in mirror images. */
const MULTIPLES = [1, 2, 3, 4, 6, 8];

export interface Gun {
  readonly period: number;
  /** How each spaceship of one period moves. */
  readonly output: readonly Cycle[];
  /** Without the spaceships that have left it. */
  readonly body: World;
}

/**
 * `world` has been gaining cells at a steady rate, in a rhythm of `beat` generations. To count as a
 * gun, its newest spaceships must be outside the bounds of `start`, where nothing can stop them.
 */
export function findGun(
  world: World,
  start: World,
  beat: number,
  shouldStop: () => boolean,
): Gun | null {
  if (world.universe.population > MAX_SEPARATED / 4) return null;
  for (const period of MULTIPLES.map((times) => times * beat)) {
    const later = advance(world, world.generation + period, shouldStop);
    if (shouldStop()) return null;
    const universe = difference(later.universe, world.universe);
    if (!equals(difference(later.universe, universe), world.universe)) continue;
    if (crop(universe, start.universe.bounds).population) return null;
    const separation = separate({ ...later, universe }, shouldStop);
    const { found, rest } = separation;
    if (rest > 0 || !found.every(isShip) || !neverMeet(later, separation)) return null;
    const output = found.flatMap(({ specimen }) =>
      (dissect(specimen, shouldStop) ?? []).map(({ species }) => species.cycle)
    );
    if (shouldStop()) return null;
    // A gun's measures depend a little on its phase, so start from the phase on the board.
    const inPhase = later.generation + period - (later.generation - start.generation) % period;
    return { period, output, body: bodyOf(advance(later, inPhase, shouldStop), shouldStop) };
  }
  return null;
}

function bodyOf(world: World, shouldStop: () => boolean): World {
  const ships = separate(world, shouldStop).found.filter(isShip)
    .map(({ specimen, x, y }) => moved(specimen.cells, x, y));
  const { bounds } = difference(world.universe, fromCells(ships.flat()));
  const gone = ships.filter((ship) => !encloses(bounds, boxOf(ship)));
  return { ...world, universe: difference(world.universe, fromCells(gone.flat())) };
}

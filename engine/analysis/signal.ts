/**
 * Finds a signal, such as a glider in a circuit, by comparing the board with the same board run
 * without it. Wherever the two differ, the signal is at work: as a glider, as the reaction in a
 * reflector, or as a gap in a stream. Once they are the same again, it has been eaten.
 */
import { changedCells, crop, difference } from "../cells/combine.ts";
import { type Box, boxAround, centreOf, grown, heightOf, widthOf } from "../cells/geometry.ts";
import type { Point } from "../cells/geometry.ts";
import { oddCells } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { hasMarks } from "../rules/law.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { cellsOf } from "./cell_list.ts";

export interface Search {
  /** Where the signal was last seen, and how many generations away that is. */
  readonly last: Box;
  readonly generations: number;
  /** The longer side of the object that was picked. */
  readonly size: number;
}

/** A signal may grow by so many cells on each side, as a glider does in a reflector. */
const GROWTH = 7;
/** If one branch of a signal ends, another that is within so many cells takes its place. */
const HANDOVER = 48;
/** A difference of more cells than this, which is not one object either, is an explosion. */
const MAX_CELLS = 5000;

/** The box around the signal, or null if there is no trace of it nearby. */
export function findSignal(world: World, without: World, search: Search): Box | null {
  const { rule } = world;
  const { last, generations, size } = search;
  const reach = grown(last, HANDOVER + rule.reach * generations);
  const [real, other] = [world, without].map(({ universe }) => {
    // Across a joined edge, the far side of the grid is near too.
    const nearby = isBounded(rule.topology) ? universe : crop(universe, reach);
    return hasMarks(rule) ? oddCells(nearby) : nearby;
  });
  const changed = changedCells(real, other);
  // Cells that the signal has added come first. Without any, it is a gap where cells are missing.
  const added = difference(changed, difference(other, real));
  const cells = added.population > 0 ? added : changed;
  if (cells.population === 0) return null;
  if (longerSideOf(cells.bounds) <= size + GROWTH) return cells.bounds;
  if (cells.population > MAX_CELLS) return null;
  const nearest = boxAround(nearestCell(cells, centreOf(last)), 1, 1);
  return crop(cells, grown(nearest, size + GROWTH)).bounds;
}

export function longerSideOf(box: Box): number {
  return Math.max(widthOf(box), heightOf(box));
}

function nearestCell(cells: Universe, [x, y]: Point): Point {
  const distance = (cell: Point) => Math.hypot(cell[0] - x, cell[1] - y);
  return cellsOf(cells).map(([x, y]): Point => [x, y])
    .reduce((best, cell) => distance(cell) < distance(best) ? cell : best);
}

/** The world with nothing in a box. */
export function withoutBox(world: World, box: Box): World {
  return { ...world, universe: difference(world.universe, crop(world.universe, box)) };
}

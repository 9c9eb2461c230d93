/** What some cells do when they are alone on the unbounded plane. */
import { fromCells } from "../cells/builder.ts";
import { type Box, hull, movedBox } from "../cells/geometry.ts";
import type { World } from "../rules/world.ts";
import { type Cells, NOWHERE } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { onPlane, phasesOf, runUntilRepeat } from "./phases.ts";

/** Cells that repeat. They may be several objects side by side. */
export interface Specimen {
  readonly cells: Cells;
  /** The cells on the plane, under the board's rule. */
  readonly world: World;
  readonly cycle: Cycle;
  /** A box that holds every phase. For a spaceship, the box moves along at its average speed. */
  readonly range: Box;
}

/** Roughly the memory that a specimen takes. */
export function bytesOf({ cells, world }: Specimen): number {
  return 1000 + 80 * cells.length + world.universe.bytes;
}

/** Runs cells alone under the rule of `setting`. Null unless they repeat within `limit`. */
export function examine(
  setting: World,
  cells: Cells,
  limit: number,
  shouldStop: () => boolean,
): Specimen | null {
  const world = { ...onPlane(setting), universe: fromCells(cells) };
  const { cycle } = runUntilRepeat(world, limit, shouldStop);
  if (!cycle) return null;
  let range = NOWHERE;
  let age = 0;
  for (const { bounds } of phasesOf(world, cycle.period)) {
    if (shouldStop()) return null;
    const laps = age++ / cycle.period;
    range = hull(range, movedBox(bounds, -laps * cycle.dx, -laps * cycle.dy));
  }
  return { cells, world, cycle, range };
}

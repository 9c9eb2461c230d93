/** What a group of cells is when it is alone on the unbounded plane. */
import { fromCells } from "../cells/builder.ts";
import type { Box } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import type { World } from "../rules/world.ts";
import { isBetter, prefixOf, spellPhase } from "./apgcode.ts";
import { type Cells, cellsOf, hull, movedBox, NOWHERE } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { partsOf } from "./parts.ts";
import { phasesOf, watch } from "./watch.ts";

/** One still life, oscillator or spaceship. */
export interface Specimen {
  readonly code: string;
  readonly cycle: Cycle;
  readonly cells: Cells;
  /** The phase that its code spells, turned as it was found. */
  readonly picture: Universe;
  /** A box that holds every phase, if it moves evenly along with them. */
  readonly range: Box;
}

/** The objects that a world consists of. Null unless it repeats within `limit` generations. */
export function dissect(
  world: World,
  limit: number,
  shouldStop: () => boolean,
): { cycle: Cycle; specimens: Specimen[] } | null {
  const { cycle } = watch(world, limit, shouldStop);
  const parts = cycle && partsOf(world, cycle, shouldStop);
  if (!parts) return null;
  const examineAll = (all: Cells[]) => {
    const specimens = all.map((cells) => examine(world, cells, cycle.period, shouldStop));
    return specimens.every((specimen) => specimen !== null) ? specimens : null;
  };
  // Two parts that were joined late may have needed a third before that.
  const specimens = examineAll(parts) ?? examineAll([parts.flat()]);
  return specimens && { cycle, specimens };
}

function examine(
  setting: World,
  cells: Cells,
  limit: number,
  shouldStop: () => boolean,
): Specimen | null {
  if (shouldStop()) return null;
  const world = { ...setting, universe: fromCells(cells) };
  const { cycle } = watch(world, limit, shouldStop);
  if (!cycle) return null;
  let best = "", picture = world.universe, range = NOWHERE, age = 0;
  for (const phase of phasesOf(world, cycle.period)) {
    if (shouldStop()) return null;
    const spelling = spellPhase(cellsOf(phase)), laps = age++ / cycle.period;
    if (!best || isBetter(spelling, best)) [best, picture] = [spelling, phase];
    range = hull(range, movedBox(phase.bounds, -laps * cycle.dx, -laps * cycle.dy));
  }
  return { code: `${prefixOf(cycle, cells.length)}_${best}`, cycle, cells, picture, range };
}

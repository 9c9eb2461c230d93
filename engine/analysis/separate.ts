/**
 * Separates a world into objects. Cells whose trails keep apart cannot affect each other, so each
 * such group is tried alone. A long trail keeps a slow oscillator in one piece, but also ties a
 * glider to whatever lies ahead. So what does not repeat is tried again with ever shorter trails.
 */
import { fromCells } from "../cells/builder.ts";
import type { Point } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { fold, UNBOUNDED } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { byShape, type Cells, cellsOf, moved } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { type Group, groupsOf, trailOf } from "./groups.ts";
import { dissect, type Specimen } from "./specimen.ts";
import { moves, watch } from "./watch.ts";

export const MAX_SEPARATED = 500_000;
export const LONGEST_PERIOD = 1024;
/** In generations. The last only tells apart the spaceships of a stream, and takes nothing else. */
const TRAILS = [LONGEST_PERIOD, 128, 16, 4];
const SHORTEST_REST = 16;

/** A specimen's cells, moved by x,y, are on the board. Some may lie beyond a joined edge. */
export interface Found {
  readonly specimen: Specimen;
  readonly x: number;
  readonly y: number;
}

export interface Separation {
  readonly objects: readonly Found[];
  /** Cells that repeat only with the help of the grid's edges, and so have no apgcode. */
  readonly edgeBound: Cells;
  /** All other cells. If it was stopped, there may be objects among them. */
  readonly rest: Cells;
  readonly wasStopped: boolean;
}

export function separate(world: World, shouldStop: () => boolean): Separation {
  if (world.universe.population > MAX_SEPARATED) {
    throw new TooLarge(
      `A census takes at most ${digits(MAX_SEPARATED)} live cells. Select a part of the board.`,
    );
  }
  const plane = onPlane(world), objects: Found[] = [], edgeBound: Cells[] = [];
  let rest: Cells = cellsOf(world.universe);
  for (const limit of TRAILS) {
    if (rest.length === 0) break;
    const { trail, generations } = trailOf(having(world, rest), limit, shouldStop);
    if (shouldStop()) break;
    const study = byShape((shape) => dissect(having(plane, shape), generations, shouldStop));
    const left: Cells[] = [];
    for (const group of groupsOf(rest, trail, world.rule.topology)) {
      const studied = shouldStop() ? null : study(group.cells), [x, y]: Point = group.cells[0];
      const isTaken = studied && (limit >= SHORTEST_REST || moves(studied.cycle));
      if (isTaken && (!group.isNearEdge || ignoresEdges(world, group, studied.cycle))) {
        for (const specimen of studied.specimens) objects.push({ specimen, x, y });
      } else if (limit >= SHORTEST_REST && group.isNearEdge && staysPut(world, group, shouldStop)) {
        edgeBound.push(group.onBoard);
      } else left.push(group.onBoard);
    }
    rest = left.flat();
  }
  return {
    objects,
    edgeBound: edgeBound.flat(),
    rest,
    wasStopped: rest.length > 0 && shouldStop(),
  };
}

export function onPlane(world: World): World {
  return { ...world, rule: { ...world.rule, topology: UNBOUNDED } };
}

function having(world: World, cells: Cells): World {
  return { ...world, universe: fromCells(cells) };
}

/** Whether a group does on the grid what it does on the plane. */
function ignoresEdges(world: World, { cells, onBoard }: Group, { period, dx, dy }: Cycle): boolean {
  const { universe } = advance(having(world, onBoard), world.generation + period);
  const expected = fold(fromCells(moved(cells, dx, dy)), world.rule.topology);
  return universe.population === cells.length && equals(universe, expected);
}

/** A group that comes back only after a lap of the grid is left for a shorter trail to take apart. */
function staysPut(world: World, { onBoard }: Group, shouldStop: () => boolean): boolean {
  const { cycle } = watch(having(world, onBoard), SHORTEST_REST, shouldStop);
  return cycle !== null && !moves(cycle);
}

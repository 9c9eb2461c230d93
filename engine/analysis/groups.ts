/** Sorts a world's cells into groups that cannot affect each other for a while. */
import { bitRange } from "../cells/bits.ts";
import { contains } from "../cells/geometry.ts";
import { hasHigherStates } from "../cells/states.ts";
import { stateAt } from "../cells/universe.ts";
import { cellBehind, gridOf } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";
import type { TileVisitor } from "../steppers/tiles/tiles.ts";
import { Bitmap, flood } from "./bitmap.ts";
import { type Cell, type Cells, eachCell, MAX_GROUP } from "./cell_list.ts";

export interface Group {
  /** In reading order. A group across a joined edge is laid out in one piece, beyond the edge. */
  readonly cells: Cells;
  /** The same cells where the board has them. */
  readonly onBoard: Cells;
  /** Whether the group's trail comes near an edge or a wall. */
  readonly isNearEdge: boolean;
}

/** A trail is cut short at so much work, in generations times bytes and slowness, or new cells. */
const MAX_WORK = 1.5e9;
const MAX_CELLS = 750_000;

/** Adds every cell that lives in the next generations, and says how many generations it took in. */
export function layTrail(
  trail: Bitmap,
  world: World,
  limit: number,
  shouldStop: () => boolean,
): number {
  using tiles = stepperOf(world);
  let work = 0;
  let cells = -world.universe.population;
  const add: TileVisitor = (left, top, rows) => cells += trail.addTile(left, top, rows);
  tiles.forEachTile(add);
  let generations = 0;
  while (generations < limit && work <= MAX_WORK && cells <= MAX_CELLS && !shouldStop()) {
    const taken = tiles.trace(limit - generations, add, shouldStop);
    generations += taken;
    work += taken * tiles.bytes * tiles.slowness;
  }
  return generations;
}

/**
 * Groups the cells by the connected piece of `trail` that they lie in, and leaves out groups that
 * are too large. `occupied` has the world's cells. `trail` is emptied as it goes.
 */
export function* groupsOf(
  { universe, rule }: World,
  occupied: Bitmap,
  trail: Bitmap,
): Generator<Group> {
  using walls = rule.walls && Bitmap.of(eachCell(rule.walls.cells));
  const grid = gridOf(rule.topology);
  // A place beyond the edge may show any cell of the grid, so it is always a candidate.
  const candidates = (x: number, y: number, length: number) =>
    contains(grid, x, y) && contains(grid, x + length - 1, y)
      ? trail.cellsFrom(x, y, length)
      : bitRange(0, length - 1);
  for (const start of eachCell(universe)) {
    const group = { cells: [] as Cell[], onBoard: [] as Cell[], isNearEdge: false };
    const take = (x: number, y: number, homeX: number, homeY: number) => {
      if (!trail.take(homeX, homeY)) return false;
      if (walls) group.isNearEdge ||= [-1, 0, 1].some((dy) => walls.cellsFrom(x - 1, y + dy, 3));
      if (group.cells.length <= MAX_GROUP && occupied.has(homeX, homeY)) {
        const state = hasHigherStates(universe) ? stateAt(universe, homeX, homeY) : 1;
        group.cells.push([x, y, state]);
        group.onBoard.push([homeX, homeY, state]);
      }
      return true;
    };
    // Cells that are further apart than twice the reach share no neighbour.
    flood(start, 2 * rule.reach, candidates, (x, y) => {
      if (contains(grid, x, y)) return take(x, y, x, y);
      group.isNearEdge = true;
      const home = cellBehind(rule.topology, x, y);
      return home !== null && take(x, y, ...home);
    });
    if (group.cells.length === 0 || group.cells.length > MAX_GROUP) continue;
    group.cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    yield group;
  }
}

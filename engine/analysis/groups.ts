/** Sorts a world's cells into groups that cannot affect each other for a while. */
import { bitRange } from "../cells/bits.ts";
import { contains } from "../cells/geometry.ts";
import { type Run, runsOf } from "../cells/runs.ts";
import { hasHigherStates } from "../cells/states.ts";
import { stateAt } from "../cells/universe.ts";
import { cellBehind, gridOf } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";
import type { TileVisitor } from "../steppers/tiles/tiles.ts";
import { Bitmap, flood } from "./bitmap.ts";
import { type Cell, type Cells, MAX_GROUP } from "./cell_list.ts";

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
 * are too large. `trail` is emptied as it goes.
 */
export function* groupsOf({ universe, rule }: World, trail: Bitmap): Generator<Group> {
  using occupied = Bitmap.of(universe);
  using walls = rule.walls && Bitmap.of(rule.walls.cells);
  const grid = gridOf(rule.topology);
  // A place beyond the edge may show any cell of the grid, so it is always a candidate.
  const candidates = (x: number, y: number, length: number) =>
    contains(grid, x, y) && contains(grid, x + length - 1, y)
      ? trail.cellsFrom(x, y, length)
      : bitRange(0, length - 1);
  const stateOf = (x: number, y: number) => hasHigherStates(universe) ? stateAt(universe, x, y) : 1;
  for (const [left, top] of runsOf(universe)) {
    if (!trail.has(left, top)) continue;
    /** Each cell's place in the group, and its home on the board. */
    const members: [x: number, y: number, homeX: number, homeY: number][] = [];
    let isNearEdge = false;
    const visit = (x: number, y: number, homeX: number, homeY: number) => {
      if (walls) isNearEdge ||= [-1, 0, 1].some((dy) => walls.cellsFrom(x - 1, y + dy, 3));
      if (occupied.has(homeX, homeY)) members.push([x, y, homeX, homeY]);
    };
    const takeOnGrid = (x: number, y: number): Run | null => {
      const run = trail.takeRun(x, y);
      if (!run || members.length > MAX_GROUP) return run;
      const [first, , length] = run;
      for (let x = first; x < first + length; x++) visit(x, y, x, y);
      return run;
    };
    const takeBeyondEdge = (x: number, y: number): Run | null => {
      isNearEdge = true;
      const home = cellBehind(rule.topology, x, y);
      if (!home || !trail.take(...home)) return null;
      if (members.length <= MAX_GROUP) visit(x, y, ...home);
      return [x, y, 1];
    };
    const take = (x: number, y: number) =>
      contains(grid, x, y) ? takeOnGrid(x, y) : takeBeyondEdge(x, y);
    // Cells that are further apart than twice the reach share no neighbour.
    flood([left, top], 2 * rule.reach, candidates, take);
    if (members.length > MAX_GROUP) continue;
    members.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const onBoard = members.map(([, , x, y]): Cell => [x, y, stateOf(x, y)]);
    const cells = members.map(([x, y], i): Cell => [x, y, onBoard[i][2]]);
    yield { cells, onBoard, isNearEdge };
  }
}

/** Sorts a world's cells into groups that cannot affect each other for a while. */
import { fromCells } from "../cells/builder.ts";
import { contains, type Point } from "../cells/geometry.ts";
import { fold, gridOf, type Topology } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { Tiles } from "../steppers/tiles/tiles.ts";
import { Bitmap, flood } from "./bitmap.ts";
import type { Cells } from "./cell_list.ts";

export interface Group {
  /** In reading order. Those that lie across a joined edge are laid out beyond it, in one piece. */
  readonly cells: Cells;
  /** The same cells where the board has them. */
  readonly onBoard: Cells;
  readonly isNearEdge: boolean;
}

/** Cells that are further apart share no neighbour. */
export const REACH = 2;
/** A trail is cut short at so many tiles, summed over its generations, or at so many cells. */
const MAX_TILES = 2_000_000, MAX_CELLS = 2_000_000;

/** Every cell that is alive at some time in the next generations, and how many those were. */
export function trailOf(
  world: World,
  limit: number,
  shouldStop: () => boolean,
): { trail: Bitmap; generations: number } {
  using tiles = new Tiles(world);
  const trail = new Bitmap();
  for (let generations = 0, work = 0, cells = 0;; generations += tiles.run(1)) {
    tiles.forEachTile((left, top, rows) => {
      work++;
      cells += trail.addTile(left, top, rows);
    });
    const isFull = work > MAX_TILES || cells > MAX_CELLS;
    if (generations === limit || isFull || shouldStop()) return { trail, generations };
  }
}

/** The cells by the piece of their trail that they lie in. It uses the trail up. If stopped, in shreds. */
export function* groupsOf(
  cells: Cells,
  trail: Bitmap,
  topology: Topology,
  shouldStop: () => boolean,
): Generator<Group> {
  const alive = Bitmap.of(cells), grid = gridOf(topology), homeOf = homesOn(topology);
  for (const start of cells) {
    const group = { cells: [] as Point[], onBoard: [] as Point[], isNearEdge: false };
    const take = (x: number, y: number, homeX: number, homeY: number) => {
      if (!trail.take(homeX, homeY)) return false;
      if (alive.take(homeX, homeY)) group.cells.push([x, y]), group.onBoard.push([homeX, homeY]);
      return !shouldStop();
    };
    flood(start, REACH, (x, y) => {
      if (contains(grid, x, y)) return take(x, y, x, y);
      group.isNearEdge = true;
      const home = homeOf(x, y);
      return home !== null && take(x, y, ...home);
    });
    group.cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    if (group.cells.length) yield group;
  }
}

/** The cell that a point beyond the edge shows, or null behind a wall. */
function homesOn(topology: Topology): (x: number, y: number) => Point | null {
  const known = new Map<string, Point | null>();
  return (x, y) => {
    const key = `${x},${y}`;
    if (!known.has(key)) {
      const { population, bounds } = fold(fromCells([[x, y]]), topology);
      known.set(key, population ? [bounds.left, bounds.top] : null);
    }
    return known.get(key)!;
  };
}

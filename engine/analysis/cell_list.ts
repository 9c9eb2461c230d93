/** Objects are small, so they are handled as lists of cells. */
import { Buffer } from "node:buffer";
import { scratch } from "../cells/arrays.ts";
import { type Box, hull } from "../cells/geometry.ts";
import { runsOf } from "../cells/runs.ts";
import { hasHigherStates, statedRunsOf } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";

export type Cell = readonly [x: number, y: number, state: number];
export type Cells = readonly Cell[];

/** The most cells that are taken for one object, or for objects that touch. */
export const MAX_GROUP = 20_000;
const REMEMBERED_CELLS = 100_000;

export const NOWHERE: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

/** In reading order. A cell in a list takes about 80 bytes, so this is not for a whole board. */
export function cellsOf(universe: Universe): Cell[] {
  const cells: Cell[] = [];
  for (const run of hasHigherStates(universe) ? statedRunsOf(universe) : runsOf(universe)) {
    for (let i = 0; i < run[2]; i++) cells.push([run[0] + i, run[1], run[3] ?? 1]);
  }
  return cells;
}

export function moved(cells: Cells, dx: number, dy: number): Cell[] {
  return cells.map((cell) => [cell[0] + dx, cell[1] + dy, cell[2]]);
}

export function boxOf(cells: Cells): Box {
  return cells.reduce(
    (box, [x, y]) => hull(box, { left: x, top: y, right: x, bottom: y }),
    NOWHERE,
  );
}

/** The same for all lists that differ only by where they lie. It is bytes, and not for reading. */
function nameOfShape(cells: Cells): string {
  const [left, top] = cells[0];
  const words = scratch(3 * cells.length);
  for (let i = 0; i < cells.length; i++) {
    words[3 * i] = cells[i][0] - left;
    words[3 * i + 1] = cells[i][1] - top;
    words[3 * i + 2] = cells[i][2];
  }
  return Buffer.from(words.buffer, words.byteOffset, words.byteLength).toString("latin1");
}

/**
 * Caches `work` by the shape of the cells. `work` gets them moved so that the first is at 0,0, and
 * a name for that shape.
 */
export function byShape<T>(work: (shape: Cells, name: string) => T): (cells: Cells) => T {
  const known = new Map<string, T>();
  let remembered = 0;
  return (cells) => {
    const name = nameOfShape(cells);
    if (known.has(name)) return known.get(name)!;
    if (remembered > REMEMBERED_CELLS) {
      known.clear();
      remembered = 0;
    }
    remembered += cells.length;
    return known.set(name, work(moved(cells, -cells[0][0], -cells[0][1]), name)).get(name)!;
  };
}

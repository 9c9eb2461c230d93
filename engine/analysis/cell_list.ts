/** Objects are small, so they are handled as lists of cells. */
import type { Box, Point } from "../cells/geometry.ts";
import { runsOf } from "../cells/runs.ts";
import type { Universe } from "../cells/universe.ts";

export type Cells = readonly Point[];

export const NOWHERE: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export function cellsOf(universe: Universe): Point[] {
  const cells: Point[] = [];
  for (const [x, y, length] of runsOf(universe)) {
    for (let i = 0; i < length; i++) cells.push([x + i, y]);
  }
  return cells;
}

export function moved(cells: Cells, dx: number, dy: number): Point[] {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

export function movedBox({ left, top, right, bottom }: Box, dx: number, dy: number): Box {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

export function hull(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function boxOf(cells: Cells): Box {
  return cells.reduce(
    (box, [x, y]) => hull(box, { left: x, top: y, right: x, bottom: y }),
    NOWHERE,
  );
}

/** Remembers what `work` gives for a shape, which it is shown with its first cell at 0,0. */
export function byShape<T>(work: (shape: Cells) => T): (cells: Cells) => T {
  const known = new Map<string, T>();
  return (cells) => {
    const shape = moved(cells, -cells[0][0], -cells[0][1]), key = shape.join(" ");
    if (!known.has(key)) known.set(key, work(shape));
    return known.get(key)!;
  };
}

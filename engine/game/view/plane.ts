/**
 * A view is of the plane as it is drawn. Under a hexagonal rule, each row is drawn half a cell to
 * the left of the one above, which puts a cell's six neighbours around it. On any other, a cell is
 * drawn where it is.
 */
import { type Box, boxAt, type Point } from "../../cells/geometry.ts";
import { type Raster, rasterize, type Viewport } from "../../cells/raster.ts";
import type { Rule } from "../../rules/rule.ts";
import type { World } from "../../rules/world.ts";

export function isStaggered({ neighbourhood }: Rule): boolean {
  return neighbourhood === "hexagonal";
}

/** By how many whole cells a row is drawn further left. An odd one is so by half a cell more. */
function slideOf(rule: Rule, y: number): number {
  return isStaggered(rule) ? Math.floor(y / 2) : 0;
}

export function drawnAt(rule: Rule, [x, y]: Point): Point {
  return [x - slideOf(rule, y), y];
}

export function cellDrawnAt(rule: Rule, [x, y]: Point): Point {
  return [x + slideOf(rule, y), y];
}

/** A box around all that is drawn of a box of cells. */
export function drawnBox(rule: Rule, box: Box): Box {
  const left = box.left - slideOf(rule, box.bottom);
  const right = box.right - slideOf(rule, box.top);
  return { ...box, left, right };
}

/** A box around all the cells that are drawn in a box. */
export function cellBox(rule: Rule, box: Box): Box {
  const left = box.left + slideOf(rule, box.top);
  const right = box.right + slideOf(rule, box.bottom);
  return { ...box, left, right };
}

export function draw({ universe, rule }: World, viewport: Viewport): Raster {
  if (!isStaggered(rule)) return rasterize(universe, viewport);
  const { box, columns, rows, scale } = viewport;
  const squares = new Int32Array(Math.ceil(columns * rows / 32));
  const states = new Uint8Array(columns * rows);
  let cellsInView = 0;
  for (let row = 0; row < rows; row++) {
    const strip = boxAt(
      cellDrawnAt(rule, [box.left, box.top + row * scale]),
      columns * scale,
      scale,
    );
    const drawn = rasterize(universe, { box: strip, columns, rows: 1, scale });
    for (let column = 0; column < columns; column++) {
      const at = row * columns + column;
      squares[at >> 5] |= (drawn.squares[column >> 5] >> column & 1) << at;
    }
    if (drawn.states) states.set(drawn.states, row * columns);
    cellsInView += drawn.cellsInView;
  }
  return { squares, cellsInView, states: rule.states > 2 ? states : undefined };
}

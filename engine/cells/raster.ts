import { bitRange, countBits, lowestBit } from "./bits.ts";
import type { Box } from "./geometry.ts";
import { forEachNode, LEAF_SIZE, occupiedRows, populationOf, rowOf } from "./tree.ts";
import type { Universe } from "./universe.ts";

/** A box of cells, cut into squares of `scale` by `scale` cells. */
export interface Viewport {
  /** For a scale above 8, its left and top must be multiples of the scale. */
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  /** A power of two. */
  readonly scale: number;
}

/** A universe seen through a viewport. */
export interface Raster {
  /** A bit for each square, in reading order, set where the square holds a live cell. */
  readonly squares: Int32Array;
  readonly cellsInView: number;
}

export function rasterize({ tree }: Universe, { box, columns, rows, scale }: Viewport): Raster {
  const squares = new Int32Array(Math.ceil(columns * rows / 32)), shift = lowestBit(scale);
  let cellsInView = 0;
  const fill = (square: number) => squares[square >> 5] |= 1 << square;

  const drawNode = (node: number, x: number, y: number): void => {
    fill(Math.floor((y - box.top) / scale) * columns + Math.floor((x - box.left) / scale));
    cellsInView += populationOf(tree, node);
  };

  const drawLeaf = (leaf: number, x: number, y: number): void => {
    const left = x - box.left | 0, top = y - box.top | 0;
    const columnsInside = bitRange(Math.max(-left, 0), Math.min(box.right - x, 7));
    const rowsInside = bitRange(Math.max(-top, 0), Math.min(box.bottom - y, 7));
    let count = 0;
    for (let rest = occupiedRows(tree, leaf) & rowsInside; rest; rest &= rest - 1) {
      const row = lowestBit(rest);
      let cells = rowOf(tree, leaf, row) & columnsInside;
      count += countBits(cells);
      while (cells) {
        const column = left + lowestBit(cells) >> shift;
        fill((top + row >> shift) * columns + column);
        cells &= -1 << (column + 1 << shift) - left;
      }
    }
    cellsInView += count;
  };

  if (scale > LEAF_SIZE) forEachNode(tree, scale, box, drawNode);
  else forEachNode(tree, LEAF_SIZE, box, drawLeaf);
  return { squares, cellsInView };
}

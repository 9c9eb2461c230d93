import { bitRange, countBits, lowestBit } from "./bits.ts";
import { type Box, contains } from "./geometry.ts";
import {
  countNodes,
  forEachNode,
  LEAF_SIZE,
  occupiedRows,
  populationOf,
  rootOf,
  rowOf,
  type Tree,
} from "./tree.ts";
import type { Universe } from "./universe.ts";

/** A box of cells, cut into squares of `scale` by `scale` cells. */
export interface Viewport {
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  /** A power of two. */
  readonly scale: number;
}

/** A universe seen through a viewport. */
export interface Raster {
  /** A bit for each square, in reading order, set where it has a cell that is not in `states`. */
  readonly squares: Int32Array;
  readonly cellsInView: number;
  /**
   * The state of each square whose cell is in a state above 1, and 0 for the rest. Such cells are
   * left out of `squares`. It is missing where there are none, or a square is more than one cell.
   */
  readonly states?: Uint8Array;
}

/** Far out, a larger population is drawn node by node: faster, but up to half a square off. */
const MAX_EXACT_POPULATION = 50_000;
/** Likewise for many nodes, as scattered cells have: each is at the end of a long branch. */
const MAX_EXACT_NODES = 100_000;

export function rasterize({ tree, stateDigits }: Universe, viewport: Viewport): Raster {
  const raster = drawTree(tree, viewport);
  if (stateDigits.length === 0 || viewport.scale > 1) return raster;
  const states = new Uint8Array(viewport.columns * viewport.rows);
  for (const [place, digit] of stateDigits.entries()) {
    drawTree(digit, viewport).squares.forEach((word, i) => {
      raster.squares[i] &= ~word;
      for (; word; word &= word - 1) {
        const square = 32 * i + lowestBit(word);
        states[square] = (states[square] || 1) + (1 << place);
      }
    });
  }
  return { ...raster, states };
}

/** Squares are numbered in reading order. */
export function stateOfSquare({ squares, states }: Raster, square: number): number {
  return states?.[square] || squares[square >> 5] >> square & 1;
}

function drawTree(tree: Tree, { box, columns, rows, scale }: Viewport): Raster {
  const population = populationOf(tree, rootOf(tree));
  const squares = new Int32Array(Math.ceil(columns * rows / 32));
  const shift = lowestBit(scale);
  let cellsInView = 0;
  const fill = (square: number) => squares[square >> 5] |= 1 << square;

  const drawAt = (x: number, y: number, count: number): void => {
    const along = (cells: number, squares: number) =>
      Math.max(0, Math.min(squares - 1, Math.floor(cells / scale)));
    fill(along(y - box.top, rows) * columns + along(x - box.left, columns));
    cellsInView += count;
  };

  const drawNode = (node: number, x: number, y: number): void =>
    drawAt(x + scale / 2, y + scale / 2, populationOf(tree, node));

  const drawCells = (leaf: number, left: number, top: number): void => {
    for (let y = top; y < top + LEAF_SIZE; y++) {
      for (let cells = rowOf(tree, leaf, y - top); cells; cells &= cells - 1) {
        const x = left + lowestBit(cells);
        if (contains(box, x, y)) drawAt(x, y, 1);
      }
    }
  };

  const drawLeaf = (leaf: number, x: number, y: number): void => {
    const left = x - box.left | 0;
    const top = y - box.top | 0;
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

  if (scale <= LEAF_SIZE) forEachNode(tree, LEAF_SIZE, box, drawLeaf);
  else if (population <= MAX_EXACT_POPULATION && countNodes(tree) <= MAX_EXACT_NODES) {
    forEachNode(tree, LEAF_SIZE, box, drawCells);
  } else forEachNode(tree, scale, box, drawNode);
  return { squares, cellsInView };
}

/** Carries cells between a tree's nodes of 32 by 32 and the blocks of tiles. */
import { lowestBit } from "../../cells/bits.ts";
import type { Forest } from "../../cells/forest.ts";
import { childOf, occupiedQuadrants, type Tree } from "../../cells/tree.ts";

/** Adds a node to a block. Its top-left leaf is in a lane, `shift` cells from the left. */
export function draw(
  tree: Tree,
  node: number,
  words: Int32Array,
  lane: number,
  shift = 0,
  half = 2,
): void {
  if (node < 0) {
    drawRows(words, lane, shift, tree.leaves[2 * ~node]);
    return drawRows(words, lane + 16, shift, tree.leaves[2 * ~node + 1]);
  }
  for (let rest = occupiedQuadrants(tree, node); rest; rest &= rest - 1) {
    const i = lowestBit(rest), child = childOf(tree, node, i);
    draw(tree, child, words, lane + (i >> 1) * half, shift + 8 * (i & 1) * half, half >> 1);
  }
}

function drawRows(words: Int32Array, at: number, shift: number, rows: number): void {
  words[at] |= (rows & 255) << shift;
  words[at + 4] |= (rows >> 8 & 255) << shift;
  words[at + 8] |= (rows >> 16 & 255) << shift;
  words[at + 12] |= rows >>> 24 << shift;
}

/** The cells that are being read, without those off the grid. */
const cells = new Int32Array(32);

/** The cells of a block that a mask lets through. */
export function nodeOf(forest: Forest, words: Int32Array, block: number, mask: number): number {
  let north = 0, south = 0;
  for (let i = 0; i < cells.length; i++) {
    cells[i] = words[block + i] & words[mask + i];
    if (i & 2) south |= cells[i];
    else north |= cells[i];
  }
  return north | south && forest.branch(
    north & 0xffff && quarter(forest, 0, 0),
    north >> 16 && quarter(forest, 0, 16),
    south & 0xffff && quarter(forest, 2, 0),
    south >> 16 && quarter(forest, 2, 16),
  );
}

function quarter(forest: Forest, lane: number, shift: number): number {
  return forest.branch(
    leaf(forest, lane, shift),
    leaf(forest, lane, shift + 8),
    leaf(forest, lane + 1, shift),
    leaf(forest, lane + 1, shift + 8),
  );
}

function leaf(forest: Forest, lane: number, shift: number): number {
  return forest.leaf(fourRows(lane, shift), fourRows(lane + 16, shift));
}

function fourRows(at: number, shift: number): number {
  return cells[at] >> shift & 255 | (cells[at + 4] >> shift & 255) << 8 |
    (cells[at + 8] >> shift & 255) << 16 | cells[at + 12] >> shift << 24;
}

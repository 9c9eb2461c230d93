/** Carries cells between a tree's nodes of 32 by 32 and the blocks of tiles. */
import type { Forest } from "../../cells/forest.ts";
import type { Tree } from "../../cells/tree.ts";
import { BLOCK } from "./layout.ts";

/** Writes a node into an empty block. */
export function draw(
  { branches, leaves }: Tree,
  node: number,
  words: Int32Array,
  block: number,
): void {
  for (let outer = 0; outer < 4; outer++) {
    const quarter = branches[4 * node + outer];
    for (let inner = 0; quarter && inner < 4; inner++) {
      const leaf = branches[4 * quarter + inner];
      if (leaf === 0) continue;
      const lane = block + (outer & 2) + (inner >> 1);
      const shift = 16 * (outer & 1) + 8 * (inner & 1);
      drawRows(words, lane, shift, leaves[2 * ~leaf]);
      drawRows(words, lane + 16, shift, leaves[2 * ~leaf + 1]);
    }
  }
}

/** Writes a node into both phases of the empty plane that starts at the word `plane`. */
export function drawPlane(tree: Tree, node: number, words: Int32Array, plane: number): void {
  draw(tree, node, words, plane);
  words.copyWithin(plane + BLOCK, plane, plane + BLOCK);
}

/** Takes the cells of one of a tile's planes out of both phases of its live plane. */
export function makeDead(words: Int32Array, tile: number, plane: number): void {
  for (let at = tile; at < tile + 2 * BLOCK; at++) words[at] &= ~words[at + plane];
}

function drawRows(words: Int32Array, at: number, shift: number, rows: number): void {
  words[at] |= (rows & 255) << shift;
  words[at + 4] |= (rows >> 8 & 255) << shift;
  words[at + 8] |= (rows >> 16 & 255) << shift;
  words[at + 12] |= rows >>> 24 << shift;
}

/** The cells that are being read, without those off the grid. */
const cells = new Int32Array(32);

/** A node of the cells that are in any of the `planes` of the block at `start`, and in the mask. */
export function nodeOf(
  forest: Forest,
  words: Int32Array,
  start: number,
  planes: readonly number[],
  mask: number,
): number {
  let north = 0;
  let south = 0;
  for (let i = 0; i < cells.length; i++) {
    let row = words[start + planes[0] + i];
    for (let plane = 1; plane < planes.length; plane++) row |= words[start + planes[plane] + i];
    cells[i] = row & words[mask + i];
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

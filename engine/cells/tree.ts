/**
 * How a universe holds its cells: a quadtree with shared nodes, flat in typed arrays and never
 * changed once made. Only cells/ and steppers/ know this.
 *
 * A node is a number. 0 is empty space of any size. A negative node is a leaf, 8 by 8 cells in two
 * words at index `~node`: a byte for each row from the top, whose lowest bit is the leftmost cell.
 * A positive node is a branch, with four children of half its size. Their quadrants are numbered in
 * reading order: north-west, north-east, south-west, south-east.
 *
 * - The root is centred on 0,0, and is the smallest that holds the cells, down to MIN_ROOT_SIZE.
 * - Only 0 is empty, and every other node can be reached from the root.
 * - Nodes are listed in the order in which a depth-first walk finishes them, so the root is last.
 * - Equal nodes are stored once, except that combine.ts may leave twins. Without twins, equal cells
 *   have equal arrays.
 *
 * Sizes and coordinates outgrow 32 bits, so they are never shifted. They are exact up to 2^53.
 */
import { countBits, lowestBit, nonzeroBytes, nonzeroWords } from "./bits.ts";
import type { Box } from "./geometry.ts";

export interface Tree {
  /** The side of the root in cells, a power of two. */
  readonly size: number;
  readonly leaves: Int32Array;
  /** Four children for each branch. The first branch is node 0, whose children are all 0. */
  readonly branches: Int32Array;
  /** The live cells under each branch, rounded beyond 2^53. */
  readonly populations: Float64Array;
}

export const LEAF_SIZE = 8;
/** Large enough that each of a stepper's tiles is a node. */
export const MIN_ROOT_SIZE = 64;

export const EMPTY_TREE: Tree = treeOf(MIN_ROOT_SIZE, new Int32Array(0), new Int32Array(4));

export function treeOf(size: number, leaves: Int32Array, branches: Int32Array): Tree {
  const populations = new Float64Array(branches.length / 4);
  const tree = { size, leaves, branches, populations };
  for (let at = 4; at < branches.length; at += 4) {
    const nw = branches[at];
    const ne = branches[at + 1];
    const sw = branches[at + 2];
    const se = branches[at + 3];
    populations[at >> 2] = (nw | ne | sw | se) < 0
      ? populationOf(tree, nw) + populationOf(tree, ne) + populationOf(tree, sw) +
        populationOf(tree, se)
      : populations[nw] + populations[ne] + populations[sw] + populations[se];
  }
  return tree;
}

export function rootOf(tree: Tree): number {
  return tree.populations.length - 1;
}

export function countNodes(tree: Tree): number {
  return tree.leaves.length / 2 + rootOf(tree);
}

export function childOf(tree: Tree, branch: number, quadrant: number): number {
  return tree.branches[4 * branch + quadrant];
}

/**
 * A bit for each quadrant that is not empty. Looping over these is twice as quick as testing all
 * four, whose outcomes a processor cannot predict.
 */
export function occupiedQuadrants({ branches }: Tree, branch: number): number {
  const at = 4 * branch;
  return nonzeroWords(branches[at], branches[at + 1], branches[at + 2], branches[at + 3]);
}

/** A bit for each row of a leaf that is not empty. */
export function occupiedRows({ leaves }: Tree, leaf: number): number {
  return nonzeroBytes(leaves[2 * ~leaf]) | nonzeroBytes(leaves[2 * ~leaf + 1]) << 4;
}

/** A bit for each column of a leaf that is not empty. */
export function occupiedColumns({ leaves }: Tree, leaf: number): number {
  const rows = leaves[2 * ~leaf] | leaves[2 * ~leaf + 1];
  return (rows | rows >> 8 | rows >> 16 | rows >> 24) & 255;
}

/** The eight cells in row `y` of a leaf, or of node 0. */
export function rowOf(tree: Tree, leaf: number, y: number): number {
  return leaf && tree.leaves[2 * ~leaf + (y >> 2)] >>> 8 * (y & 3) & 255;
}

export function populationOf({ leaves, populations }: Tree, node: number): number {
  if (node >= 0) return populations[node];
  return countBits(leaves[2 * ~node]) + countBits(leaves[2 * ~node + 1]);
}

/**
 * Calls `found` with each occupied node of a size that touches a box, and with its top-left cell.
 * If `size` is more than half the root's, it gets the root's children instead.
 */
export function forEachNode(
  tree: Tree,
  size: number,
  { left, top, right, bottom }: Box,
  found: (node: number, x: number, y: number) => void,
): void {
  const search = (branch: number, branchX: number, branchY: number, half: number): void => {
    for (let rest = occupiedQuadrants(tree, branch); rest; rest &= rest - 1) {
      const quadrant = lowestBit(rest);
      const node = childOf(tree, branch, quadrant);
      const x = branchX + (quadrant & 1) * half;
      const y = branchY + (quadrant >> 1) * half;
      if (x > right || y > bottom || x + half <= left || y + half <= top) continue;
      if (half <= size) found(node, x, y);
      else search(node, x, y, half / 2);
    }
  };
  search(rootOf(tree), -tree.size / 2, -tree.size / 2, tree.size / 2);
}

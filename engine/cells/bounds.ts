import { highestBit, lowestBit } from "./bits.ts";
import type { Box } from "./geometry.ts";
import { childOf, occupiedColumns, occupiedRows, rootOf, type Tree } from "./tree.ts";

/** Nodes narrower than this are quicker to measure again than to look up. */
const WORTH_REMEMBERING = 256;

/** The smallest box around the cells of a tree that has some. */
export function boundsOf(tree: Tree): Box {
  const half = tree.size / 2;
  return {
    left: gapAt(tree, 0, 2, (leaf) => lowestBit(occupiedColumns(tree, leaf))) - half,
    top: gapAt(tree, 0, 1, (leaf) => lowestBit(occupiedRows(tree, leaf))) - half,
    right: half - 1 - gapAt(tree, 1, 3, (leaf) => 7 - highestBit(occupiedColumns(tree, leaf))),
    bottom: half - 1 - gapAt(tree, 2, 3, (leaf) => 7 - highestBit(occupiedRows(tree, leaf))),
  };
}

/** How far the cells keep from the side of the root that has the quadrants `a` and `b`. */
function gapAt(tree: Tree, a: number, b: number, gapInLeaf: (leaf: number) => number): number {
  const known = new Map<number, number>();
  const gapIn = (node: number, size: number): number => {
    if (node <= 0) return node === 0 ? size : gapInLeaf(node);
    if (size >= WORTH_REMEMBERING && known.has(node)) return known.get(node)!;
    const half = size / 2;
    let gap = gapInPair(node, a, b, half);
    // If the nearer two quadrants are empty, the two opposite decide.
    if (gap === half) gap += gapInPair(node, 3 - a, 3 - b, half);
    if (size >= WORTH_REMEMBERING) known.set(node, gap);
    return gap;
  };
  const gapInPair = (branch: number, a: number, b: number, half: number): number =>
    Math.min(gapIn(childOf(tree, branch, a), half), gapIn(childOf(tree, branch, b), half));
  return gapIn(rootOf(tree), tree.size);
}

import { highestBit, lowestBit } from "./bits.ts";
import type { Box } from "./geometry.ts";
import { childOf, occupiedColumns, occupiedRows, rootOf, type Tree } from "./tree.ts";

interface Side {
  /** The two quadrants along this side. Those opposite are 3 minus each. */
  readonly a: number;
  readonly b: number;
  readonly gapInLeaf: (tree: Tree, leaf: number) => number;
}

const LEFT: Side = {
  a: 0,
  b: 2,
  gapInLeaf: (tree, leaf) => lowestBit(occupiedColumns(tree, leaf)),
};
const TOP: Side = { a: 0, b: 1, gapInLeaf: (tree, leaf) => lowestBit(occupiedRows(tree, leaf)) };
const RIGHT: Side = {
  a: 1,
  b: 3,
  gapInLeaf: (tree, leaf) => 7 - highestBit(occupiedColumns(tree, leaf)),
};
const BOTTOM: Side = {
  a: 2,
  b: 3,
  gapInLeaf: (tree, leaf) => 7 - highestBit(occupiedRows(tree, leaf)),
};

/** Smaller nodes are quicker to measure again. */
const WORTH_REMEMBERING = 256;

/** The smallest box around the cells of a tree that has some. */
export function boundsOf(tree: Tree): Box {
  const half = tree.size / 2;
  const gapAt = (side: Side) => gapIn(tree, side, new Map(), rootOf(tree), tree.size);
  return {
    left: gapAt(LEFT) - half,
    top: gapAt(TOP) - half,
    right: half - 1 - gapAt(RIGHT),
    bottom: half - 1 - gapAt(BOTTOM),
  };
}

/** How far a node's cells keep from one of its sides. */
function gapIn(
  tree: Tree,
  side: Side,
  known: Map<number, number>,
  node: number,
  size: number,
): number {
  if (node <= 0) return node === 0 ? size : side.gapInLeaf(tree, node);
  if (size >= WORTH_REMEMBERING && known.has(node)) return known.get(node)!;
  const half = size / 2;
  let gap = Math.min(
    gapIn(tree, side, known, childOf(tree, node, side.a), half),
    gapIn(tree, side, known, childOf(tree, node, side.b), half),
  );
  if (gap === half) {
    gap += Math.min(
      gapIn(tree, side, known, childOf(tree, node, 3 - side.a), half),
      gapIn(tree, side, known, childOf(tree, node, 3 - side.b), half),
    );
  }
  if (size >= WORTH_REMEMBERING) known.set(node, gap);
  return gap;
}

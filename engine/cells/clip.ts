import { checkTimeLimit } from "../time_limit.ts";
import { bitRange } from "./bits.ts";
import type { Box } from "./geometry.ts";
import { Interner } from "./interner.ts";
import { childOf, rootOf, rowOf, type Tree } from "./tree.ts";

/** Turns part of a tree into a number: its population, say, or a node of a new tree. */
export interface Maker {
  whole(node: number): number;
  leaf(rowAt: (y: number) => number): number;
  branch(childAt: (quadrant: number) => number): number;
}

/** Applies `make` to the cells inside a box. It opens only the nodes that the box's sides cut. */
export function clip(tree: Tree, box: Box, make: Maker): number {
  const cuts = new Interner();
  const known: number[] = [];
  const visit = (node: number, x: number, y: number, size: number): number => {
    const left = box.left - x;
    const top = box.top - y;
    const right = box.right - x;
    const bottom = box.bottom - y;
    if (node === 0 || left >= size || top >= size || right < 0 || bottom < 0) return 0;
    // A side of the box cuts all nodes of one size in the same place. So a node gives the same
    // result wherever the same sides run through it.
    const sides = +(left > 0) | +(top > 0) << 1 | +(right < size - 1) << 2 |
      +(bottom < size - 1) << 3;
    if (sides === 0) return make.whole(node);
    if (node < 0) {
      const columns = bitRange(Math.max(left, 0), Math.min(right, 7));
      return make.leaf((y) => y < top || y > bottom ? 0 : rowOf(tree, node, y) & columns);
    }
    checkTimeLimit();
    const half = size / 2;
    return known[cuts.intern(node, sides)] ??= make.branch((i) =>
      visit(childOf(tree, node, i), x + (i & 1) * half, y + (i >> 1) * half, half)
    );
  };
  return visit(rootOf(tree), -tree.size / 2, -tree.size / 2, tree.size);
}

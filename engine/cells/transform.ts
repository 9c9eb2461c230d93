import { checkCoordinates } from "../limits.ts";
import { Forest } from "./forest.ts";
import type { Point } from "./geometry.ts";
import { shift } from "./shift.ts";
import { childOf, rootOf, rowOf, type Tree } from "./tree.ts";
import { mapTrees, type Universe } from "./universe.ts";

export function translate(universe: Universe, dx: number, dy: number): Universe {
  if (universe.population === 0 || dx === 0 && dy === 0) return universe;
  // A file can ask for a move too far to compute.
  checkCoordinates(universe.bounds.left + dx, universe.bounds.top + dy);
  return mapTrees(universe, (tree) => shift(tree, dx, dy));
}

/** The same cells with the top-left corner of their bounds at 0,0. */
export function normalize(universe: Universe): Universe {
  return translate(universe, -universe.bounds.left, -universe.bounds.top);
}

/** Left and right change places. The result's bounds start at the given corner. */
export function mirror(universe: Universe, [dx, dy]: Point = [0, 0]): Universe {
  const { right, top } = universe.bounds;
  const mirrored = (tree: Tree) => rearrange(tree, (x, y, side) => y * side + side - 1 - x);
  return mapTrees(universe, (tree) => shift(mirrored(tree), dx + right + 1, dy - top));
}

/** A clockwise quarter turn. The result's bounds start at the given corner. */
export function rotate(universe: Universe, [dx, dy]: Point = [0, 0]): Universe {
  const { bottom, left } = universe.bounds;
  const turned = (tree: Tree) => rearrange(tree, (x, y, side) => (side - 1 - x) * side + y);
  return mapTrees(universe, (tree) => shift(turned(tree), dx + bottom + 1, dy - left));
}

/**
 * Turns or mirrors a tree about its centre, by rearranging each branch's children and each leaf's
 * cells. `sourceOf` gives the reading-order index of the child or cell that moves to x,y.
 */
function rearrange(tree: Tree, sourceOf: (x: number, y: number, side: number) => number): Tree {
  const forest = new Forest();
  const leaves = new Int32Array(tree.leaves.length / 2).map((_, index) =>
    forest.leafOfRows((y) => {
      let row = 0;
      for (let x = 0; x < 8; x++) {
        const source = sourceOf(x, y, 8);
        row |= (rowOf(tree, ~index, source >> 3) >> (source & 7) & 1) << x;
      }
      return row;
    })
  );
  const branches = new Int32Array(rootOf(tree) + 1);
  for (let branch = 1; branch < branches.length; branch++) {
    branches[branch] = forest.branchOf((quadrant) => {
      const child = childOf(tree, branch, sourceOf(quadrant & 1, quadrant >> 1, 2));
      return child < 0 ? leaves[~child] : branches[child];
    });
  }
  return forest.finish(branches[rootOf(tree)], tree.size);
}

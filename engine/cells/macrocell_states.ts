/** The node lines of a macrocell file with more than two states, whose least nodes are 2 by 2. */
import { childOf, LEAF_SIZE, rootOf, rowOf, type Tree } from "./tree.ts";
import type { Universe } from "./universe.ts";

export function* macrocellLinesWithStates({ tree, ages, population }: Universe): Generator<string> {
  const trees = [tree, ...ages],
    numbers = new Map<string, number>(),
    known = new Map<string, number>();

  function* numberOf(size: number, children: number[]): Generator<string, number> {
    const line = `${Math.round(Math.log2(size))} ${children.join(" ")}`;
    if (children.every((child) => child === 0)) return 0;
    if (!numbers.has(line)) yield (numbers.set(line, numbers.size + 1), line);
    return numbers.get(line)!;
  }

  /** `nodes` has one for each tree. A tree smaller than `size` is still at its root. */
  function* branch(nodes: number[], size: number, x: number, y: number): Generator<string, number> {
    const half = size / 2, key = `${nodes} ${touchesCentre(x, y, size) && [x, y]}`, children = [];
    if (nodes[0] === 0) return 0;
    if (known.has(key)) return known.get(key)!;
    if (size === LEAF_SIZE) known.set(key, yield* inLeaf(nodes, size, 0, 0));
    else {
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const left = x + (quadrant & 1) * half, top = y + (quadrant >> 1) * half;
        const below = nodes.map((node, i) => childAt(trees[i], node, quadrant, left, top, half));
        children.push(yield* branch(below, half, left, top));
      }
      known.set(key, yield* numberOf(size, children));
    }
    return known.get(key)!;
  }

  function* inLeaf(
    leaves: number[],
    size: number,
    x: number,
    y: number,
  ): Generator<string, number> {
    if (size === 1) {
      return leaves.reduce(
        (state, leaf, i) => state + ((rowOf(trees[i], leaf, y) >> x & 1) << Math.max(0, i - 1)),
        0,
      );
    }
    const half = size / 2, children = [];
    for (let i = 0; i < 4; i++) {
      children.push(yield* inLeaf(leaves, half, x + (i & 1) * half, y + (i >> 1) * half));
    }
    return yield* numberOf(size, children);
  }

  if (population > 0) yield* branch(trees.map(rootOf), tree.size, -tree.size / 2, -tree.size / 2);
}

function touchesCentre(x: number, y: number, size: number): boolean {
  return x <= 0 && y <= 0 && x + size >= 0 && y + size >= 0;
}

/** The node of `size` at x,y, which is a quadrant of `node`. */
function childAt(
  tree: Tree,
  node: number,
  quadrant: number,
  x: number,
  y: number,
  size: number,
): number {
  if (node === 0 || 2 * size < tree.size) return childOf(tree, node, quadrant);
  // Down to the size of its own children, a smaller tree lies around the centre.
  if (!touchesCentre(x, y, size)) return 0;
  return 2 * size > tree.size ? node : childOf(tree, node, (y < 0 ? 0 : 2) + (x < 0 ? 0 : 1));
}

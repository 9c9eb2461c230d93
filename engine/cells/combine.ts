/** These make only the nodes that change. The rest are copied in one pass, without hashing. */
import { REMEMBERING, WorkLimit } from "./work_limit.ts";
import { bitRange } from "./bits.ts";
import { sidesThrough } from "./count.ts";
import { Forest } from "./forest.ts";
import { type Box, encloses } from "./geometry.ts";
import { Interner } from "./interner.ts";
import { childOf, countNodes, EMPTY_TREE, rootOf, rowOf, type Tree } from "./tree.ts";
import { mapTrees, type Universe, universeOf } from "./universe.ts";

const either = (a: number, b: number) => a | b;
const onlyOne = (a: number, b: number) => a ^ b;
const onlyFirst = (a: number, b: number) => a & ~b;

/** Where both have a cell, it takes its state from `b`. */
export function union(a: Universe, b: Universe): Universe {
  const stateDigits = (a.stateDigits.length > b.stateDigits.length ? a : b).stateDigits.map((
    _,
    i,
  ) =>
    combine(
      combine(a.stateDigits[i] ?? EMPTY_TREE, b.tree, onlyFirst),
      b.stateDigits[i] ?? EMPTY_TREE,
      either,
    )
  );
  return universeOf(combine(a.tree, b.tree, either), stateDigits);
}

export function difference(a: Universe, b: Universe): Universe {
  return mapTrees(a, (tree) => combine(tree, b.tree, onlyFirst));
}

/** The cells whose state differs, all in state 1. */
export function changedCells(a: Universe, b: Universe): Universe {
  const digits = (a.stateDigits.length > b.stateDigits.length ? a : b).stateDigits.map((_, i) =>
    combine(a.stateDigits[i] ?? EMPTY_TREE, b.stateDigits[i] ?? EMPTY_TREE, onlyOne)
  );
  const cells = combine(a.tree, b.tree, onlyOne);
  return universeOf(digits.reduce((all, digit) => combine(all, digit, either), cells));
}

/** `operate` decides 32 cells at a time, and must leave dead what is dead in both. */
function combine(a: Tree, b: Tree, operate: (a: number, b: number) => number): Tree {
  const base = countNodes(a) < countNodes(b) ? b : a;
  const forest = new Forest(base);
  const size = Math.max(a.size, b.size);
  const [rootA, rootB] = [a, b].map((tree) => {
    let root = tree === base ? rootOf(tree) : forest.graft(tree);
    for (let reached = tree.size; reached < size; reached *= 2) root = forest.widen(root);
    return root;
  });
  const pairs = new Interner();
  const known: number[] = [];
  const workLimit = new WorkLimit(a, b);
  const merge = (a: number, b: number): number => {
    if (a === 0 || b === 0) return operate(a && 1, b && 1) ? a | b : 0;
    if (a < 0) {
      const word = (index: number) => operate(forest.word(a, index), forest.word(b, index));
      return forest.leaf(word(0), word(1));
    }
    return known[pairs.intern(a, b)] ??= mergeBranches(a, b);
  };
  const mergeBranches = (a: number, b: number): number => {
    workLimit.spend(REMEMBERING);
    return forest.branchOf((quadrant) =>
      merge(forest.child(a, quadrant), forest.child(b, quadrant))
    );
  };
  return forest.finish(merge(rootA, rootB), size);
}

/** The cells inside a box, whose sides may be infinite. */
export function crop(universe: Universe, box: Box): Universe {
  return encloses(box, universe.bounds) ? universe : mapTrees(universe, (tree) => cut(tree, box));
}

function cut(tree: Tree, box: Box): Tree {
  const forest = new Forest(tree);
  const cuts = new Interner();
  const known: number[] = [];
  const clip = (node: number, x: number, y: number, size: number): number => {
    const left = box.left - x;
    const top = box.top - y;
    const right = box.right - x;
    const bottom = box.bottom - y;
    if (node === 0 || left >= size || top >= size || right < 0 || bottom < 0) return 0;
    const sides = sidesThrough(left, top, right, bottom, size);
    if (sides === 0) return node;
    if (node < 0) {
      const columns = bitRange(Math.max(left, 0), Math.min(right, 7));
      return forest.leafOfRows((y) => y < top || y > bottom ? 0 : rowOf(tree, node, y) & columns);
    }
    const half = size / 2;
    return known[cuts.intern(node, sides)] ??= forest.branchOf((i) =>
      clip(childOf(tree, node, i), x + (i & 1) * half, y + (i >> 1) * half, half)
    );
  };
  const root = clip(rootOf(tree), -tree.size / 2, -tree.size / 2, tree.size);
  return forest.finish(root, tree.size);
}

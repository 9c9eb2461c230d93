/** Set operations on universes. They make only the nodes that change, and copy the rest. */
import { clip } from "./clip.ts";
import { Forest } from "./forest.ts";
import { type Box, encloses } from "./geometry.ts";
import { Interner } from "./interner.ts";
import { countNodes, EMPTY_TREE, rootOf, type Tree } from "./tree.ts";
import { mapTrees, type Universe, universeOf } from "./universe.ts";
import { REMEMBERING, WorkLimit } from "./work_limit.ts";

const either = (a: number, b: number) => a | b;
const onlyOne = (a: number, b: number) => a ^ b;
const onlyFirst = (a: number, b: number) => a & ~b;

/** A cell that is in both universes takes its state from `b`. */
export function union(a: Universe, b: Universe): Universe {
  const stateDigits = digitPairs(a, b)
    .map(([ofA, ofB]) => combine(combine(ofA, b.tree, onlyFirst), ofB, either));
  return universeOf(combine(a.tree, b.tree, either), stateDigits);
}

export function difference(a: Universe, b: Universe): Universe {
  return mapTrees(a, (tree) => combine(tree, b.tree, onlyFirst));
}

/** The cells whose state differs, all in state 1. */
export function changedCells(a: Universe, b: Universe): Universe {
  const digits = digitPairs(a, b).map(([ofA, ofB]) => combine(ofA, ofB, onlyOne));
  const cells = combine(a.tree, b.tree, onlyOne);
  return universeOf(digits.reduce((all, digit) => combine(all, digit, either), cells));
}

function digitPairs({ stateDigits: a }: Universe, { stateDigits: b }: Universe): [Tree, Tree][] {
  return (a.length > b.length ? a : b).map((_, i) => [a[i] ?? EMPTY_TREE, b[i] ?? EMPTY_TREE]);
}

/** `operate` combines 32 cells of each tree at a time. Given two dead cells, it must give 0. */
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
  const root = clip(tree, box, {
    whole: (node) => node,
    leaf: (rowAt) => forest.leafOfRows(rowAt),
    branch: (childAt) => forest.branchOf(childAt),
  });
  return forest.finish(root, tree.size);
}

import { checkCoordinates, checkNodes } from "../limits.ts";
import { boundsOf } from "./bounds.ts";
import { Forest } from "./forest.ts";
import { type Box, boxAt } from "./geometry.ts";
import { childOf, countNodes, EMPTY_TREE, forEachNode, LEAF_SIZE } from "./tree.ts";
import { populationOf, rootOf, rowOf, type Tree } from "./tree.ts";

export { fingerprint } from "./fingerprint.ts";

/**
 * A set of cells on the unbounded plane. It never changes once made, and is plain data that
 * can be handed to another thread.
 */
export interface Universe {
  /** Rounded beyond 2^53. */
  readonly population: number;
  /** The population beyond 2^53, kept because counting it takes a pass over the nodes. */
  readonly exactPopulation?: bigint;
  /** The smallest box around the live cells; the cell 0,0 when there are none. */
  readonly bounds: Box;
  /** Roughly the memory that it takes. Regular cells take little, however many they are. */
  readonly bytes: number;
  /** For cells/ and steppers/ only. */
  readonly tree: Tree;
  /**
   * Likewise. `tree` has the cells of every state but 0. These trees spell each cell's state less
   * one in binary, lowest digit first: a cell in state 6 is in the trees 0 and 2. The last tree is
   * never empty, so a universe that has only state 1 has none.
   */
  readonly stateDigits: readonly Tree[];
}

/** The memory of the objects that hold a tree's arrays. */
const OVERHEAD_BYTES = 800;

export const EMPTY: Universe = {
  population: 0,
  bounds: boxAt([0, 0], 1, 1),
  bytes: 0,
  tree: EMPTY_TREE,
  stateDigits: [],
};

/** Every universe is made here, so none is ever past the limits. */
export function universeOf(tree: Tree, digits = EMPTY.stateDigits): Universe {
  if (rootOf(tree) === 0) return EMPTY;
  const population = populationOf(tree, rootOf(tree));
  const bounds = boundsOf(tree);
  const stateDigits = digits.length ? digits.slice(0, digits.findLastIndex(rootOf) + 1) : digits;
  checkNodes(stateDigits.reduce((sum, digit) => sum + countNodes(digit), countNodes(tree)));
  checkCoordinates(bounds.left, bounds.top);
  checkCoordinates(bounds.right, bounds.bottom);
  const bytes = stateDigits.reduce((sum, digit) => sum + bytesOf(digit), bytesOf(tree));
  const universe = { population, bounds, bytes, tree, stateDigits };
  return Number.isSafeInteger(population)
    ? universe
    : { ...universe, exactPopulation: countExactly(tree) };
}

function bytesOf({ leaves, branches, populations }: Tree): number {
  return OVERHEAD_BYTES + leaves.byteLength + branches.byteLength + populations.byteLength;
}

/** Does the same to the cells and to each digit of their states. */
export function mapTrees({ tree, stateDigits }: Universe, change: (tree: Tree) => Tree): Universe {
  return universeOf(
    change(tree),
    stateDigits.map((digit) => rootOf(digit) ? change(digit) : digit),
  );
}

export function stateAt({ tree, stateDigits }: Universe, x: number, y: number): number {
  if (!has(tree, x, y)) return 0;
  return stateDigits.reduce(
    (state, digit, place) => has(digit, x, y) ? state + 2 ** place : state,
    1,
  );
}

function has(tree: Tree, x: number, y: number): boolean {
  let alive = false;
  forEachNode(tree, LEAF_SIZE, boxAt([x, y], 1, 1), (leaf, left, top) => {
    alive = (rowOf(tree, leaf, y - top) >> x - left & 1) === 1;
  });
  return alive;
}

export function exactPopulation(universe: Universe): bigint {
  return universe.exactPopulation ?? BigInt(universe.population);
}

export function countExactly(tree: Tree): bigint {
  const known: bigint[] = [];
  const count = (node: number): bigint => {
    const rounded = populationOf(tree, node);
    if (Number.isSafeInteger(rounded)) return BigInt(rounded);
    return known[node] ??= [0, 1, 2, 3].reduce((sum, i) => sum + count(childOf(tree, node, i)), 0n);
  };
  return count(rootOf(tree));
}

/** The same cells without twin nodes, so that equal cells have equal arrays. It is slow. */
export function canonical(universe: Universe): Universe {
  return mapTrees(universe, (tree) => {
    const forest = new Forest();
    return forest.finish(forest.graft(tree), tree.size);
  });
}

export function equals(a: Universe, b: Universe): boolean {
  return a.population === b.population && a.stateDigits.length === b.stateDigits.length &&
    isEqual(a.tree, b.tree) && a.stateDigits.every((digit, i) => isEqual(digit, b.stateDigits[i]));
}

function isEqual(a: Tree, b: Tree): boolean {
  if (a.size !== b.size) return false;
  if (isSame(a.leaves, b.leaves) && isSame(a.branches, b.branches)) return true;
  // Twin nodes make equal trees look different, and grafting merges them.
  const forest = new Forest();
  return forest.graft(a) === forest.graft(b);
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  return a === b || a.length === b.length && a.every((word, i) => word === b[i]);
}

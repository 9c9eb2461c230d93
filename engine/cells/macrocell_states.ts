/** Writes the nodes of a macrocell file with many states, where the smallest nodes are 2 by 2. */
import { cornerOf, Stacks } from "./stacks.ts";
import { LEAF_SIZE } from "./tree.ts";
import type { Universe } from "./universe.ts";
import { REMEMBERING, WorkLimit } from "./work_limit.ts";

/** Chaos has too many small nodes to remember. Writing one twice only makes the file longer. */
const REMEMBERED_LINES = 50_000;

/** Refuses a universe that would take far more lines to write than its trees have nodes. */
export function checkStatedNodes(universe: Universe): void {
  const { tree, stateDigits } = universe;
  if (stateDigits.length === 0) return;
  const stacks = new Stacks(universe);
  const workLimit = new WorkLimit(tree, ...stateDigits);
  const seen: boolean[] = [];
  const visit = (stack: number[]): boolean => {
    workLimit.spend(REMEMBERING);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = stacks.childOf(stack, quadrant);
      if (child[0] > 0) seen[stacks.keyOf(child)] ??= visit(child);
    }
    return true;
  };
  visit(stacks.root);
}

export function* macrocellLinesWithStates(universe: Universe): Generator<string> {
  const { tree } = universe;
  const stacks = new Stacks(universe);
  const numbers = new Map<string, number>();
  const branches: number[] = [];
  const unwritten: string[] = [];
  let count = 0;

  function numberOf(size: number, children: number[]): number {
    if (children.every((child) => child === 0)) return 0;
    if (numbers.size === REMEMBERED_LINES) numbers.clear();
    const line = `${Math.round(Math.log2(size))} ${children.join(" ")}`;
    if (numbers.has(line)) return numbers.get(line)!;
    unwritten.push(line);
    numbers.set(line, ++count);
    return count;
  }

  function* branch(stack: number[], size: number): Generator<string, number> {
    if (stack[0] === 0) return 0;
    if (size === LEAF_SIZE) return inLeaf(stack, size, 0);
    const key = stacks.keyOf(stack);
    const children = [];
    if (branches[key]) return branches[key];
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      children.push(yield* branch(stacks.childOf(stack, quadrant), size / 2));
    }
    branches[key] = numberOf(size, children);
    yield* unwritten.splice(0);
    return branches[key];
  }

  /** The node for the square of `size` in a leaf whose top-left cell is `cell`. */
  function inLeaf(leaves: number[], size: number, cell: number): number {
    if (size === 1) return stacks.stateIn(leaves, cell);
    return numberOf(
      size,
      [0, 1, 2, 3].map((i) => inLeaf(leaves, size / 2, cornerOf(i, cell, size))),
    );
  }

  yield* branch(stacks.root, tree.size);
}

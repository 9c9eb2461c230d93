import { Forest } from "./forest.ts";
import { Interner } from "./interner.ts";
import { LEAF_SIZE, rootOf } from "./tree.ts";
import type { Universe } from "./universe.ts";

/** Walks a universe's tree and state digits together. A stack is their nodes for one place. */
export class Stacks {
  readonly forests: Forest[];
  readonly root: number[];
  /** The side of the root, in cells. */
  readonly size: number;
  readonly #keys = new Interner();

  constructor({ tree, stateDigits }: Pick<Universe, "tree" | "stateDigits">) {
    const trees = [tree, ...stateDigits];
    this.size = Math.max(...trees.map(({ size }) => size));
    this.forests = trees.map((base) => new Forest(base));
    this.root = trees.map((each, i) => {
      let root = rootOf(each);
      for (let { size } = each; size < this.size; size *= 2) root = this.forests[i].widen(root);
      return root;
    });
  }

  childOf(stack: number[], quadrant: number): number[] {
    return stack.map((node, i) => this.forests[i].child(node, quadrant));
  }

  /** The state of a cell in a stack of leaves. Cells are numbered from 0 to 63 in reading order. */
  stateIn(leaves: number[], cell: number): number {
    let state = 0;
    for (const [i, leaf] of leaves.entries()) {
      const bit = leaf && this.forests[i].word(leaf, cell >> 5) >> cell & 1;
      state += i === 0 ? bit : bit << i - 1;
    }
    return state;
  }

  /** A small number that only equal stacks share. */
  keyOf(stack: number[]): number {
    let key = -1;
    for (let i = 0; i < stack.length; i += 3) {
      key = this.#keys.intern(key, stack[i], stack[i + 1], stack[i + 2]);
    }
    return key;
  }
}

/** The top-left cell of a quadrant of a square in a leaf. Cells are numbered in reading order. */
export function cornerOf(quadrant: number, squareCorner: number, squareSize: number): number {
  return squareCorner + (squareSize >> 1) * ((quadrant & 1) + LEAF_SIZE * (quadrant >> 1));
}

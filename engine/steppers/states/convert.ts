/**
 * Converts between a universe, with a tree for each digit of a state, and nodes of whole states.
 */
import { Forest } from "../../cells/forest.ts";
import { Interner } from "../../cells/interner.ts";
import { cornerOf, Stacks } from "../../cells/stacks.ts";
import { LEAF_SIZE } from "../../cells/tree.ts";
import { type Universe, universeOf } from "../../cells/universe.ts";
import { levelOf } from "../hashlife/root.ts";
import type { Nodes } from "./nodes.ts";

const LEAF_LEVEL = Math.log2(LEAF_SIZE);

export function fromUniverse(nodes: Nodes, universe: Universe): number {
  const stacks = new Stacks(universe);
  const known: number[] = [];
  /** The node for the square of a level in a leaf whose top-left cell is `cell`. */
  const inLeaf = (leaves: number[], level: number, cell: number): number => {
    if (level === 0) return stacks.stateIn(leaves, cell);
    return nodes.joinOf(level, (i) => inLeaf(leaves, level - 1, cornerOf(i, cell, 1 << level)));
  };
  const convert = (stack: number[], level: number): number => {
    if (stack[0] === 0) return 0;
    return known[stacks.keyOf(stack)] ??= level === LEAF_LEVEL
      ? inLeaf(stack, level, 0)
      : nodes.joinOf(level, (i) => convert(stacks.childOf(stack, i), level - 1));
  };
  return convert(stacks.root, levelOf(universe));
}

/** `digits` is the most `stateDigits` that the universe can need. */
export function toUniverse(
  nodes: Nodes,
  root: number,
  rootLevel: number,
  digits: number,
): Universe {
  const forests = Array.from({ length: 1 + digits }, () => new Forest());
  const numbers = new Interner();
  /** For each node that has been met, its node in each of the forests. */
  const converted = forests.map((): number[] => []);
  const words = new Int32Array(2 * forests.length);

  const draw = (node: number, level: number, cell: number): void => {
    if (node === 0) return;
    if (level > 0) {
      for (let i = 0; i < 4; i++) {
        draw(nodes.child(node, i, level), level - 1, cornerOf(i, cell, 1 << level));
      }
      return;
    }
    for (let bits = node - 1 << 1 | 1, at = cell >> 5; bits; bits >>= 1, at += 2) {
      words[at] |= (bits & 1) << cell;
    }
  };
  const convert = (node: number, level: number): number => {
    const number = numbers.intern(node, 0);
    if (number < converted[0].length) return number;
    for (const list of converted) list.push(0);
    if (node === 0) return number;
    if (level === LEAF_LEVEL) {
      words.fill(0);
      draw(node, level, 0);
      forests.forEach((forest, i) =>
        converted[i][number] = forest.leaf(words[2 * i], words[2 * i + 1])
      );
    } else {
      const children = [0, 1, 2, 3].map((i) => convert(nodes.child(node, i, level), level - 1));
      forests.forEach((forest, i) =>
        converted[i][number] = forest.branchOf((j) => converted[i][children[j]])
      );
    }
    return number;
  };

  const top = convert(root, rootLevel);
  numbers.discard();
  const [tree, ...stateDigits] = forests.map((forest, i) =>
    forest.finish(converted[i][top], 2 ** rootLevel)
  );
  return universeOf(tree, stateDigits);
}

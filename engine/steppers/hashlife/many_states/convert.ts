/**
 * Converts between a universe, with a tree for each digit of a state, and nodes of whole states. A
 * tree's leaf is a node of level 3, which is 16 words of 2 by 2 states.
 */
import { Forest } from "../../../cells/forest.ts";
import { Interner } from "../../../cells/interner.ts";
import { cornerOf, Stacks } from "../../../cells/stacks.ts";
import { LEAF_SIZE } from "../../../cells/tree.ts";
import { type Universe, universeOf } from "../../../cells/universe.ts";
import type { Nodes } from "../nodes.ts";
import { levelOf } from "../root.ts";

const TREE_LEAF_LEVEL = Math.log2(LEAF_SIZE);
const LOWEST_BITS = 0x01010101;

/** The top-left cell of quadrant `inner` of quadrant `outer` of a tree's leaf. */
const cellOf = (outer: number, inner: number) => cornerOf(inner, cornerOf(outer, 0, 8), 4);
/** Moves the lowest 2 by 2 cells of a tree's word to the lowest bits of four bytes, and back. */
const spread = (cells: number) =>
  cells & 1 | (cells & 2) << 7 | (cells & 256) << 8 | (cells & 512) << 15;
const gather = (bytes: number) => bytes & 1 | bytes >> 7 & 2 | bytes >> 8 & 256 | bytes >> 15 & 512;

export function fromUniverse(nodes: Nodes, universe: Universe): number {
  const stacks = new Stacks(universe);
  const known: number[] = [];
  const fourStates = (leaves: number[], cell: number): number => {
    let states = 0;
    for (let i = 0; i < leaves.length; i++) {
      const cells = leaves[i] && stacks.forests[i].word(leaves[i], cell >> 5) >> cell;
      states = states + (spread(cells) << Math.max(i - 1, 0)) | 0;
    }
    return states;
  };
  const convert = (stack: number[], level: number): number => {
    if (stack[0] === 0) return 0;
    return known[stacks.keyOf(stack)] ??= nodes.joinOf(
      level,
      (outer) =>
        level === TREE_LEAF_LEVEL
          ? nodes.joinOf(level - 1, (inner) => fourStates(stack, cellOf(outer, inner)))
          : convert(stacks.childOf(stack, outer), level - 1),
    );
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
  const { words } = nodes.records;
  const forests = Array.from({ length: 1 + digits }, () => new Forest());
  const planes = forests.length;
  const met = new Interner();
  /** For each node that has been met, its node in each of the forests. */
  const copies: number[] = [];
  const leaves = new Int32Array(2 * planes);

  const draw = (states: number, cell: number): void => {
    // Subtracting 1 from a byte whose top bit is set clears that bit only if the rest is 0.
    const occupied = (states | (states | 0x80808080) - LOWEST_BITS) >> 7 & LOWEST_BITS;
    const lessOne = states - occupied;
    const half = cell >> 5;
    leaves[half] |= gather(occupied) << cell;
    for (let digit = 0; digit < digits; digit++) {
      leaves[2 * digit + 2 + half] |= gather(lessOne >> digit) << cell;
    }
  };
  /** Gives the place of a node's copies. */
  const convert = (node: number, level: number): number => {
    const at = planes * met.intern(node, 0);
    if (at < copies.length) return at;
    for (let i = 0; i < planes; i++) copies.push(0);
    if (node === 0) return at;
    if (level === TREE_LEAF_LEVEL) {
      leaves.fill(0);
      for (let i = 0; i < 16; i++) {
        const states = words[words[node << 3 | i >> 2] << 3 | i & 3];
        if (states) draw(states, cellOf(i >> 2, i & 3));
      }
      for (let i = 0; i < planes; i++) {
        copies[at + i] = forests[i].leaf(leaves[2 * i], leaves[2 * i + 1]);
      }
      return at;
    }
    const nw = convert(words[node << 3], level - 1);
    const ne = convert(words[node << 3 | 1], level - 1);
    const sw = convert(words[node << 3 | 2], level - 1);
    const se = convert(words[node << 3 | 3], level - 1);
    for (let i = 0; i < planes; i++) {
      copies[at + i] = forests[i].branch(
        copies[nw + i],
        copies[ne + i],
        copies[sw + i],
        copies[se + i],
      );
    }
    return at;
  };

  const top = convert(root, rootLevel);
  met.discard();
  const [tree, ...stateDigits] = forests.map((forest, i) =>
    forest.finish(copies[top + i], 2 ** rootLevel)
  );
  return universeOf(tree, stateDigits);
}

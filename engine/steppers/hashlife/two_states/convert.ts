/** Between a universe's tree and HashLife's nodes, whose leaves are twice as wide. */
import { Forest } from "../../../cells/forest.ts";
import { Interner } from "../../../cells/interner.ts";
import { childOf, rootOf, rowOf, type Tree } from "../../../cells/tree.ts";
import { RECORD_WORDS } from "../layout.ts";
import type { Nodes } from "../nodes.ts";

export const LEAF_LEVEL = 4;

/** Copies a tree into HashLife and returns its root. It takes at most one record a branch. */
export function fromTree({ records, tag }: Nodes, tree: Tree): number {
  const copies = new Int32Array(rootOf(tree) + 1);
  const cells = new Int32Array(RECORD_WORDS);
  for (let branch = 1; branch < copies.length; branch++) {
    const nw = childOf(tree, branch, 0);
    const ne = childOf(tree, branch, 1);
    const sw = childOf(tree, branch, 2);
    const se = childOf(tree, branch, 3);
    if ((nw | ne | sw | se) > 0) {
      copies[branch] = records.branch(copies[nw], copies[ne], copies[sw], copies[se], tag);
      continue;
    }
    for (let y = 0; y < RECORD_WORDS; y++) {
      cells[y] = rowOf(tree, nw, y) | rowOf(tree, ne, y) << 8 | rowOf(tree, sw, y) << 16 |
        rowOf(tree, se, y) << 24;
    }
    copies[branch] = records.leaf(cells);
  }
  return copies[rootOf(tree)];
}

export function toTree(nodes: Nodes, root: number, rootLevel: number): Tree {
  const forest = new Forest();
  const met = new Interner();
  /** For each node that has been met, its node in the forest. */
  const copies: number[] = [];
  const { words } = nodes.records;
  const fourRows = (at: number, shift: number) =>
    words[at] >> shift & 255 | (words[at + 1] >> shift & 255) << 8 |
    (words[at + 2] >> shift & 255) << 16 | words[at + 3] >> shift << 24;
  const quarter = (at: number, level: number, quadrant: number): number =>
    level > LEAF_LEVEL
      ? copy(words[at | quadrant], level - 1)
      : forest.leaf(fourRows(at, 8 * quadrant), fourRows(at | 4, 8 * quadrant));
  const copy = (node: number, level: number): number => {
    if (node === 0) return 0;
    const place = met.intern(node, 0);
    if (place < copies.length) return copies[place];
    copies.push(0);
    const at = node << 3;
    return copies[place] = forest.branch(
      quarter(at, level, 0),
      quarter(at, level, 1),
      quarter(at, level, 2),
      quarter(at, level, 3),
    );
  };
  const top = copy(root, rootLevel);
  met.discard();
  return forest.finish(top, 2 ** rootLevel);
}

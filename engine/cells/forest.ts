import { checkNodes } from "../limits.ts";
import { discard, putFour, scratch, trimmed } from "./arrays.ts";
import { lowestBit, nonzeroWords } from "./bits.ts";
import { Interner } from "./interner.ts";
import { childOf, EMPTY_TREE, MIN_ROOT_SIZE, rootOf, type Tree, treeOf } from "./tree.ts";

/**
 * Makes the nodes of a new tree. A node that is asked for twice is made once.
 *
 * An edit starts from a base tree, and can use its nodes as they are. The base is not searched for
 * equal nodes, which keeps edits cheap but can leave twins: two nodes with the same cells.
 */
export class Forest {
  #base: Tree;
  #baseLeaves: number;
  #baseBranches: number;
  #leaves = new Interner();
  #branches = new Interner();

  constructor(base: Tree = EMPTY_TREE) {
    this.#base = base;
    this.#baseLeaves = base.leaves.length >> 1;
    this.#baseBranches = base.branches.length >> 2;
  }

  /** Takes the upper and the lower four rows. */
  leaf(upper: number, lower: number): number {
    return upper | lower && ~(this.#baseLeaves + this.#leaves.intern(upper, lower));
  }

  leafOfRows(rowAt: (y: number) => number): number {
    const word = (y: number) =>
      rowAt(y) | rowAt(y + 1) << 8 | rowAt(y + 2) << 16 | rowAt(y + 3) << 24;
    return this.leaf(word(0), word(4));
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    checkNodes(this.#leaves.size + this.#branches.size);
    return nw | ne | sw | se && this.#baseBranches + this.#branches.intern(nw, ne, sw, se);
  }

  branchOf(childAt: (quadrant: number) => number): number {
    return this.branch(childAt(0), childAt(1), childAt(2), childAt(3));
  }

  /** Word 0 or 1 of a leaf. */
  word(leaf: number, index: number): number {
    const own = ~leaf - this.#baseLeaves;
    return own < 0 ? this.#base.leaves[2 * ~leaf + index] : this.#leaves.keys[4 * own + index];
  }

  child(branch: number, quadrant: number): number {
    const own = branch - this.#baseBranches;
    return own < 0
      ? this.#base.branches[4 * branch + quadrant]
      : this.#branches.keys[4 * own + quadrant];
  }

  /** Copies a whole tree into this forest, and returns its root here. */
  graft(tree: Tree): number {
    const copies = new Int32Array(rootOf(tree) + 1);
    const { leaves } = tree;
    const copy = (node: number) =>
      node < 0 ? this.leaf(leaves[2 * ~node], leaves[2 * ~node + 1]) : copies[node];
    for (let branch = 1; branch < copies.length; branch++) {
      copies[branch] = this.branchOf((quadrant) => copy(childOf(tree, branch, quadrant)));
    }
    return copies[rootOf(tree)];
  }

  /** The same cells under a root of twice the size. */
  widen(root: number): number {
    return this.branchOf((outer) =>
      this.branchOf((inner) => inner === 3 - outer ? this.child(root, outer) : 0)
    );
  }

  /** The tree under a root that is centred on 0,0. The forest cannot be used afterwards. */
  finish(root: number, size: number): Tree {
    for (; size > MIN_ROOT_SIZE && this.#isRimEmpty(root); size /= 2) {
      root = this.branchOf((outer) => this.child(this.child(root, outer), 3 - outer));
    }
    return this.#extract(root, size);
  }

  #isRimEmpty(root: number): boolean {
    for (let outer = 0; outer < 4; outer++) {
      for (let inner = 0; inner < 4; inner++) {
        if (inner !== 3 - outer && this.child(this.child(root, outer), inner)) return false;
      }
    }
    return true;
  }

  /** Copies the nodes under a root, in the depth-first order that tree.ts prescribes. */
  #extract(root: number, size: number): Tree {
    const leafRoom = this.#baseLeaves + this.#leaves.size;
    const branchRoom = this.#baseBranches + this.#branches.size;
    const leaves = scratch(2 * leafRoom);
    const branches = scratch(4 * branchRoom);
    const copies = scratch(leafRoom + branchRoom);
    let leafCount = 0;
    let branchCount = 1;
    const copyOf = (node: number) => copies[leafRoom + node];
    const copyLeaf = (leaf: number): number => {
      leaves[2 * leafCount] = this.word(leaf, 0);
      leaves[2 * leafCount + 1] = this.word(leaf, 1);
      return ~leafCount++;
    };
    const copyBranch = (branch: number): number => {
      const nw = this.child(branch, 0);
      const ne = this.child(branch, 1);
      const sw = this.child(branch, 2);
      const se = this.child(branch, 3);
      for (let rest = nonzeroWords(nw, ne, sw, se); rest; rest &= rest - 1) {
        const child = this.child(branch, lowestBit(rest));
        copies[leafRoom + child] ||= child < 0 ? copyLeaf(child) : copyBranch(child);
      }
      putFour(branches, branchCount, copyOf(nw), copyOf(ne), copyOf(sw), copyOf(se));
      return branchCount++;
    };
    if (root !== 0) copyBranch(root);
    discard(copies);
    this.#leaves.discard();
    this.#branches.discard();
    return treeOf(size, trimmed(leaves, 2 * leafCount), trimmed(branches, 4 * branchCount));
  }
}

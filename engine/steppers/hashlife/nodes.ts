import { RECORD_WORDS, type Records } from "./records.ts";

/** A node of level n is 2^n cells wide. */
export const LEAF_LEVEL = 4;
/** The lowest bits of a tag are left for the length of a step. */
const STEP_BITS = 6;

const cells = new Int32Array(RECORD_WORDS);
let boards = 0;

/** Makes one board's nodes. They bear its tag, so that their results are under its rule. */
export class Nodes {
  readonly tag: number = ++boards << STEP_BITS;

  constructor(readonly records: Records) {}

  join(nw: number, ne: number, sw: number, se: number): number {
    return this.records.branch(nw, ne, sw, se, this.tag);
  }

  joinOf(_level: number, childAt: (quadrant: number) => number): number {
    return this.join(childAt(0), childAt(1), childAt(2), childAt(3));
  }

  child(branch: number, quadrant: number): number {
    return this.records.words[branch << 3 | quadrant];
  }

  /** Four nodes of a level make a square. This is the node of that level in its middle. */
  middle(nw: number, ne: number, sw: number, se: number, level: number): number {
    if (level > LEAF_LEVEL) {
      return this.join(this.child(nw, 3), this.child(ne, 2), this.child(sw, 1), this.child(se, 0));
    }
    const { words } = this.records;
    for (let i = 0; i < RECORD_WORDS; i++) {
      cells[i] = words[nw << 3 | i] >>> 24 | words[ne << 3 | i] >> 8 & 0xff00 |
        words[sw << 3 | i] << 8 & 0xff0000 | words[se << 3 | i] << 24;
    }
    return this.records.leaf(cells);
  }
}

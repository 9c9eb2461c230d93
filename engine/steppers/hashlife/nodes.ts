import { LRUCache } from "lru-cache";
import { type Law, ruleTableOf } from "../../rules/law.ts";
import { RECORD_WORDS } from "./layout.ts";
import type { Records } from "./records.ts";

/** The lowest bits of a tag are left for the length of a step. */
const STEP_BITS = 6;

let laws = 0;
/** The tags of the latest laws, by their names or the texts of their rule tables. */
const tags = new LRUCache<string, number>({
  max: 64,
  maxSize: 2 ** 22,
  sizeCalculation: (_, key) => key.length,
  memoMethod: () => ++laws << STEP_BITS,
});

const cells = new Int32Array(RECORD_WORDS);

/**
 * Makes nodes that bear a law's tag, so that their results are under that law. Boards with the same
 * law share their results.
 *
 * With many states, a leaf is of level 2, and can be taken apart like a branch: a node of level 1
 * is four states in the bytes of a word, and one of level 0 is a state.
 */
export class Nodes {
  readonly tag: number;

  constructor(readonly records: Records, law: Law) {
    this.tag = tags.memo(ruleTableOf(law)?.text ?? law.name);
  }

  join(level: number, nw: number, ne: number, sw: number, se: number): number {
    if (level > 2) return this.records.branch(nw, ne, sw, se, this.tag);
    if (level === 1) return nw | ne << 8 | sw << 16 | se << 24;
    cells[0] = nw;
    cells[1] = ne;
    cells[2] = sw;
    cells[3] = se;
    return this.records.leaf(cells);
  }

  joinOf(level: number, childAt: (quadrant: number) => number): number {
    return this.join(level, childAt(0), childAt(1), childAt(2), childAt(3));
  }

  /** Quadrants are numbered in reading order. `level` is the node's own. */
  child(node: number, quadrant: number, level: number): number {
    return level === 1 ? node >>> 8 * quadrant & 255 : this.records.words[node << 3 | quadrant];
  }
}

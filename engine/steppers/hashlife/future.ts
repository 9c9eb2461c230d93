import type { BaseCase } from "./base_case.ts";
import { LEAF_LEVEL, type Nodes } from "./nodes.ts";
import { type Records, RESULT, UNKNOWN } from "./records.ts";

/** Thrown out of the recursion, which then needs no test after each call. */
const INTERRUPTED = Symbol();
/** Each level of the recursion asks for up to 13 results, and makes up to 14 records. */
const MAX_PENDING = 14 * 56;
/** How many records can be made between two checks for room, and so have to be free. */
export const RESERVE = 2 * MAX_PENDING;
/** About a millisecond's results. */
const RESULTS_A_CHECK = 2048;

/** HashLife's recursion, which works out what the middle half of a node becomes. */
export class Future {
  /** How many results it has worked out. */
  work = 0;
  #nodes: Nodes;
  #records: Records;
  #baseCase: BaseCase;
  #step = 0;
  #parity = 0;
  /**
   * Added to a node's tag when the step is shorter than its width allows, to keep results apart.
   */
  #stepTag = 0;
  #shouldStop = () => false;
  /** A stack of the branches whose results the unfinished calls have asked for. */
  #pending = new Int32Array(MAX_PENDING);
  #depth = 0;

  constructor(nodes: Nodes, baseCase: BaseCase) {
    this.#nodes = nodes;
    this.#records = nodes.records;
    this.#baseCase = baseCase;
  }

  /**
   * The middle half of a node after 2^step generations, which is at most a quarter of its width.
   * UNKNOWN if it was stopped or ran out of records, but only after working out something new.
   * `parity` is 1 for a single generation under the odd law of a rule that alternates.
   */
  of(node: number, level: number, step: number, parity: number, shouldStop: () => boolean): number {
    this.#step = step;
    this.#parity = parity;
    this.#stepTag = step + 2 - parity;
    this.#shouldStop = shouldStop;
    this.abandon();
    const [nw, ne, sw, se] = [0, 1, 2, 3].map((quadrant) => this.#nodes.child(node, quadrant));
    try {
      const result = this.#advance(nw, ne, sw, se, level);
      this.abandon();
      return result;
    } catch (error) {
      if (error === INTERRUPTED) return UNKNOWN;
      throw error;
    }
  }

  /** The records to keep so that the next try can go straight to where this one was stopped. */
  unfinished(): number[] {
    const branches = [...this.#pending.subarray(0, this.#depth)];
    return branches.concat(branches.map((branch) => this.#records.words[branch << 3 | RESULT]));
  }

  abandon(): void {
    this.#depth = 0;
  }

  /** The result of the node of this level that has these children. */
  #advance(nw: number, ne: number, sw: number, se: number, level: number): number {
    const tag = this.#nodes.tag + (this.#step < level - 2 ? this.#stepTag : 0);
    return this.#resultOf(this.#records.branch(nw, ne, sw, se, tag), level);
  }

  #resultOf(branch: number, level: number): number {
    if (branch === 0) return 0;
    this.#pending[this.#depth++] = branch;
    this.#records.touch(branch);
    const known = this.#records.words[branch << 3 | RESULT];
    return known === UNKNOWN ? this.#workOut(branch, level) : known;
  }

  #workOut(branch: number, level: number): number {
    const records = this.#records;
    const { words } = records;
    const at = branch << 3;
    const depth = this.#depth;
    const nw = words[at];
    const ne = words[at + 1];
    const sw = words[at + 2];
    const se = words[at + 3];
    const result = level === LEAF_LEVEL + 1
      ? records.leaf(
        this.#baseCase(words, nw, ne, sw, se, 1 << Math.min(this.#step, 3), this.#parity),
      )
      : this.#combine(nw, ne, sw, se, level - 1);
    words[at + RESULT] = result;
    this.#depth = depth;
    if (records.room < RESERVE) throw INTERRUPTED;
    if (++this.work % RESULTS_A_CHECK === 0 && this.#shouldStop()) throw INTERRUPTED;
    return result;
  }

  /**
   * Four nodes of a level hold nine overlapping ones, whose middles make four more. A step as long
   * as the level allows spends half its time in the nine. A shorter one spends none there.
   *
   *     a b c d
   *     e f g h    r s t
   *     i j k l    u v w
   *     m n o p    x y z
   */
  #combine(nw: number, ne: number, sw: number, se: number, level: number): number {
    const nodes = this.#nodes;
    const { words } = this.#records;
    const b = words[nw << 3 | 1];
    const e = words[nw << 3 | 2];
    const f = words[nw << 3 | 3];
    const c = words[ne << 3];
    const g = words[ne << 3 | 2];
    const h = words[ne << 3 | 3];
    const i = words[sw << 3];
    const j = words[sw << 3 | 1];
    const n = words[sw << 3 | 3];
    const k = words[se << 3];
    const l = words[se << 3 | 1];
    const o = words[se << 3 | 2];
    let r;
    let s;
    let t;
    let u;
    let v;
    let w;
    let x;
    let y;
    let z;
    if (this.#step >= level - 1) {
      r = this.#resultOf(nw, level);
      s = this.#advance(b, c, f, g, level);
      t = this.#resultOf(ne, level);
      u = this.#advance(e, f, i, j, level);
      v = this.#advance(f, g, j, k, level);
      w = this.#advance(g, h, k, l, level);
      x = this.#resultOf(sw, level);
      y = this.#advance(j, k, n, o, level);
      z = this.#resultOf(se, level);
    } else {
      r = nodes.middle(words[nw << 3], b, e, f, level - 1);
      s = nodes.middle(b, c, f, g, level - 1);
      t = nodes.middle(c, words[ne << 3 | 1], g, h, level - 1);
      u = nodes.middle(e, f, i, j, level - 1);
      v = nodes.middle(f, g, j, k, level - 1);
      w = nodes.middle(g, h, k, l, level - 1);
      x = nodes.middle(i, j, words[sw << 3 | 2], n, level - 1);
      y = nodes.middle(j, k, n, o, level - 1);
      z = nodes.middle(k, l, o, words[se << 3 | 3], level - 1);
    }
    return nodes.join(
      this.#advance(r, s, u, v, level),
      this.#advance(s, t, v, w, level),
      this.#advance(u, v, x, y, level),
      this.#advance(v, w, y, z, level),
    );
  }
}

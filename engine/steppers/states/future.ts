/** Works out the middle half of a node, some generations later, and remembers it in the node. */
import type { Transition } from "../../rules/law.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import { type Nodes, RESULT, RESULT_STEP, WORDS } from "./nodes.ts";

/** Results between two looks at the clock. Under a large rule table, each can take 0.1 ms. */
const RESULTS_A_CHECK = 128;

/** Time is up. The results so far are kept, so the next try finds its way back quickly. */
export class Interrupted extends Error {}

export class Future {
  /** The results that have been worked out. */
  work = 0;
  shouldStop: () => boolean = () => false;
  readonly #nodes: Nodes;
  readonly #transition: Transition;
  readonly #cells = new Uint8Array(16);
  readonly #block = new Uint8Array(9);

  constructor(nodes: Nodes, transition: Transition) {
    this.#nodes = nodes;
    this.#transition = transition;
  }

  /** The middle half after 2^step generations, or after a quarter of the node's width if fewer. */
  of(node: number, level: number, step: number): number {
    if (node === 0) return 0;
    const nodes = this.#nodes;
    const at = WORDS * node;
    const ownStep = step < level - 2 ? step : level - 2;
    if (nodes.words[at + RESULT_STEP] === ownStep + 1) return nodes.words[at + RESULT];
    const result = level === 2 ? this.#ofCells(at) : this.#ofNodes(at, level, ownStep);
    nodes.words[at + RESULT] = result;
    nodes.words[at + RESULT_STEP] = ownStep + 1;
    if (++this.work % RESULTS_A_CHECK === 0) this.#check();
    return result;
  }

  #check(): void {
    checkTimeLimit();
    if (this.shouldStop()) throw new Interrupted();
  }

  /**
   * Advances nine overlapping nodes of half the width, and then the four that their results make.
   */
  #ofNodes(at: number, level: number, step: number): number {
    const nodes = this.#nodes;
    const { words } = nodes;
    const half = level - 1;
    const nw = words[at];
    const ne = words[at + 1];
    const sw = words[at + 2];
    const se = words[at + 3];
    const r0 = this.of(nw, half, step);
    const r1 = this.of(this.#between(half, nw, ne), half, step);
    const r2 = this.of(ne, half, step);
    const r3 = this.of(this.#below(half, nw, sw), half, step);
    const r4 = this.of(this.#amid(half, nw, ne, sw, se), half, step);
    const r5 = this.of(this.#below(half, ne, se), half, step);
    const r6 = this.of(sw, half, step);
    const r7 = this.of(this.#between(half, sw, se), half, step);
    const r8 = this.of(se, half, step);
    return nodes.join(
      half,
      this.#quarter(half, step, r0, r1, r3, r4),
      this.#quarter(half, step, r1, r2, r4, r5),
      this.#quarter(half, step, r3, r4, r6, r7),
      this.#quarter(half, step, r4, r5, r7, r8),
    );
  }

  /** The nine results have taken the whole step, unless it is the longest that the node allows. */
  #quarter(half: number, step: number, nw: number, ne: number, sw: number, se: number): number {
    if (step < half - 1) return this.#amid(half - 1, nw, ne, sw, se);
    return this.of(this.#nodes.join(half, nw, ne, sw, se), half, step);
  }

  #between(level: number, west: number, east: number): number {
    const { words } = this.#nodes;
    const w = WORDS * west;
    const e = WORDS * east;
    return this.#nodes.join(level, words[w + 1], words[e], words[w + 3], words[e + 2]);
  }

  #below(level: number, north: number, south: number): number {
    const { words } = this.#nodes;
    const n = WORDS * north;
    const s = WORDS * south;
    return this.#nodes.join(level, words[n + 2], words[n + 3], words[s], words[s + 1]);
  }

  #amid(level: number, nw: number, ne: number, sw: number, se: number): number {
    const nodes = this.#nodes;
    return nodes.join(
      level,
      nodes.child(nw, 3, level),
      nodes.child(ne, 2, level),
      nodes.child(sw, 1, level),
      nodes.child(se, 0, level),
    );
  }

  /** The middle four of sixteen cells, one generation on. */
  #ofCells(at: number): number {
    const { words } = this.#nodes;
    const cells = this.#cells;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const word = words[at + quadrant];
      const corner = 2 * (quadrant & 1) + 8 * (quadrant >> 1);
      cells[corner] = word;
      cells[corner + 1] = word >> 8;
      cells[corner + 4] = word >> 16;
      cells[corner + 5] = word >> 24;
    }
    return this.#next(0) | this.#next(1) << 8 | this.#next(4) << 16 | this.#next(5) << 24;
  }

  #next(corner: number): number {
    const cells = this.#cells;
    const block = this.#block;
    for (let row = 0; row < 3; row++) {
      for (let i = 0; i < 3; i++) block[3 * row + i] = cells[corner + 4 * row + i];
    }
    return this.#transition(block);
  }
}

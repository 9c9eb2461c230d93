/**
 * The quadtree of one board with many states. A node of level n is 2^n cells wide, and 0 is empty
 * space of any level. At level 0 a node is a state, and at level 1 four states in the bytes of a
 * word. From level 2 on it is the number of a record, which equal nodes share.
 */
import { discard, doubled } from "../../cells/arrays.ts";
import { mix, SALT } from "../../cells/interner.ts";
import { MAX_STATE_NODES } from "../../limits.ts";
import { mayGrow } from "../spare_memory.ts";

/** The words of a record, after its four children. */
const LEVEL = 4;
const HASH = 5;
/** The words for a node's result, and for that result's step plus one, or 0 while it has none. */
export const RESULT = 6;
export const RESULT_STEP = 7;
export const WORDS = 8;

/** The hash table has so many slots for each record that there is room for. */
const SLOTS = 2;
export const BYTES_A_NODE = 4 * (WORDS + SLOTS);
/** A slot has a record's number below the top bits of its hash, which rule out most wrong ones. */
const NUMBER_MASK = MAX_STATE_NODES - 1;

const FIRST_CAPACITY = 1024;

/** There is no room for another record until some are collected. */
export class Full extends Error {}

export class Nodes {
  /** Replaced when it grows. */
  words: Int32Array = new Int32Array(WORDS * FIRST_CAPACITY);
  count = 1;
  /** Whether it grows even if the process has no memory to spare. */
  mustGrow = true;
  #slots = new Int32Array(SLOTS * FIRST_CAPACITY);

  constructor(readonly limit: number) {}

  get bytes(): number {
    return this.words.byteLength + this.#slots.byteLength;
  }

  /** Quadrants are numbered in reading order. `level` is the node's own. */
  child(node: number, quadrant: number, level: number): number {
    return level === 1 ? node >>> 8 * quadrant & 255 : this.words[WORDS * node + quadrant];
  }

  join(level: number, nw: number, ne: number, sw: number, se: number): number {
    if (level === 1) return nw | ne << 8 | sw << 16 | se << 24;
    if ((nw | ne | sw | se) === 0) return 0;
    const { words } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = hashOf(nw, ne, sw, se);
    for (let i = hash & mask; slots[i] !== 0; i = i + 1 & mask) {
      if ((slots[i] ^ hash) & ~NUMBER_MASK) continue;
      const node = slots[i] & NUMBER_MASK;
      const at = WORDS * node;
      const isEqual = words[at] === nw && words[at + 1] === ne && words[at + 2] === sw &&
        words[at + 3] === se && words[at + LEVEL] === level;
      if (isEqual) return node;
    }
    return this.#add(level, nw, ne, sw, se);
  }

  joinOf(level: number, childAt: (quadrant: number) => number): number {
    return this.join(level, childAt(0), childAt(1), childAt(2), childAt(3));
  }

  /** Forgets all results, and the records that the root does not reach. Gives the new root. */
  collect(root: number): number {
    const { words, count } = this;
    // Children come before their parents, so one pass down finds them and one pass up moves them.
    const moved = new Int32Array(count);
    moved[root] = 1;
    for (let node = root; node > 0; node--) {
      if (!moved[node] || words[WORDS * node + LEVEL] === 2) continue;
      for (let i = 0; i < 4; i++) moved[words[WORDS * node + i]] = 1;
    }
    moved[0] = 0;
    this.#slots.fill(0);
    this.count = 1;
    for (let node = 1; node <= root; node++) {
      if (!moved[node]) continue;
      const level = words[WORDS * node + LEVEL];
      const child = (i: number) =>
        level === 2 ? words[WORDS * node + i] : moved[words[WORDS * node + i]];
      moved[node] = this.#add(level, child(0), child(1), child(2), child(3));
    }
    const newRoot = moved[root];
    discard(moved);
    return newRoot;
  }

  release(): void {
    discard(this.words);
    discard(this.#slots);
  }

  #add(level: number, nw: number, ne: number, sw: number, se: number): number {
    if (this.count >= this.limit) throw new Full();
    if (WORDS * this.count === this.words.length) this.#grow();
    const { words } = this;
    const at = WORDS * this.count;
    words[at] = nw;
    words[at + 1] = ne;
    words[at + 2] = sw;
    words[at + 3] = se;
    words[at + LEVEL] = level;
    words[at + HASH] = hashOf(nw, ne, sw, se);
    words[at + RESULT_STEP] = 0;
    this.#index(this.count);
    return this.count++;
  }

  #index(node: number): void {
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = this.words[WORDS * node + HASH];
    let i = hash & mask;
    while (slots[i] !== 0) i = i + 1 & mask;
    slots[i] = hash & ~NUMBER_MASK | node;
  }

  #grow(): void {
    if (!this.mustGrow && !mayGrow(this.bytes, 2 * this.bytes)) throw new Full();
    this.words = doubled(this.words);
    discard(this.#slots);
    this.#slots = new Int32Array(SLOTS * this.words.length / WORDS);
    for (let node = 1; node < this.count; node++) this.#index(node);
  }
}

function hashOf(nw: number, ne: number, sw: number, se: number): number {
  return mix(mix(mix(mix(SALT, nw), ne), sw), se);
}

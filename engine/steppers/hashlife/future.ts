/**
 * HashLife's recursion, which works out what the middle half of a branch becomes.
 *
 * A branch has 16 grandchildren, which make nine overlapping nodes, such as s from b, c, f and g.
 * The middles of those nine make four more nodes, whose results are the quarters of the answer.
 *
 *     a b c d
 *     e f g h    r s t
 *     i j k l    u v w
 *     m n o p    x y z
 *
 * A step as long as the level allows spends half its time in the nine, whose middles are then their
 * results. A shorter step spends none there.
 *
 * Each stage is done for a batch of branches at once. Their records lie all over the memory, and
 * the CPU can then wait for many of them at the same time.
 */
import { checkTimeLimit } from "../../time_limit.ts";
import { BATCH, MOST_NODES, RESULT, UNKNOWN, USED } from "./layout.ts";
import type { BaseCase, Leaves } from "./leaves.ts";
import type { Nodes } from "./nodes.ts";
import { Full, type Records } from "./records.ts";

/** Thrown out of the recursion, which then needs no test after each call. */
const INTERRUPTED = Symbol();
/** The result of a branch that is in a batch, so that it is not put in twice. */
const WAITING = -2;
const LEVELS = 56;
/** The most records that one branch of a batch makes on the way down: 14 at each level. */
const DESCENT = 14 * LEVELS;
/** Batches are kept so small that no more than this share of the records is held back for them. */
const RESERVED_SHARE = 1 / 4;
/** A fraction of a millisecond's results. */
const RESULTS_A_CHECK = 1024;

/**
 * For each level: the batch of branches, the nine and the four nodes that each of them needs, and
 * how many entries of those lists are in use.
 */
const LISTS = Array.from({ length: LEVELS }, () => ({
  batch: new Int32Array(BATCH),
  nine: new Int32Array(MOST_NODES),
  four: new Int32Array(4 * BATCH),
  inUse: { batch: 0, nine: 0, four: 0 },
}));

export class Future {
  /** How many results it has worked out. */
  work = 0;
  /** The records to keep so that the next try can go straight to where the last was stopped. */
  unfinished: number[] = [];
  readonly #records: Records;
  readonly #tag: number;
  readonly #leafLevel: number;
  readonly #baseCase: BaseCase;
  #step = 0;
  #parity = 0;
  /** The `#batchSize` of this try. */
  #batchLimit = 0;
  #shouldStop = () => false;
  /** The `work` at which it next looks at the clock. */
  #checkAt = 0;

  constructor({ records, tag }: Nodes, leaves: Leaves) {
    this.#records = records;
    this.#tag = tag;
    this.#leafLevel = leaves.level;
    this.#baseCase = leaves.baseCase(records.memory, tag, () => this.#checkAt = 0);
  }

  /** The room that a try needs: for its batches, and for widening a root. */
  get reserve(): number {
    return DESCENT * (this.#batchSize + 1);
  }

  /**
   * It must not depend on the room that is left. A try has to form the same batches as the last, or
   * a collection could take what that one had worked out, again and again.
   */
  get #batchSize(): number {
    const { length } = this.#records.statuses;
    return Math.min(BATCH, Math.max(1, Math.floor(RESERVED_SHARE * length / DESCENT)));
  }

  /**
   * The middle half of a node after 2^step generations, which is at most a quarter of its width.
   * UNKNOWN if it was stopped or ran out of records, but only after working out something new.
   * `parity` is 1 for a single generation under the odd law of a rule that alternates.
   */
  of(node: number, level: number, step: number, parity: number, shouldStop: () => boolean): number {
    const records = this.#records;
    this.#batchLimit = this.#batchSize;
    if (records.room < DESCENT * this.#batchLimit) throw new Full();
    this.#step = step;
    this.#parity = parity;
    this.#shouldStop = shouldStop;
    this.#checkAt = this.work + RESULTS_A_CHECK;
    this.unfinished = [];
    const [nw, ne, sw, se] = records.words.subarray(node << 3, node + 1 << 3);
    const top = Int32Array.of(records.branch(nw, ne, sw, se, this.#tagAt(level)));
    try {
      this.#advance(top, 1, level);
      return records.words[top[0] << 3 | RESULT];
    } catch (error) {
      this.#breakOff(top[0]);
      if (error === INTERRUPTED) return UNKNOWN;
      throw error;
    }
  }

  /** A branch that is too wide for the step has the step in its tag, to keep results apart. */
  #tagAt(level: number): number {
    return this.#tag + (this.#step < level - 2 ? this.#step + 2 - this.#parity : 0);
  }

  /** Sees to it that the first `count` of these branches have their results. */
  #advance(branches: Int32Array, count: number, level: number): void {
    const records = this.#records;
    const { words } = records;
    const { batch } = LISTS[level];
    const limit = this.#batchLimit;
    for (let i = 0; i < count;) {
      const { now } = records;
      let size = 0;
      for (; i < count && size < limit; i++) {
        const at = branches[i] << 3;
        // This takes no `if`, whose outcome the CPU could not predict. Record 0 stays all zeros.
        const isNew = +(words[at | RESULT] === UNKNOWN);
        words[at | RESULT] += isNew * (WAITING - UNKNOWN);
        words[at | USED] = now * +(at !== 0);
        batch[size] = branches[i];
        size += isNew;
      }
      if (size > 0) this.#workOut(size, level);
    }
  }

  #workOut(size: number, level: number): void {
    const records = this.#records;
    const { words, children, found } = records;
    const { batch, inUse } = LISTS[level];
    inUse.batch = size;
    if (level === this.#leafLevel + 1) {
      copyChildren(words, batch, size, children);
      this.#baseCase.step(size, this.#step, this.#parity);
      records.table.findLeaves(0, size);
    } else {
      this.#findNine(size, level);
      this.#findFour(size, level);
      records.table.findBranches(0, size, this.#tag);
    }
    for (let i = 0; i < size; i++) words[batch[i] << 3 | RESULT] = found[i];
    inUse.batch = inUse.nine = inUse.four = 0;
    this.work += size;
    if (records.room < DESCENT * this.#batchLimit) throw INTERRUPTED;
    if (this.work < this.#checkAt) return;
    this.#checkAt = this.work + RESULTS_A_CHECK;
    checkTimeLimit();
    if (this.#shouldStop()) throw INTERRUPTED;
  }

  /**
   * Leaves the middles of the nine in `found`: all the corners r, t, x, z, then all s, u, v, w, y.
   */
  #findNine(size: number, level: number): void {
    const { words, children, found, table } = this.#records;
    const { batch, nine, inUse } = LISTS[level];
    const [corners, all] = [4 * size, 9 * size];
    copyChildren(words, batch, size, nine);
    copyChildren(words, nine, corners, children);
    for (let from = 0, to = 4 * corners; to < 4 * all; from += 16, to += 20) {
      for (let i = 0; i < 20; i++) children[to + i] = children[from + BETWEEN[i]];
    }
    if (this.#step >= level - 2) {
      table.findBranches(corners, all, this.#tag);
      for (let i = corners; i < all; i++) nine[i] = found[i];
      inUse.nine = all;
      this.#advance(nine, all, level - 1);
      for (let i = 0; i < all; i++) found[i] = words[nine[i] << 3 | RESULT];
    } else if (level - 2 === this.#leafLevel) {
      this.#baseCase.middle(all);
      table.findLeaves(0, all);
    } else {
      for (let i = 0; i < 4 * all; i++) children[i] = words[children[i] << 3 | 3 - (i & 3)];
      table.findBranches(0, all, this.#tag);
    }
  }

  /** Leaves the results of the four in `children`. */
  #findFour(size: number, level: number): void {
    const { words, children, found, table } = this.#records;
    const { four, inUse } = LISTS[level];
    for (let i = 0; i < size; i++) {
      const [corner, between, to] = [4 * i, 4 * size + 5 * i, 16 * i];
      children[to] = found[corner];
      children[to + 5] = found[corner + 1];
      children[to + 10] = found[corner + 2];
      children[to + 15] = found[corner + 3];
      children[to + 1] = children[to + 4] = found[between];
      children[to + 2] = children[to + 8] = found[between + 1];
      const centre = found[between + 2];
      children[to + 3] =
        children[to + 6] =
        children[to + 9] =
        children[to + 12] =
          centre;
      children[to + 7] = children[to + 13] = found[between + 3];
      children[to + 11] = children[to + 14] = found[between + 4];
    }
    table.findBranches(0, 4 * size, this.#tagAt(level - 1));
    for (let i = 0; i < 4 * size; i++) four[i] = found[i];
    inUse.four = 4 * size;
    this.#advance(four, 4 * size, level - 1);
    for (let i = 0; i < 4 * size; i++) children[i] = words[four[i] << 3 | RESULT];
  }

  /** Notes what the unfinished batches had asked for, and lets their branches be asked again. */
  #breakOff(top: number): void {
    const { words } = this.#records;
    const asked = [top];
    for (const { batch, nine, four, inUse } of LISTS) {
      for (let i = 0; i < inUse.batch; i++) words[batch[i] << 3 | RESULT] = UNKNOWN;
      asked.push(...nine.subarray(0, inUse.nine), ...four.subarray(0, inUse.four));
      inUse.batch = inUse.nine = inUse.four = 0;
    }
    this.unfinished = asked.concat(asked.map((branch) => words[branch << 3 | RESULT]));
  }
}

/**
 * The children of s, u, v, w and y, among the grandchildren as they are listed: abef cdgh ijmn
 * klop.
 */
const BETWEEN = Uint8Array.from(
  "bcfg efij fgjk ghkl jkno".replaceAll(" ", ""),
  (letter) => "abefcdghijmnklop".indexOf(letter),
);

function copyChildren(
  words: Int32Array,
  branches: Int32Array,
  count: number,
  to: Int32Array,
): void {
  for (let i = 0; i < count; i++) {
    const at = branches[i] << 3;
    to[4 * i] = words[at];
    to[4 * i + 1] = words[at + 1];
    to[4 * i + 2] = words[at + 2];
    to[4 * i + 3] = words[at + 3];
  }
}

/**
 * The memory of HashLife: records of eight words, each stored once and found through a hash table.
 * A record is known by its number, which never changes. Record 0 is all zeros.
 *
 * - A leaf is 16 by 16 cells. Word i holds row i of its four quadrants, a byte for each.
 * - A branch is four children, a tag, and a result. It is found by its children and its tag.
 */
import { mix, SALT } from "../../cells/interner.ts";
import { mayGrow } from "../spare_memory.ts";

export const RECORD_WORDS = 8;
export const TAG = 4;
export const RESULT = 5;
export const UNKNOWN = -1;

/** A record's status. A branch has STALE or more: the later its last use, the higher. */
const FREE = 0;
export const LEAF = 1;
export const STALE = 2;
export const EPOCHS = 16;

/** A record's words, its status, and its flag during a collection. */
const RECORD_BYTES = 4 * RECORD_WORDS + 2;
/**
 * A slot holds a record's number above a bit for leaves and eight bits of its hash. These spare a
 * search nearly every visit to a wrong record, each of which would miss the processor's cache.
 */
const CHECK_BITS = 9;
const CHECK = 511;
const LEAF_BIT = 256;
/** How full the hash table may get. A smaller one keeps more of its slots in the CPU's cache. */
const MAX_LOAD = 3 / 4;
const FIRST_SLOTS = 2 ** 15;
/** Growing copies the records, but leaves the new room untouched, so memory stays in budget. */
const GROWTH = 4;

export class Records {
  /** The most records that the budget allows. */
  readonly limit: number;
  /** Replaced by `grow`. */
  words: Int32Array<ArrayBuffer> = new Int32Array(RECORD_WORDS);
  statuses: Uint8Array<ArrayBuffer> = Uint8Array.of(LEAF);
  /** How many more records fit. Callers see to it that there is room. */
  room = 0;
  #slots = new Int32Array(0);
  #mostSlots: number;
  #slotShift = 0;
  /** No record before this one is free. It only rises until a collection, so it is also a clock. */
  #cursor = 0;
  #epochShift: number;

  constructor(budget: number) {
    const slots = this.#mostSlots = 2 ** Math.floor(Math.log2(budget / 32));
    this.limit = Math.floor(Math.min((budget - 4 * slots) / RECORD_BYTES, MAX_LOAD * slots));
    this.#epochShift = Math.ceil(Math.log2(this.limit / EPOCHS));
    this.grow(true);
  }

  /** The memory that it takes once it is full. */
  get bytes(): number {
    return this.#bytesWith(this.#slots.length);
  }

  branch(nw: number, ne: number, sw: number, se: number, tag: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const words = this.words;
    const slots = this.#slots;
    const hash = hashBranch(nw, ne, sw, se, tag);
    let slot = hash >>> this.#slotShift;
    for (let entry; (entry = slots[slot]) !== 0; slot = slot + 1 & slots.length - 1) {
      if ((entry & CHECK) !== (hash & CHECK)) continue;
      const record = entry >>> CHECK_BITS;
      const at = record << 3;
      const differs = words[at] ^ nw | words[at + 1] ^ ne | words[at + 2] ^ sw | words[at + 3] ^ se;
      if (differs === 0 && words[at + TAG] === tag) return record;
    }
    const record = this.#add(slot, hash, STALE);
    const at = record << 3;
    words[at] = nw;
    words[at + 1] = ne;
    words[at + 2] = sw;
    words[at + 3] = se;
    words[at + TAG] = tag;
    words[at + RESULT] = UNKNOWN;
    return record;
  }

  /** The leaf with the first eight words of `cells`. */
  leaf(cells: Int32Array): number {
    const a = cells[0];
    const b = cells[1];
    const c = cells[2];
    const d = cells[3];
    const e = cells[4];
    const f = cells[5];
    const g = cells[6];
    const h = cells[7];
    if ((a | b | c | d | e | f | g | h) === 0) return 0;
    const words = this.words;
    const slots = this.#slots;
    const hash = hashLeaf(cells, 0);
    let slot = hash >>> this.#slotShift;
    for (let entry; (entry = slots[slot]) !== 0; slot = slot + 1 & slots.length - 1) {
      if ((entry & CHECK) !== (hash & CHECK)) continue;
      const record = entry >>> CHECK_BITS;
      const at = record << 3;
      const differs = words[at] ^ a | words[at + 1] ^ b | words[at + 2] ^ c | words[at + 3] ^ d |
        words[at + 4] ^ e | words[at + 5] ^ f | words[at + 6] ^ g | words[at + 7] ^ h;
      if (differs === 0) return record;
    }
    const record = this.#add(slot, hash, LEAF);
    for (let i = 0; i < RECORD_WORDS; i++) words[record << 3 | i] = cells[i];
    return record;
  }

  /** Notes that a branch's result is in use. */
  touch(branch: number): void {
    this.statuses[branch] = STALE + 1 + (this.#cursor >> this.#epochShift);
  }

  /**
   * Makes room for more records, and says whether the budget allowed that. Unless the room
   * `isNeeded`, it takes only memory that the process can spare.
   */
  grow(isNeeded: boolean): boolean {
    const old = this.#slots.length;
    if (old === this.#mostSlots) return false;
    let slots = this.#mostSlots;
    while (slots / GROWTH > Math.max(old, FIRST_SLOTS / 2)) slots /= GROWTH;
    const least = isNeeded ? 2 * old : old;
    while (slots > least && !mayGrow(this.bytes, this.#bytesWith(slots))) slots /= 2;
    if (slots === old) return false;
    const capacity = Math.floor(this.limit * slots / this.#mostSlots);
    this.words = new Int32Array(this.words.buffer.transfer(4 * RECORD_WORDS * capacity));
    this.statuses = new Uint8Array(this.statuses.buffer.transfer(capacity));
    this.#slots = new Int32Array(slots);
    this.#slotShift = 32 - Math.log2(slots);
    this.#index();
    return true;
  }

  /** Frees the records that are not kept, and forgets the results that were among them. */
  sweep(kept: Uint8Array): void {
    const { words, statuses } = this;
    for (let record = 1; record < statuses.length; record++) {
      if (kept[record] === 0) statuses[record] = FREE;
      else if (statuses[record] !== LEAF) {
        statuses[record] = STALE;
        const result = words[record << 3 | RESULT];
        if (result > 0 && kept[result] === 0) words[record << 3 | RESULT] = UNKNOWN;
      }
    }
    this.#cursor = 0;
    this.#slots.fill(0);
    this.#index();
  }

  /** Gives the memory back now. An idle thread might never collect its garbage. */
  release(): void {
    for (const array of [this.words, this.statuses, this.#slots]) array.buffer.transfer(0);
  }

  #bytesWith(slots: number): number {
    return (RECORD_BYTES * this.limit / this.#mostSlots + 4) * slots;
  }

  #add(slot: number, hash: number, status: number): number {
    const statuses = this.statuses;
    let record = this.#cursor;
    while (statuses[record] !== FREE) record++;
    statuses[record] = status;
    this.#slots[slot] = record << CHECK_BITS | hash & CHECK;
    this.#cursor = record + 1;
    this.room--;
    return record;
  }

  /** Enters every record in the hash table, which must be empty. */
  #index(): void {
    const { words, statuses } = this;
    const slots = this.#slots;
    const shift = this.#slotShift;
    let room = 0;
    for (let record = 1; record < statuses.length; record++) {
      if (statuses[record] === FREE) {
        room++;
        continue;
      }
      const at = record << 3;
      const hash = statuses[record] === LEAF
        ? hashLeaf(words, at)
        : hashBranch(words[at], words[at + 1], words[at + 2], words[at + 3], words[at + TAG]);
      let slot = hash >>> shift;
      while (slots[slot] !== 0) slot = slot + 1 & slots.length - 1;
      slots[slot] = record << CHECK_BITS | hash & CHECK;
    }
    this.room = room;
  }
}

function hashBranch(nw: number, ne: number, sw: number, se: number, tag: number): number {
  const sum = Math.imul(nw, 0x2c1b3c6d) + Math.imul(ne, 0x297a2d39) + Math.imul(sw, 0x1b873593) +
    Math.imul(se, 0x3c6ef35f) + tag;
  return mix(SALT, sum) & ~LEAF_BIT;
}

function hashLeaf(words: Int32Array, at: number): number {
  let hash = SALT;
  for (let i = 0; i < RECORD_WORDS; i++) hash = mix(hash, words[at + i]);
  return hash | LEAF_BIT;
}

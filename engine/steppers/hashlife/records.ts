/** The records in HashLife's memory: making them, growing to hold more, and freeing them. */
import { putFour } from "../../cells/arrays.ts";
import { compileModule, instantiate } from "../kernel.ts";
import { mayGrow } from "../spare_memory.ts";
import { PAGE_BYTES } from "../wat.ts";
import { HASH_TABLE, type HashTable } from "./hash_table.ts";
import { BRANCH, CELLS, CHILDREN, FOUND, FREE, LEAF, MOST_NODES, RECORD_WORDS } from "./layout.ts";
import { RECORDS, RESULT, UNKNOWN, USED, VARIABLES } from "./layout.ts";

/** A record's words, its status, and its flag during a collection. */
const RECORD_BYTES = 4 * RECORD_WORDS + 2;
/** How full the hash table may get. A smaller one keeps more of its slots in the CPU's cache. */
const MAX_LOAD = 3 / 4;
const FIRST_SLOTS = 2 ** 15;
/** Growing enters every record in a new hash table, so it is done in few and large steps. */
const GROWTH = 4;
const NO_WORDS = new Int32Array(0);

let module: WebAssembly.Module | undefined;

/** There is no room for another record. */
export class Full extends Error {}

export class Records {
  /** The most records that the budget allows. */
  readonly limit: number;
  readonly memory = new WebAssembly.Memory({ initial: Math.ceil(RECORDS / PAGE_BYTES) });
  readonly table: HashTable;
  /** How often records have been freed. */
  sweeps = 0;

  // Views of the memory, as layout.ts describes it. `grow` replaces them.
  children: Int32Array = NO_WORDS;
  found: Int32Array = NO_WORDS;
  words: Int32Array = NO_WORDS;
  statuses: Uint8Array = Uint8Array.of(LEAF);
  #variables: Int32Array = NO_WORDS;
  #cells: Int32Array = NO_WORDS;
  #slots: Int32Array = NO_WORDS;
  #mostSlots: number;

  constructor(budget: number) {
    this.table = instantiate(module ??= compileModule(HASH_TABLE), { memory: this.memory });
    const slots = this.#mostSlots = 2 ** Math.floor(Math.log2(budget / 32));
    this.limit = Math.floor(Math.min((budget - 4 * slots) / RECORD_BYTES, MAX_LOAD * slots));
    this.grow(true);
  }

  /** The memory that it takes once it is full. */
  get bytes(): number {
    return this.#bytesWith(this.#slots.length);
  }

  get hasGrown(): boolean {
    return this.#slots.length >= GROWTH * FIRST_SLOTS;
  }

  /** How many more records fit. */
  get room(): number {
    return this.#variables[VARIABLES.room];
  }

  /** A clock that rises as records are made, and starts again after each collection. */
  get now(): number {
    return this.#variables[VARIABLES.cursor];
  }

  branch(nw: number, ne: number, sw: number, se: number, tag: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    if (this.room === 0) throw new Full();
    putFour(this.children, 0, nw, ne, sw, se);
    this.table.findBranches(0, 1, tag);
    return this.found[0];
  }

  /** The leaf with the first eight words of `cells`. */
  leaf(cells: Int32Array): number {
    if (this.room === 0) throw new Full();
    for (let i = 0; i < RECORD_WORDS; i++) this.#cells[i] = cells[i];
    this.table.findLeaves(0, 1);
    return this.found[0];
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
    const end = this.statuses.length;
    this.#layOut(Math.floor(this.limit * slots / this.#mostSlots), slots);
    this.#index(end);
    return true;
  }

  /** Frees the records that are not kept, and forgets the results that were among them. */
  sweep(kept: Uint8Array): void {
    const { words, statuses } = this;
    this.sweeps++;
    for (let record = 1; record < statuses.length; record++) {
      if (kept[record] === 0) statuses[record] = FREE;
      else if (statuses[record] === BRANCH) {
        words[record << 3 | USED] = 0;
        const result = words[record << 3 | RESULT];
        if (result > 0 && kept[result] === 0) words[record << 3 | RESULT] = UNKNOWN;
      }
    }
    this.#variables[VARIABLES.cursor] = 0;
    this.#slots.fill(0);
    this.#index(statuses.length);
  }

  #bytesWith(slots: number): number {
    return (RECORD_BYTES * this.limit / this.#mostSlots + 4) * slots;
  }

  /** The records stay where they are, and grow over the old statuses and the old hash table. */
  #layOut(capacity: number, slots: number): void {
    const statuses = this.statuses.slice();
    const statusesAt = RECORDS + 4 * RECORD_WORDS * capacity;
    const slotsAt = statusesAt + 4 * Math.ceil(capacity / 4);
    // A search looks at four slots at once, even from the last.
    const missing = slotsAt + 4 * (slots + 3) - this.memory.buffer.byteLength;
    this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    const { buffer } = this.memory;
    this.#variables = new Int32Array(buffer, 0, CHILDREN / 4);
    this.children = new Int32Array(buffer, CHILDREN, 4 * MOST_NODES);
    this.#cells = new Int32Array(buffer, CELLS, RECORD_WORDS);
    this.found = new Int32Array(buffer, FOUND, MOST_NODES);
    this.words = new Int32Array(buffer, RECORDS, RECORD_WORDS * capacity);
    this.statuses = new Uint8Array(buffer, statusesAt, capacity);
    this.statuses.set(statuses);
    this.#slots = new Int32Array(buffer, slotsAt, slots);
    this.#variables[VARIABLES.statuses] = statusesAt;
    this.#variables[VARIABLES.slots] = slotsAt;
    this.#variables[VARIABLES.slotShift] = 32 - Math.log2(slots);
  }

  /** Enters the records before `end` in the hash table, which must be empty. The rest are free. */
  #index(end: number): void {
    let room = this.statuses.length - 1;
    for (let first = 1; first < end; first += MOST_NODES) {
      room -= this.table.index(first, Math.min(MOST_NODES, end - first));
    }
    this.#variables[VARIABLES.room] = room;
  }
}

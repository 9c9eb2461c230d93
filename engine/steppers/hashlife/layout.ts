/**
 * HashLife's memory, which TypeScript and WebAssembly share. It has a fixed part, then the records,
 * then a status for each record, and last the hash table through which records are found.
 *
 * A record is eight words, and is known by its number. Record 0 is all zeros.
 *
 * - A leaf is a small square of cells. The two leaves.ts, in two_states/ and many_states/, say how
 *   they are laid out.
 * - A branch is four children, a tag, a result, and the time at which that was last used. It is
 *   found by its children and its tag.
 */
import { get, int, set } from "../wat.ts";

export const RECORD_WORDS = 8;
export const TAG = 4;
export const RESULT = 5;
export const USED = 6;
export const UNKNOWN = -1;

/** A record's status. */
export const FREE = 0;
export const LEAF = 1;
export const BRANCH = 2;

/** The most branches whose results are worked out together, and the most nodes that they need. */
export const BATCH = 64;
export const MOST_NODES = 9 * BATCH;

/** The word of each variable that both languages use. */
export const VARIABLES = {
  /** The byte addresses of the statuses and of the hash table. */
  statuses: 0,
  slots: 1,
  /** A hash is shifted right by this to give a slot. */
  slotShift: 2,
  /** No record before this one is free. It only rises until a collection, so it is also a clock. */
  cursor: 3,
  /** How many more records fit. */
  room: 4,
  /** Takes values that are loaded only to bring them into the CPU's cache. */
  ignored: 5,
};

// The byte addresses of the fixed part. The first four are lists, with an entry for each node.
/** The four children of each. */
export const CHILDREN = 64;
/** The words of each, if they are leaves. */
export const CELLS = CHILDREN + 16 * MOST_NODES;
export const HASHES = CELLS + 4 * RECORD_WORDS * MOST_NODES;
/** The record that was found for each. */
export const FOUND = HASHES + 4 * MOST_NODES;
/** For many_states/base_case.ts: its grids of cells, and the next states of recent blocks. */
export const GRIDS = FOUND + 4 * MOST_NODES;
export const BLOCK_CACHE = GRIDS + 256;
export const BLOCK_CACHE_BITS = 14;
export const RECORDS = BLOCK_CACHE + 16 * 2 ** BLOCK_CACHE_BITS;

type Variable = keyof typeof VARIABLES;

// WebAssembly text that reads or writes a variable, a part of a record, or an entry of a list.
export const read = (name: Variable): string => `(i32.load ${int(4 * VARIABLES[name])})`;
export const write = (name: Variable, value: string): string =>
  `(i32.store ${int(4 * VARIABLES[name])} ${value})`;

export const inRecord = (record: string, word: number): string =>
  `offset=${RECORDS + 4 * word} (i32.shl ${record} ${int(5)})`;
export const wordOf = (record: string, word: number): string =>
  `(i32.load ${inRecord(record, word)})`;
export const vectorOf = (record: string, i: number): string =>
  `(v128.load ${inRecord(record, 4 * i)})`;

/** The address of a word in entry `$i` of a list whose entries have so many words. */
export const inList = (list: number, words: number, word = 0): string =>
  `offset=${list + 4 * word} (i32.mul (local.get $i) ${int(4 * words)})`;

/**
 * Brings what `load` reads into the CPU's cache, for each entry that a loop visits. WebAssembly has
 * no instruction for that. But in a loop this short, the CPU starts dozens of loads at once.
 */
export function prefetch(each: (body: string) => string, load: string): string {
  return each(set("fetched", `(i32.or ${get("fetched")} ${load})`)) +
    write("ignored", get("fetched"));
}

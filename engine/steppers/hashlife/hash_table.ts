/**
 * The WebAssembly that finds records by their words, and adds those that are new. Callers see to it
 * that there is room.
 *
 * A slot of the table holds a record's number above a bit for leaves and eight bits of its hash.
 * These spare a search nearly every visit to a wrong record.
 *
 * A search would spend most of its time waiting for its slot, and then its record, to come from
 * main memory. So a whole list is searched in passes, with a `prefetch` before each such wait.
 */
import { address, func, get, grow, int, loop, plus, set } from "../wat.ts";
import { BRANCH, CELLS, CHILDREN, FOUND, FREE, HASHES, inList, inRecord } from "./layout.ts";
import { LEAF, prefetch, read, RECORD_WORDS, RESULT, TAG, UNKNOWN } from "./layout.ts";
import { vectorOf, wordOf, write } from "./layout.ts";

const CHECK_BITS = 9;
const CHECK = int(511);
const LEAF_BIT = 256;
/**
 * Random, so that nobody can write a pattern whose records all collide. No result depends on it.
 */
const FACTORS = crypto.getRandomValues(new BigUint64Array(RECORD_WORDS / 2));

/** A kind of record, and the list in which the words of those to be found are given. */
interface Kind {
  readonly status: number;
  readonly list: number;
  readonly words: number;
}
const BRANCHES: Kind = { status: BRANCH, list: CHILDREN, words: 4 };
const LEAVES: Kind = { status: LEAF, list: CELLS, words: RECORD_WORDS };

const [RECORD, HASH, SLOT, ENTRY] = ["record", "hash", "slot", "entry"].map(get);
const STATUS_ADDRESS = `(i32.add ${read("statuses")} ${RECORD})`;
const STATUS = `(i32.load8_u ${STATUS_ADDRESS})`;
const LISTED_HASH = `(i32.load ${inList(HASHES, 1)})`;
const LISTED_RECORD = `(i32.load ${inList(FOUND, 1)})`;

const listOf = (count: number, write: (i: number) => string): string[] =>
  Array.from({ length: count }, (_, i) => write(i));
const anyOf = (vectors: string[]): string =>
  `(v128.any_true ${vectors.reduce((a, b) => `(v128.or ${a} ${b})`)})`;
const highHalf = (pair: string): string => `(i64.shr_u ${pair} (i64.const 32))`;
const slotOf = (hash: string): string => `(i32.shr_u ${hash} ${get("slotShift")})`;
const slotAddress = (slot: string): string => plus("slots", address(slot));

const READ_TABLE = set("slots", read("slots")) + set("slotShift", read("slotShift"));

/** The hash of a record, from the address of each of its words, and from its tag. */
function hashOf({ status, words }: Kind, addressOf: (word: number) => string, tag: string): string {
  const terms = listOf(words / 2, (i) => {
    const pair = `(i64.load ${addressOf(2 * i)})`;
    return `(i64.mul (i64.xor ${pair} ${highHalf(pair)}) (i64.const ${FACTORS[i] | 1n}))`;
  });
  const hash = `(i32.wrap_i64 ${highHalf(terms.reduce((a, b) => `(i64.add ${a} ${b})`))})`;
  if (status === LEAF) return `(i32.or ${hash} ${int(LEAF_BIT)})`;
  return `(i32.and (i32.add ${hash} (i32.mul ${tag} ${int(0x2c1b3c6d)})) ${int(~LEAF_BIT)})`;
}

/** The record that is likely to have `$hash` among the first four slots, or 0. It takes no `if`. */
const GUESS = (() => {
  const check = (type: string, value: string) => `(${type}.shl ${value} ${int(32 - CHECK_BITS)})`;
  const checks = check("i32x4", `(v128.load ${get("entries")})`);
  const matches = `(i32x4.eq ${checks} (i32x4.splat ${check("i32", HASH)}))`;
  const firstMatch = `(i32.and (i32.ctz ${get("likely")}) ${int(3)})`;
  const entry = `(i32.load ${plus("entries", address(firstMatch))})`;
  const record = `(i32.shr_u ${entry} ${int(CHECK_BITS)})`;
  return set("entries", slotAddress(slotOf(HASH))) +
    set("likely", `(i32x4.bitmask ${matches})`) +
    `(i32.store ${inList(FOUND, 1)} (select ${record} ${int(0)} ${get("likely")}))`;
})();

/**
 * Goes through the slots from that of `$hash` up to an empty `$slot`. It runs `ifLikely` on each
 * `$record` whose bits of the hash are the same.
 */
function probe(ifLikely?: string): string {
  const visit = `(if (i32.eqz (i32.and (i32.xor ${ENTRY} ${HASH}) ${CHECK})) (then
    ${set("record", `(i32.shr_u ${ENTRY} ${int(CHECK_BITS)})`)} ${ifLikely}))`;
  return `
    ${set("slot", slotOf(HASH))}
    (loop $probe
      ${set("entry", `(i32.load ${slotAddress(SLOT)})`)}
      (if ${ENTRY} (then
        ${ifLikely ? visit : ""}
        ${set("slot", `(i32.and (i32.add ${SLOT} ${int(1)}) ${slotOf(int(-1))})`)}
        (br $probe))))`;
}

const FILL_SLOT = `(i32.store ${slotAddress(SLOT)}
  (i32.or (i32.shl ${RECORD} ${int(CHECK_BITS)}) (i32.and ${HASH} ${CHECK})))`;

/** Sets `$record` to a free one, and enters it in `$slot`. */
function allocate(status: number): string {
  return `
    ${set("record", read("cursor"))}
    (loop $taken (if (i32.ne ${STATUS} ${int(FREE)}) (then ${grow("record", int(1))} (br $taken))))
    (i32.store8 ${STATUS_ADDRESS} ${int(status)})
    ${write("cursor", `(i32.add ${RECORD} ${int(1)})`)}
    ${write("room", `(i32.sub ${read("room")} ${int(1)})`)}
    ${FILL_SLOT}`;
}

/** Writes to FOUND the record for each entry of a list, from `$first` up to `$end`. */
function findAll(kind: Kind): string {
  const { status, list, words } = kind;
  const isBranch = status === BRANCH;
  const each = (body: string) => loop("i", 1, "end", body, get("first"));
  const vectors = listOf(words / 4, (i) => `(v128.load ${inList(list, words, 4 * i)})`);
  const differences = vectors.map((vector, i) => `(v128.xor ${vector} ${vectorOf(RECORD, i)})`);
  // Record 0 stands for empty space under every tag.
  const tagDiffers = `(select (i32.xor ${get("tag")} ${wordOf(RECORD, TAG)}) ${int(0)} ${RECORD})`;
  const differs = `(i32.or ${anyOf(differences)} ${isBranch ? tagDiffers : int(0)})`;
  const fill = vectors.map((vector, i) => `(v128.store ${inRecord(RECORD, 4 * i)} ${vector})`);
  const unworked = `(i32.store ${inRecord(RECORD, TAG)} ${get("tag")})
    (i64.store ${inRecord(RECORD, RESULT)} (i64.const ${UNKNOWN >>> 0}))`;

  const hash = hashOf(kind, (word) => inList(list, words, word), get("tag"));
  const confirm = `${set("record", LISTED_RECORD)}
    (if ${differs} (then
      (block $found
        ${set("record", int(0))}
        (br_if $found (i32.eqz ${anyOf(vectors)}))
        ${set("hash", LISTED_HASH)}
        ${probe(`(br_if $found (i32.eqz ${differs}))`)}
        ${allocate(status)} ${fill.join("")} ${isBranch ? unworked : ""})
      (i32.store ${inList(FOUND, 1)} ${RECORD})))`;
  return READ_TABLE +
    each(`(i32.store ${inList(HASHES, 1)} ${hash})`) +
    prefetch(each, `(i32.load ${slotAddress(slotOf(LISTED_HASH))})`) +
    each(set("hash", LISTED_HASH) + GUESS) +
    prefetch(each, wordOf(LISTED_RECORD, 0)) +
    each(confirm);
}

const storedHash = (kind: Kind) =>
  hashOf(kind, (word) => inRecord(RECORD, word), wordOf(RECORD, TAG));

const INDEX = (() => {
  const each = (body: string) =>
    loop("i", 1, "count", set("record", plus("first", get("i"))) + body);
  const hash = `(if (result i32) (i32.eq ${STATUS} ${int(LEAF)})
    (then ${storedHash(LEAVES)}) (else ${storedHash(BRANCHES)}))`;
  const ifTaken = (body: string) => `(if (i32.ne ${STATUS} ${int(FREE)}) (then ${body}))`;
  return READ_TABLE +
    each(ifTaken(`(i32.store ${inList(HASHES, 1)} ${hash})`)) +
    prefetch(each, `(i32.load ${slotAddress(slotOf(LISTED_HASH))})`) +
    each(ifTaken(set("hash", LISTED_HASH) + probe() + FILL_SLOT + grow("taken", int(1)))) +
    get("taken");
})();

export interface HashTable {
  /** Takes the entries of CHILDREN. */
  findBranches(first: number, end: number, tag: number): void;
  /** Takes the entries of CELLS. */
  findLeaves(first: number, end: number): void;
  /** Enters up to MOST_NODES records in the table, and says how many of them are not free. */
  index(first: number, count: number): number;
}

export const HASH_TABLE = `
  (import "host" "memory" (memory 1))
  ${func("findBranches", "first end tag", findAll(BRANCHES))}
  ${func("findLeaves", "first end", findAll(LEAVES))}
  ${func("index", "first count", INDEX, 1)}`;

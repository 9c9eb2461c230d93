import { checkTimeLimit } from "../time_limit.ts";

const SLAB_WORDS = 2 ** 14;
const MAX_SCRATCH = SLAB_WORDS / 8;
let slab = new ArrayBuffer(0);
let slabUsed = SLAB_WORDS;

/**
 * An array of zeros for short-lived use. A buffer takes microseconds to make and to collect, so
 * small arrays are cut from a shared slab. Keeping such an array keeps its whole slab in memory.
 */
export function scratch(length: number): Int32Array {
  checkTimeLimit();
  if (length > MAX_SCRATCH) return new Int32Array(length);
  if (slabUsed + length >= SLAB_WORDS) [slab, slabUsed] = [new ArrayBuffer(4 * SLAB_WORDS), 0];
  const words = new Int32Array(slab, 4 * slabUsed, length);
  // Doubles have to start at an even word.
  slabUsed += length + length % 2;
  return words;
}

export function scratchDoubles(length: number): Float64Array {
  const { buffer, byteOffset } = scratch(2 * length);
  return new Float64Array(buffer, byteOffset, length);
}

/** Frees a scratch array now. The garbage collector would let 64 MB or more pile up per thread. */
export function discard({ buffer, byteLength }: ArrayBufferView): void {
  if (byteLength > 4 * MAX_SCRATCH) (buffer as ArrayBuffer).transfer(0);
}

/** Copies a scratch array into one twice as long, and frees the old one. */
export function doubled(words: Int32Array): Int32Array {
  const larger = scratch(2 * words.length);
  larger.set(words);
  discard(words);
  return larger;
}

/** Copies the start of a scratch array into one that is fit to keep, and frees the old one. */
export function trimmed(words: Int32Array, length: number): Int32Array {
  const kept = words.slice(0, length);
  discard(words);
  return kept;
}

/** Writes a record into an array of records of four words. */
export function putFour(
  words: Int32Array,
  index: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  words[4 * index] = a;
  words[4 * index + 1] = b;
  words[4 * index + 2] = c;
  words[4 * index + 3] = d;
}

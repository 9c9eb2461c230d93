const SLAB_WORDS = 2 ** 14, MAX_SCRATCH = SLAB_WORDS / 8;
let slab = new ArrayBuffer(0), slabUsed = SLAB_WORDS;

/**
 * Zeros for short-lived use. A buffer of its own takes microseconds to make and to collect, so a
 * small array is cut from a shared one, which it keeps in memory.
 */
export function scratch(length: number): Int32Array {
  if (length > MAX_SCRATCH) return new Int32Array(length);
  if (slabUsed + length >= SLAB_WORDS) [slab, slabUsed] = [new ArrayBuffer(4 * SLAB_WORDS), 0];
  slabUsed += length;
  return new Int32Array(slab, 4 * (slabUsed - length), length);
}

/** A copy with as much room again. */
export function doubled(words: Int32Array): Int32Array {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}

/** The first words, in an array that keeps no others in memory. */
export function trimmed(words: Int32Array, length: number): Int32Array {
  return length === words.length && length > MAX_SCRATCH ? words : words.slice(0, length);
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

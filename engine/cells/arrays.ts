/** A copy with as much room again. */
export function doubled(words: Int32Array): Int32Array {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}

/** The first words, in an array that keeps no others in memory. */
export function trimmed(words: Int32Array, length: number): Int32Array {
  return length === words.length ? words : words.slice(0, length);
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

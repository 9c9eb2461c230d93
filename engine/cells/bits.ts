export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

export function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A word with the bits `first` to `last` set. */
export function bitRange(first: number, last: number): number {
  return (-1 << first) & (-1 >>> (31 - last));
}

/** Bits 0 to 3 say which of four words are not 0. */
export function nonzeroWords(a: number, b: number, c: number, d: number): number {
  return +(a !== 0) | +(b !== 0) << 1 | +(c !== 0) << 2 | +(d !== 0) << 3;
}

/** Bits 0 to 3 say which of a word's four bytes are not 0, from the lowest byte up. */
export function nonzeroBytes(word: number): number {
  return nonzeroWords(word & 0xff, word & 0xff00, word & 0xff0000, word >> 24);
}

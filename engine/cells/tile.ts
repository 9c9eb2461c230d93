/**
 * The plane is cut into tiles of 32 by 32 cells. A row of a tile is one 32-bit word whose lowest
 * bit is its leftmost cell, so cell x,y is bit `x & 31` of row `y & 31` in tile `x >> 5, y >> 5`.
 */

const KEYS_PER_BAND = 2 ** 24;

/** One number that names a tile. Keys sort in reading order. */
export function tileKey(tileX: number, tileY: number): number {
  return tileY * KEYS_PER_BAND + tileX;
}

export function tileYOf(key: number): number {
  return Math.round(key / KEYS_PER_BAND);
}

export function tileXOf(key: number): number {
  return key - tileYOf(key) * KEYS_PER_BAND;
}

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

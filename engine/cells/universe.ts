/**
 * A universe is a set of live cells on the unbounded plane. It never changes once made.
 *
 * It is one array of words that lists the occupied tiles in reading order, each as
 *
 *     tile x, tile y, a mask of its occupied rows, one word for each of those rows
 *
 * No empty row or tile is listed, so equal universes have equal words, and cost follows the
 * occupied area rather than the bounding box. Being plain data, the same array is cached, stored
 * and handed between threads.
 */
import { type Box, contains, EVERYWHERE } from "./geometry.ts";
import { checkCoordinates, checkPopulation, checkTiles } from "../limits.ts";
import { countBits, highestBit, lowestBit, tileKey, tileXOf, tileYOf } from "./tile.ts";
import type { TileIndex } from "./tile_index.ts";

export interface Universe {
  readonly words: Int32Array<ArrayBuffer>;
  readonly tiles: number;
  readonly population: number;
  /** The smallest box around the live cells; the cell 0,0 when there are none. */
  readonly bounds: Box;
}

/** How many words come before a tile's rows. */
export const HEADER = 3;

export const EMPTY: Universe = {
  words: new Int32Array(),
  tiles: 0,
  population: 0,
  bounds: { left: 0, top: 0, right: 0, bottom: 0 },
};

/** Where the tile after the one at `at` starts. */
export function nextTile(words: Int32Array, at: number): number {
  return at + HEADER + countBits(words[at + 2]);
}

/** Measures packed words. Every universe is made here, so none is ever past the limits. */
export function fromWords(words: Int32Array<ArrayBuffer>): Universe {
  if (words.length === 0) return EMPTY;
  let tiles = 0, population = 0;
  let left = 2 ** 30, top = 2 ** 30, right = -left, bottom = -top;
  for (let at = 0; at < words.length; tiles++) {
    const x = words[at] << 5, y = words[at + 1] << 5, rows = words[at + 2];
    const end = nextTile(words, at);
    let columns = 0;
    for (at += HEADER; at < end; at++) {
      columns |= words[at];
      population += countBits(words[at]);
    }
    left = Math.min(left, x + lowestBit(columns));
    right = Math.max(right, x + highestBit(columns));
    top = Math.min(top, y + lowestBit(rows));
    bottom = Math.max(bottom, y + highestBit(rows));
  }
  checkPopulation(population);
  checkTiles(tiles);
  checkCoordinates(left, top);
  checkCoordinates(right, bottom);
  return { words, tiles, population, bounds: { left, top, right, bottom } };
}

/**
 * Packs full tiles. The 32 rows of each start in `rows` at its number in the index plus `offset`.
 */
export function pack(index: TileIndex, rows: Int32Array, offset: number): Universe {
  const keys = new Float64Array(index.size);
  let tiles = 0, length = 0;
  index.forEach((tileX, tileY, start) => {
    let occupied = 0;
    for (let y = 0; y < 32; y++) if (rows[start + offset + y] !== 0) occupied++;
    if (occupied === 0) return;
    keys[tiles++] = tileKey(tileX, tileY);
    length += HEADER + occupied;
  });
  const words = new Int32Array(length);
  let at = 0;
  keys.subarray(0, tiles).sort();
  for (let i = 0; i < tiles; i++) {
    const tileX = tileXOf(keys[i]) | 0, tileY = tileYOf(keys[i]) | 0;
    const start = index.get(tileX, tileY) + offset, header = at;
    let mask = 0;
    at += HEADER;
    for (let y = 0; y < 32; y++) {
      if (rows[start + y] === 0) continue;
      mask |= 1 << y;
      words[at++] = rows[start + y];
    }
    words[header] = tileX;
    words[header + 1] = tileY;
    words[header + 2] = mask;
  }
  return fromWords(words);
}

/** Visits the live cells inside a box, tile by tile. */
export function forEachCell(
  { words }: Universe,
  visit: (x: number, y: number) => void,
  box: Box = EVERYWHERE,
): void {
  for (let at = 0; at < words.length; at = nextTile(words, at)) {
    const left = words[at] << 5, top = words[at + 1] << 5;
    if (top > box.bottom) return;
    if (top + 31 < box.top || left > box.right || left + 31 < box.left) continue;
    for (let rows = words[at + 2], row = at + HEADER; rows; rows &= rows - 1, row++) {
      const y = top + lowestBit(rows);
      for (let bits = words[row]; bits; bits &= bits - 1) {
        const x = left + lowestBit(bits);
        if (contains(box, x, y)) visit(x, y);
      }
    }
  }
}

/** Visits every unbroken row of live cells, in reading order. */
export function forEachRun(
  { words }: Universe,
  visit: (x: number, y: number, length: number) => void,
): void {
  for (let at = 0; at < words.length;) {
    const tileY = words[at + 1], band: number[] = [];
    for (; at < words.length && words[at + 1] === tileY; at = nextTile(words, at)) band.push(at);
    for (let row = 0; row < 32; row++) {
      const y = (tileY << 5) + row;
      let start = 0, length = 0;
      for (const tile of band) {
        for (let bits = rowOf(words, tile, row); bits; bits &= bits - 1) {
          const x = (words[tile] << 5) + lowestBit(bits);
          if (x !== start + length) {
            if (length) visit(start, y, length);
            start = x;
            length = 0;
          }
          length++;
        }
      }
      if (length) visit(start, y, length);
    }
  }
}

function rowOf(words: Int32Array, tile: number, row: number): number {
  const rows = words[tile + 2];
  return rows & (1 << row) ? words[tile + HEADER + countBits(rows & ~(-1 << row))] : 0;
}

/** Merges two universes, with `operate` deciding each pair of words. */
function combine(a: Universe, b: Universe, operate: (a: number, b: number) => number): Universe {
  const keyAt = ({ words }: Universe, at: number) =>
    at < words.length ? tileKey(words[at], words[at + 1]) : Infinity;
  const words = new Int32Array(a.words.length + b.words.length);
  let length = 0;
  for (let i = 0, j = 0; i < a.words.length || j < b.words.length;) {
    const key = Math.min(keyAt(a, i), keyAt(b, j));
    const rowsA = keyAt(a, i) === key ? a.words[(i += HEADER) - 1] : 0;
    const rowsB = keyAt(b, j) === key ? b.words[(j += HEADER) - 1] : 0;
    let mask = 0, end = length + HEADER;
    for (let rows = rowsA | rowsB; rows; rows &= rows - 1) {
      const row = rows & -rows;
      const word = operate(rowsA & row ? a.words[i++] : 0, rowsB & row ? b.words[j++] : 0);
      if (word === 0) continue;
      mask |= row;
      words[end++] = word;
    }
    if (mask === 0) continue;
    words[length] = tileXOf(key);
    words[length + 1] = tileYOf(key);
    words[length + 2] = mask;
    length = end;
  }
  return fromWords(words.slice(0, length));
}

export function union(a: Universe, b: Universe): Universe {
  return combine(a, b, (a, b) => a | b);
}

export function difference(a: Universe, b: Universe): Universe {
  return combine(a, b, (a, b) => a & ~b);
}

export function isAlive(universe: Universe, x: number, y: number): boolean {
  let alive = false;
  forEachCell(universe, () => alive = true, { left: x, top: y, right: x, bottom: y });
  return alive;
}

export function equals({ words: a }: Universe, { words: b }: Universe): boolean {
  return a.length === b.length && a.every((word, i) => word === b[i]);
}

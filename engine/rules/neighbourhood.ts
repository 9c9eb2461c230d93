/**
 * A block is a cell and the eight around it, as a number of nine bits: north-west is the highest,
 * and the rest follow in reading order. A law's lookup has an entry for each block.
 */
import { countBits } from "../cells/bits.ts";

export const BLOCKS = 512;
export const NW = 256;
export const N = 128;
export const NE = 64;
export const W = 32;
export const CENTRE = 16;
export const E = 8;
export const SW = 4;
export const S = 2;
export const SE = 1;

export type NeighbourhoodId = "moore" | "hexagonal" | "vonNeumann";

export interface Neighbourhood {
  readonly name: string;
  /** The last letter of a rule that uses it, such as the H of B2/S34H. */
  readonly suffix: string;
  readonly size: number;
  readonly mask: number;
  /** For each count of neighbours, the letters for the ways in which they can lie. */
  readonly letters: readonly string[];
  /** For each block, its letter, or "" where its count has none. */
  readonly letterOf: readonly string[];
}

/**
 * For each count of neighbours from 1 up, a picture for each letter: the ring of neighbours,
 * clockwise, with O for a live one. Counts above half use the same pictures with O and . swapped.
 */
type Ways = Record<string, string>[];

/** Alan Hensel's letters, from the north. */
const HENSEL: Ways = [
  { c: ".O......", e: "O......." },
  { a: "OO......", c: ".O.O....", e: "O.O.....", i: "O...O...", k: "O..O....", n: ".O...O.." },
  {
    ...{ a: "OOO.....", c: ".O.O.O..", e: "O.O.O...", i: ".OOO....", j: "OO....O." },
    ...{ k: "O.O..O..", n: "OO.O....", q: "OO...O..", r: "OO..O...", y: "O..O.O.." },
  },
  {
    ...{ a: "OOOO....", c: ".O.O.O.O", e: "O.O.O.O.", i: "OO.OO...", j: ".OO.O.O." },
    ...{ k: ".O.OO.O.", n: ".O.OOO..", q: ".O..OOO.", r: "..OOO.O.", t: ".OOO..O." },
    ...{ w: ".OO.OO..", y: ".O.O.OO.", z: ".OO..OO." },
  },
];

/** Paul Callahan's: ortho, meta and para. */
const HEXAGON: Ways = [
  {},
  { o: "OO....", m: "O.O...", p: "O..O.." },
  { o: "OOO...", m: "OO.O..", p: "O.O.O." },
];

export const NEIGHBOURHOODS: Record<NeighbourhoodId, Neighbourhood> = {
  moore: describe("Moore", "", [N, NE, E, SE, S, SW, W, NW], 2, HENSEL),
  // As in Golly, the grid is sheared, so that two corners are not neighbours.
  hexagonal: describe("hexagonal", "H", [N, E, SE, S, W, NW], 1, HEXAGON),
  vonNeumann: describe("von Neumann", "V", [N, E, S, W], 1, []),
};

/** `ring` lists the neighbours clockwise. The grid's smallest rotation moves each by `turn`. */
function describe(
  name: string,
  suffix: string,
  ring: number[],
  turn: number,
  ways: Ways,
): Neighbourhood {
  const size = ring.length;
  const mask = ring.reduce((a, b) => a | b);
  const known = new Map<number, string>();
  for (const [letter, way] of ways.flatMap(Object.entries)) {
    for (let start = 0; start < size; start += turn) {
      for (const direction of [1, -1]) {
        const isLive = (i: number) => way[(size + start + direction * i) % size] === "O";
        const live = ring.reduce((bits, bit, i) => isLive(i) ? bits | bit : bits, 0);
        known.set(live, letter);
        if (2 * countBits(live) < size) known.set(live ^ mask, letter);
      }
    }
  }
  const letters = Array.from(
    { length: size + 1 },
    (_, count) => Object.keys(ways[Math.min(count, size - count) - 1] ?? {}).join(""),
  );
  const letterOf = Array.from({ length: BLOCKS }, (_, block) => known.get(block & mask) ?? "");
  return { name, suffix, size, mask, letters, letterOf };
}

/** A cell's bit in a block of nine, or 0 outside it. */
export function bitOf(x: number, y: number): number {
  return Math.abs(x) > 1 || Math.abs(y) > 1 ? 0 : 16 * 2 ** (-3 * y - x);
}

/**
 * What JavaScript and WebAssembly agree on. Memory is counted in 32-bit words. A tile is a record,
 * named by the word at which it starts.
 */
import { AROUND, type Point } from "../../cells/geometry.ts";

export const TILE_SIZE = 32;

/** The words of one block of cells, laid out as kernel.ts says. A tile starts with one a phase. */
export const BLOCK = 32;
/** The tile in each of the DIRECTIONS, or VOID. */
export const LINKS = 64;
/** The top-left cell, as two doubles. */
export const POSITION = 72;
/** For each phase: the next on the list of tiles that are awake in it, or END. 0 while asleep. */
export const NEXT = 76;
/** Where a block is whose bits say which of the tile's cells are on the grid. */
export const MASK = 78;
/** Whether the tile's latest step changed it. */
export const CHANGED = 79;
/** Where a tile ends if its cells have two states. */
const RECORD = 80;

/**
 * Where a tile's bit planes start, each with a block for each phase. The first has the live cells.
 * One follows for each binary digit of a cell's state less one.
 */
export function planesOf(stateDigits: number): number[] {
  return [0, ...Array.from({ length: stateDigits }, (_, digit) => recordOf(digit))];
}

/** The words of a tile. */
export function recordOf(stateDigits: number): number {
  return RECORD + 2 * BLOCK * stateDigits;
}

/** Stands for every missing tile. It stays empty, and its NEXT fields start the lists. */
export const VOID = 0;
export const END = -1;
/**
 * A mask for each set of the grid's four sides that can run through a tile. The first, for none, is
 * full. Tiles that lie off the grid have VOID for a mask.
 */
export const MASKS = RECORD;
export const FIRST_TILE = MASKS + 16 * BLOCK;

/** Opposite directions have indices that add up to 7. */
export const DIRECTIONS: readonly Point[] = AROUND.filter(([dx, dy]) => dx || dy);

/** Where in a block a row is. */
export function wordOfRow(y: number): number {
  return 4 * (y & 7) + (y >> 3);
}

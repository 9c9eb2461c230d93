/**
 * The layout of tiles in memory, shared by JavaScript and WebAssembly and counted in 32-bit words.
 * A tile is known by its first word. LINKS to CHANGED are the offsets of its fields from there.
 */
import { AROUND, type Point } from "../../cells/geometry.ts";

export const TILE_SIZE = 32;

/** The words of 32 by 32 cells, laid out as in kernel.ts. A tile starts with a block per phase. */
export const BLOCK = 32;
/** The tile in each of the DIRECTIONS, or VOID. */
export const LINKS = 64;
/** The top-left cell, as two doubles. */
export const POSITION = 72;
/** For each phase, the next tile on the list of those that are awake, or END. 0 while asleep. */
export const NEXT = 76;
/** The address of a block that has a bit set for each of the tile's cells that is on the grid. */
export const MASK = 78;
/** Whether the tile's latest step changed it. */
export const CHANGED = 79;
/** Where a tile ends if its cells have two states. */
const RECORD = 80;

/** Where one of a tile's bit planes starts. It has a block for each phase. See planes.ts. */
export function startOfPlane(plane: number): number {
  return plane && recordOf(plane);
}

/** Where each of the first so many planes starts. */
export function startsOfPlanes(count: number): number[] {
  return Array.from({ length: count }, (_, plane) => startOfPlane(plane));
}

/** The size of a tile with so many planes, in words. */
export function recordOf(planes: number): number {
  return RECORD + 2 * BLOCK * (planes - 1);
}

/** A step looks at a neighbour's walls, so VOID needs as many planes as marks can take. */
const MOST_SEEN_PLANES = 4;

/** Stands for every missing tile. It stays empty, and its NEXT fields start the lists. */
export const VOID = 0;
export const END = -1;
/**
 * Sixteen masks, one for each set of the grid's sides that can run through a tile. The first is for
 * a tile wholly on the grid. A tile wholly off the grid uses VOID's empty block as its mask.
 */
export const MASKS = recordOf(MOST_SEEN_PLANES);
export const FIRST_TILE = MASKS + 16 * BLOCK;

/** Opposite directions have indices that add up to 7. */
export const DIRECTIONS: readonly Point[] = AROUND.filter(([dx, dy]) => dx || dy);

/** The word of a block that holds row `y`. */
export function wordOfRow(y: number): number {
  return 4 * (y & 7) + (y >> 3);
}

import { TooLarge } from "./refusal.ts";
import { digits } from "./numbers.ts";

const MAX_POPULATION = 1_500_000;
/**
 * Memory follows the nodes of a universe's tree, so scattered cells need a limit of their own. The
 * first release could store cells that take up to 2,450,000.
 */
const MAX_NODES = 2_500_000;
/** The tiles that a stepper works on, with the empty ones around the occupied. */
const MAX_TILES = 150_000;
export const MAX_COORDINATE = 200_000_000;
export const MAX_GENERATION = 1e15;
export const MAX_TEXT_BYTES = 8 * 2 ** 20;
export const MAX_LINES = 2_000_000;
export const MAX_TOOL_POPULATION = 100_000;
export const MAX_UNDO_ENTRIES = 50;
export const MAX_UNDO_BYTES = 4 * 2 ** 20;

export function checkPopulation(population: number): void {
  if (population <= MAX_POPULATION) return;
  throw new TooLarge(`A board holds at most ${digits(MAX_POPULATION)} live cells.`);
}

export function checkNodes(nodes: number): void {
  if (nodes <= MAX_NODES) return;
  throw new TooLarge(
    `These cells are too scattered: a board holds them in at most ${digits(MAX_NODES)} nodes.`,
  );
}

export function checkTiles(tiles: number): void {
  if (tiles <= MAX_TILES) return;
  throw new TooLarge(
    `A running board's cells may be scattered over at most ${digits(MAX_TILES)} tiles of 32 by 32.`,
  );
}

export function checkCoordinates(x: number, y: number): void {
  if (Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE) return;
  throw new TooLarge(`Coordinates reach at most ${digits(MAX_COORDINATE)} either way.`);
}

import { TooLarge } from "./refusal.ts";
import { digits } from "./numbers.ts";

const MAX_POPULATION = 1_500_000;
/** Memory follows the number of occupied tiles, so scattered cells need a limit of their own. */
export const MAX_TILES = 100_000;
export const MAX_COORDINATE = 200_000_000;
export const MAX_GENERATION = 1e15;
export const MAX_TEXT_BYTES = 8 * 2 ** 20;
export const MAX_LINES = 2_000_000;
export const MAX_TOOL_POPULATION = 100_000;

export function checkPopulation(population: number): void {
  if (population <= MAX_POPULATION) return;
  throw new TooLarge(`A board holds at most ${digits(MAX_POPULATION)} live cells.`);
}

export function checkTiles(tiles: number): void {
  if (tiles <= MAX_TILES) return;
  throw new TooLarge(
    `A board's cells may be scattered over at most ${digits(MAX_TILES)} squares of 32 by 32.`,
  );
}

export function checkCoordinates(x: number, y: number): void {
  if (Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE) return;
  throw new TooLarge(`Coordinates reach at most ${digits(MAX_COORDINATE)} either way.`);
}

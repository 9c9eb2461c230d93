/** The built-in puzzles. tests/engine/puzzles_test.js checks each one's solution. */
import type { Puzzle } from "./puzzle.ts";
import { MACHINES } from "./puzzles/machines.ts";
import { MOVING } from "./puzzles/moving.ts";
import { STAYING } from "./puzzles/staying.ts";

export const PUZZLES: readonly Puzzle[] = [...STAYING, ...MOVING, ...MACHINES];

export function puzzleWithId(id?: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

/** Undefined after the last. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  return PUZZLES[PUZZLES.indexOf(puzzle) + 1];
}

import { fromRows } from "../cells/builder.ts";
import { translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { WRITERS } from "../formats/write.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import type { TaskGoal } from "./goal.ts";

export interface Puzzle {
  /** Its name in addresses and in players' progress, which must never change. */
  readonly id: string;
  readonly name: string;
  readonly chapter: string;
  readonly text: string;
  readonly hint: string;
  readonly goal: TaskGoal;
  /** Generations a second. */
  readonly speed: number;
  /** Not called until somebody opens the puzzle. */
  build(): PuzzleCells;
}

export interface PuzzleCells {
  /** What is handed out. Without it, the board is empty. */
  readonly start?: Universe;
  /** The cells that one solution adds to that. */
  readonly added: Universe;
  /** What it has to become, if that is its goal. */
  readonly target?: Universe;
  /** The part in hand, if its tool is `pattern`. */
  readonly part?: { readonly name: string; readonly cells: Universe };
}

export function inChapter(
  chapter: string,
  speed: number,
  puzzles: Omit<Puzzle, "chapter" | "speed">[],
): Puzzle[] {
  return puzzles.map((puzzle) => ({ ...puzzle, chapter, speed }));
}

/** Rows such as `..O/O.O/.OO`, with their top-left cell at x,y. */
export function drawn(rows: string, x = 0, y = 0): Universe {
  return translate(fromRows(rows), x, y);
}

/** The goal with its pattern spelt out, as a task has it. */
export function goalOf({ goal }: Puzzle, { target }: PuzzleCells): TaskGoal {
  if (!target) return goal;
  const rle = WRITERS.rle.write({ ...EMPTY_WORLD, universe: target, warning: null });
  return { ...goal, pattern: [...rle].join("") };
}

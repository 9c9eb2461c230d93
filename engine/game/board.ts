import type { Box } from "../cells/geometry.ts";
import { type RuleTable, ruleTableOf } from "../rules/law.ts";
import { isBuiltIn } from "../rules/rule.ts";
import { EMPTY_WORLD, ruleTablesOf, type World } from "../rules/world.ts";

import type { Task } from "./task.ts";
import type { Framing } from "./view/framing.ts";

import type { View } from "./view/view.ts";

/** Generations a second, or a run whose every frame is twice as far from the last edit. */
export type Speed = number | "doubling";

/** The time between two edits: the world as an edit left it, and where it has run to since. */
export interface Span {
  readonly origin: World;
  readonly now: World;
}

/** A generation, or the first one from which the population repeats. */
export type Goal = number | "settled";

/** A span to go back to, with the view, selection, speed or pause if the next edit set that. */
export interface UndoEntry extends Span {
  readonly view: View | null;
  /** Null is for going back to no selection. */
  readonly selection?: Box | null;
  readonly speed?: Speed;
  readonly paused?: boolean;
  /** That edit began a lesson, which is still under way. */
  readonly isBeforeLesson?: boolean;
  /** The seat of whoever made that edit. */
  readonly author: number;
}

/** A generation, and the time from which it is due. */
export interface Clock {
  readonly time: number;
  readonly generation: number;
}

/** Where the member in a seat last edited, and when. */
export interface RecentEdit {
  readonly seat: number;
  readonly box: Box;
  readonly time: number;
}

/** What everyone who looks at a board has in common: its cells, its history and its time. */
export interface Board extends Span {
  /** Counts the stored actions on the board. A generation passing is not one. */
  readonly revision: number;
  /** Empty until the owner gives it one. */
  readonly name: string;
  readonly isDeleted: boolean;
  /** Null unless the board is a copy of a share link that sets a task. */
  readonly task: Task | null;
  /** The revision that last put other cells in place of all, as Open, Clear and Undo do. */
  readonly replacedAt: number;
  /** The last edit of a shared board that came with a view. Every member is brought to that. */
  readonly opening: { readonly revision: number; readonly framing: Framing } | null;
  /** Both lists end with the nearest entry. */
  readonly undo: readonly UndoEntry[];
  readonly redo: readonly UndoEntry[];
  /** Worlds between `origin` and `now`, oldest first, which spare a step back the whole replay. */
  readonly checkpoints: readonly World[];

  readonly paused: boolean;
  /** The seats of those in drawing mode, and whether that is what paused the board. */
  readonly drawers: readonly number[];
  readonly isPausedForDrawing: boolean;
  readonly speed: Speed;
  /** Where the board is on its way to. */
  readonly target: Goal | null;
  /** The generation at which this span settles, once that is known. */
  readonly settlesAt: number | null;
  /** Why the board paused by itself, if it did. */
  readonly stopReason: string | null;

  /** Only a board that others are invited to has a clock, which pace.ts keeps, and recent edits. */
  readonly clock: Clock | null;
  readonly recentEdits: readonly RecentEdit[];
}

export const NEW_BOARD: Board = {
  revision: 0,
  name: "",
  isDeleted: false,
  task: null,
  origin: EMPTY_WORLD,
  now: EMPTY_WORLD,
  replacedAt: 0,
  opening: null,
  undo: [],
  redo: [],
  checkpoints: [],
  paused: false,
  drawers: [],
  isPausedForDrawing: false,
  speed: 1,
  target: null,
  settlesAt: null,
  stopReason: null,
  clock: null,
  recentEdits: [],
};

export function titleOf({ name }: Pick<Board, "name">): string {
  return name || "Untitled board";
}

/** The revision that a board will have once an action on it is stored. */
export function nextRevision({ revision }: Board): number {
  return revision + 1;
}

export function revised<T extends { revision: number }>(record: T): T {
  return { ...record, revision: record.revision + 1 };
}

export function worldsOf(spans: readonly Span[]): World[] {
  return spans.flatMap(({ origin, now }) => [origin, now]);
}

/**
 * The rule tables that a board has or has had, the present one first. Only that one may take the
 * name of a built-in rule, which would otherwise be out of reach for as long as Undo remembers.
 */
export function ruleTablesIn(board: Board): RuleTable[] {
  return ruleTablesOf(worldsOf([board, ...board.undo.toReversed(), ...board.redo])).filter((
    ruleTable,
  ) => ruleTable === ruleTableOf(board.now.rule) || !isBuiltIn(ruleTable.name));
}

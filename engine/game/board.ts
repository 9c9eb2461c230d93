import type { Box } from "../cells/geometry.ts";
import { type About, EMPTY_WORLD, type World } from "../rules/world.ts";
import type { BoardJob } from "./board_jobs.ts";
import type { Task } from "./tasks/task.ts";
import type { Framing } from "./view/framing.ts";
import type { Screen, View } from "./view/view.ts";

/** Generations a second, or a run whose every frame is twice as far from the last edit. */
export type Speed = number | "doubling";

/** The time between two edits: the world as an edit left it, and where it has run to since. */
export interface Span {
  readonly origin: World;
  readonly now: World;
}

/**
 * A span that Undo or Redo goes to. It has a view, selection, speed or pause only if the edit that
 * ended it changed them. So undoing Open brings back the old view, and undoing a click does not.
 */
export interface UndoEntry extends Span {
  /** For the author alone. */
  readonly view: View | null;
  /** The screen that had that view. Without it, the view is for whichever screen enters it. */
  readonly screen?: Screen;
  /** For the other members: what was being presented. Without it, they get the pattern fitted. */
  readonly framing?: Framing;
  /** Null deselects, and a missing one leaves the selection alone. */
  readonly selection?: Box | null;
  readonly speed?: Speed;
  readonly paused?: boolean;
  /** That edit put another pattern on the board, so only Undo and Redo cross it, and not time. */
  readonly isReplacement?: boolean;
  /** In the redo list: going back in time took that edit back, so it is still on the timeline. */
  readonly isRewound?: boolean;
  /** The seat of whoever made that edit. */
  readonly author: number;
}

/** What a board had when a lesson took its place. All of it comes back when the lesson ends. */
export interface SetAside extends Pick<Board, "undo" | "redo"> {
  readonly work: UndoEntry;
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
  /** Null unless a lesson is under way. */
  readonly setAside: SetAside | null;
  /** The last revision at which the whole pattern was replaced, as by Open, Clear or Undo. */
  readonly replacedAt: number;
  /**
   * On a shared board, the last edit that set a view, such as Open. Every member is taken there.
   */
  readonly opening: { readonly revision: number; readonly framing: Framing } | null;
  /** Both lists end with the nearest entry. */
  readonly undo: readonly UndoEntry[];
  readonly redo: readonly UndoEntry[];
  /** Stored generations between `origin` and `now`, oldest first. A step back replays from one. */
  readonly checkpoints: readonly World[];
  /** The generation that the board has gone back from, where its timeline ends. */
  readonly furthest: number | null;
  /** The generation that a player has chosen to count from. */
  readonly zero: number | null;

  readonly paused: boolean;
  /** The seats of the members in drawing mode, and whether drawing is what paused the board. */
  readonly drawers: readonly number[];
  readonly isPausedForDrawing: boolean;
  readonly speed: Speed;
  /** The generation that the board is on its way to, or else the long job that is moving it. */
  readonly target: number | null;
  readonly job: BoardJob | null;
  /** The generation at which this span settles, once that is known. */
  readonly settlesAt: number | null;
  /** Why the board paused by itself, if it did. */
  readonly stopReason: string | null;

  /** Null and empty until somebody is invited to the board. pace.ts explains the clock. */
  readonly clock: Clock | null;
  readonly recentEdits: readonly RecentEdit[];
}

/** A board that is on its way to nowhere, and has not been stopped on the way either. */
export const NO_GOAL = { target: null, job: null, stopReason: null };

export const NEW_BOARD: Board = {
  revision: 0,
  name: "",
  isDeleted: false,
  task: null,
  setAside: null,
  origin: EMPTY_WORLD,
  now: EMPTY_WORLD,
  replacedAt: 0,
  opening: null,
  undo: [],
  redo: [],
  checkpoints: [],
  furthest: null,
  zero: null,
  paused: false,
  drawers: [],
  isPausedForDrawing: false,
  speed: 1,
  ...NO_GOAL,
  settlesAt: null,
  clock: null,
  recentEdits: [],
};

/** Whether there is nothing on the board: no cells, no notes and no task. */
export function isBlank({ origin, now, task }: Board): boolean {
  return origin.universe.population === 0 && !hasNotes(now.about) && !task;
}

export function hasNotes({ name, author, comments }: About): boolean {
  return name !== "" || author !== "" || comments.length > 0;
}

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

/**
 * One player's state. An action is a function from a game to a new game, or throws a Refusal.
 * The actions are in edits.ts, history.ts, tools.ts, time.ts and looking.ts.
 */
import type { Orientation, SHAPES } from "../library/shapes.ts";
import { NO_TREND, type Trend } from "../analysis/trend.ts";
import { HOME, type View } from "./view.ts";
import { EMPTY_WORLD, type World } from "../rules/world.ts";

/** One of the five shapes, or the pattern that the player made a tool of. */
export type ShapeId = keyof typeof SHAPES | "pattern";

/** The time between two edits: the world as an edit left it, and where it has run to since. */
export interface Span {
  readonly origin: World;
  readonly now: World;
}

/** A span to go back to, with its view if the edit that ended it moved the view. */
export interface UndoEntry extends Span {
  readonly view: View | null;
}

export interface Game extends Span {
  /** Counts the stored actions. A generation passing is not one. */
  readonly revision: number;
  /** Both lists end with the nearest entry. */
  readonly undo: readonly UndoEntry[];
  readonly redo: readonly UndoEntry[];
  readonly view: View;

  readonly drawing: boolean;
  /** Whether single cells are selected. `shape` is then the one to come back to. */
  readonly singleCells: boolean;
  readonly shape: ShapeId;
  readonly orientations: Partial<Record<ShapeId, Orientation>>;
  readonly pattern: World | null;

  readonly paused: boolean;
  /** Generations a second. */
  readonly speed: number;
  /** The generation that the game is on its way to. */
  readonly target: number | null;
  readonly lastAction: string;

  /** Worlds of this span before `now`, to step back from. These and the trend are not stored. */
  readonly earlier: readonly World[];
  readonly trend: Trend;
}

export const NEW_GAME: Game = {
  revision: 0,
  origin: EMPTY_WORLD,
  now: EMPTY_WORLD,
  undo: [],
  redo: [],
  view: HOME,
  drawing: false,
  singleCells: false,
  shape: "glider",
  orientations: {},
  pattern: null,
  paused: false,
  speed: 1,
  target: null,
  lastAction: "New board.",
  earlier: [],
  trend: NO_TREND,
};

export function worldsOf(spans: readonly Span[]): World[] {
  return spans.flatMap(({ origin, now }) => [origin, now]);
}

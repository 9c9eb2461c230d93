/**
 * An action is a function from a game to an outcome, or throws a Refusal. The actions are in
 * edits.ts, history.ts, tools.ts, time.ts and looking.ts.
 */
import type { Trend } from "../analysis/trend.ts";
import type { Board } from "./board.ts";
import type { Viewer } from "./viewer.ts";

/** A board with one of its viewers. */
export interface Game {
  readonly board: Board;
  readonly viewer: Viewer;
}

/** The records that an action changes, and what it tells the player besides the time. */
export interface Outcome extends Partial<Game> {
  readonly message?: string;
}

/** A game at one generation, as it is sent to a window. */
export interface Frame extends Game {
  readonly trend: Trend;
  /** Of the action that this frame answers. */
  readonly message?: string;
}

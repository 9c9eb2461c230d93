/**
 * An action is a function from a game to an outcome, or throws a Refusal. The actions are in
 * actions/, by topic.
 */
import type { Tool } from "./actions/tools.ts";
import type { Board } from "./board.ts";
import type { Member, Roster } from "./people/roster.ts";
import type { Screen } from "./view/view.ts";
import type { Viewer } from "./viewer.ts";

/** A board as one of its members has it. */
export interface Game {
  /** The board's. */
  readonly id: string;
  readonly board: Board;
  readonly viewer: Viewer;
  readonly roster: Roster;
  readonly me: Member;
  /** The members who have a window on the board. Empty unless it has guests. */
  readonly here: readonly Member[];
  /** Of the window that is asking. It decides how many squares the view has. */
  readonly screen: Screen;
  /** What another member's action has meant for this one, to be said where there is no news. */
  readonly aside?: string;
}

/** What an action tells the player. Without a message, the page says what time is doing. */
export interface News {
  readonly message?: string;
  /** The message says no more than the screen shows, so it is for screen readers alone. */
  readonly isQuiet?: boolean;
}

/** The records that an action changes, and what it tells the player. */
export interface Outcome extends Partial<Pick<Game, "board" | "viewer" | "roster">>, News {
  /** The tool that made the edit, if a click or a stroke did. */
  readonly madeWith?: Tool;
}

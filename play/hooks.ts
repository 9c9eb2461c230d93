/** Where further features join the way of a request. The basic game can be read without them. */
import { withDrawingEnded, withoutDrawing } from "../engine/game/actions/drawing_mode.ts";
import type { Board } from "../engine/game/board.ts";
import type { BoardJob } from "../engine/game/board_jobs.ts";
import type { Details } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { withPresenting, withSharedView } from "../engine/game/people/presenting.ts";
import { solving, withFixedTool, withoutOldVerdict } from "../engine/game/tasks/solving.ts";
import { keepingView, withOwnView } from "../engine/game/view/own_view.ts";
import { withFollowOfWonder } from "../engine/game/wonders/actions.ts";
import type { Changes } from "../store/games.ts";
import type { Action } from "./act.ts";
import { settleBoard } from "./analysis/settle.ts";
import { trailOf } from "./analysis/trail.ts";
import type { GameContext } from "./context.ts";
import { withEditShown } from "./people/recent_edits.ts";
import { selectionOf } from "./selection.ts";
import { withCorrection } from "./tasks/corrections.ts";
import { withProgress } from "./tasks/progress.ts";

/** Each adjusts the game that follows from the records. */
export const WHEN_LOADED: ((game: Game) => Game)[] = [
  withOwnView,
  withSharedView,
  withDrawingEnded,
  withFixedTool,
  // A guest may have been made to watch while drawing, and cannot leave that mode themselves.
  (game) => game.me.role === "watch" ? { ...game, viewer: withoutDrawing(game).viewer } : game,
];

/** Each may run an action on another state of the game, or refuse what it does. */
export const AROUND_ACTION: ((action: Action) => Action)[] = [solving];

/** Each adds to the changes of an action that has been permitted. */
export const AFTER_ACTION: (
  (game: Game, changes: Changes, context: GameContext) => Changes | Promise<Changes>
)[] = [
  withFollowOfWonder,
  withPresenting,
  keepingView,
  withEditShown,
  withoutOldVerdict,
  withCorrection,
  withProgress,
];

/** Each gives its part of a frame's details, if the viewer has asked for it. */
export const DETAILS: ((game: Game, context: GameContext) => Details | Promise<Details>)[] = [
  selectionOf,
  trailOf,
];

/** Each does a slice of a board's long job, and gives the board as far as that has moved it. */
export const JOB_SLICES: Record<BoardJob, (board: Board, context: GameContext) => Promise<Board>> =
  {
    settled: settleBoard,
  };

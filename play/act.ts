/** The way of every action: replay to the frame on screen, apply, permit, save. */
import { type Board, revised } from "../engine/game/board.ts";
import type { Frame } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { afterChange, generationOfAction, isShared, paceOf } from "../engine/game/pace.ts";
import { isSameView } from "../engine/game/view/view.ts";
import type { Changes } from "../store/games.ts";
import { BUDGET } from "./budget.ts";
import type { GameContext } from "./context.ts";
import { AFTER_ACTION, AROUND_ACTION } from "./hooks.ts";
import { permit } from "./permissions.ts";
import { currentFrames, resumeJob } from "./poll.ts";
import { withSignal } from "./signal.ts";

/** It may be run several times, if other writers come first. */
export type Action = (game: Game) => Changes | Promise<Changes>;

/** Commits an action, and gives the frames that follow from it. */
export async function act(context: GameContext, action: Action): Promise<Frame[]> {
  const { board, message, isQuiet } = await commitAction(context, action);
  // A long job may wait for a worker, so it starts only once others are free to act again.
  if (board?.job) await resumeJob(context);
  // A heavy board may never catch up with its clock, so a shared one gets less time to try.
  const budget = isShared(context.source.game.board) ? BUDGET.action : BUDGET.replay;
  return await currentFrames(context, { message, isQuiet }, budget);
}

/** Gives what the action changed, which for a repeat is nothing. */
export async function commitAction(context: GameContext, action: Action): Promise<Changes> {
  return await context.source.commit((game) => decide(context, game, action)) ?? {};
}

/** The game as the window shows it. If that frame is out of reach, the game stays as it is. */
export async function gameOnScreen(context: GameContext, game: Game): Promise<Game> {
  const { source, scheduler, seen, window: { view } } = context;
  const generation = generationOfAction(game.board, seen, Date.now());
  const isCatchingUp = paceOf(game.board).kind === "clocked" &&
    generation !== seen.shown?.generation;
  const budget = isCatchingUp ? BUDGET.action : BUDGET.replay;
  const board = await source.playback.run(game.board, generation, budget, scheduler);
  if (board.now.generation !== generation) return game;
  // Follow has saved the view of the last frame sent, which may not be on screen yet.
  const isViewAhead = view && game.viewer.following && !isSameView(view, game.viewer.view);
  const viewer = isViewAhead ? { ...game.viewer, view } : game.viewer;
  return await withSignal({ ...game, board, viewer }, context);
}

async function decide(context: GameContext, latest: Game, action: Action): Promise<Changes> {
  const game = await gameOnScreen(context, latest);
  for (const wrap of AROUND_ACTION) action = wrap(action);
  const { board, viewer = game.viewer, roster, ...rest } = await action(game);
  // An action may hand back records that it has left alone.
  let changes: Changes = {
    ...rest,
    board: board === game.board ? undefined : board,
    viewer: viewer === latest.viewer ? undefined : viewer,
    roster: roster === game.roster ? undefined : roster,
  };
  permit(game, changes);
  for (const addTo of AFTER_ACTION) changes = await addTo(game, changes, context);
  return {
    ...changes,
    board: changes.board && await readyToSave(context, game.board, changes.board),
    viewer: changes.viewer && revised(changes.viewer),
  };
}

async function readyToSave(context: GameContext, before: Board, after: Board): Promise<Board> {
  const { source, scheduler } = context;
  const { target } = after;
  // A board goes some way to a new target at once, so that a step is answered with its result.
  const board = target !== null && target !== before.target
    ? await source.playback.run(after, target, BUDGET.action, scheduler)
    : after;
  return revised(afterChange(before, board, Date.now()));
}

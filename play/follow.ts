/** Follow, which keeps the live cells or one object in view from frame to frame. */
import { carried, followed } from "../engine/game/actions/follow.ts";
import { isStill } from "../engine/game/actions/time.ts";
import type { Game } from "../engine/game/game.ts";
import { isFollowing, withPresenting } from "../engine/game/people/presenting.ts";
import { withViewSaved } from "../engine/game/view/own_view.ts";
import type { View } from "../engine/game/view/view.ts";
import { signalOf, type Viewer } from "../engine/game/viewer.ts";
import { hasMarks } from "../engine/rules/law.ts";
import { populationOf } from "../engine/rules/world.ts";
import type { GameContext } from "./context.ts";
import { withSignal } from "./signal.ts";

/** Moves the view, if what it follows is leaving it. */
export async function withFollowing(before: Game, context: GameContext): Promise<Game> {
  const game = await withSignal(before, context);
  if (!isFollowing(game)) return game;
  const view = await viewToFollow(game, context);
  return view === game.viewer.view ? game : { ...game, viewer: { ...game.viewer, view } };
}

async function viewToFollow(game: Game, { scheduler }: GameContext): Promise<View> {
  const { board: { now }, viewer, viewer: { view, selection }, screen } = game;
  if (selection && signalOf(viewer)) return carried(view, selection, now.rule, screen);
  if (populationOf(now) === 0n) return view;
  const live = hasMarks(now.rule) ? await scheduler.run("oddCells", now.universe) : now.universe;
  return followed(view, live.bounds, now.rule, screen);
}

/** A selection that moves with every frame is stored only with the view, or once the board is still. */
export function isWorthSaving({ board, viewer }: Game, stored: Viewer): boolean {
  return viewer.view !== stored.view || viewer.signal !== stored.signal ||
    viewer.selection !== stored.selection && isStill(board);
}

/** Saves where following has taken the view, unless the player has done something meanwhile. */
export async function saveView(game: Game, { source }: GameContext): Promise<Viewer> {
  const { viewer } = game;
  const latest = source.game;
  // A guest who is shown the owner's view keeps none of their own.
  if (!viewer.following || latest.viewer.revision !== viewer.revision) return viewer;
  const changes = { viewer: withViewSaved(viewer, game.screen, game.board.now) };
  await source.trySave(withPresenting({ ...game, roster: latest.roster }, changes));
  return source.game.viewer;
}

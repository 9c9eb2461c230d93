/** Follow, which keeps the live cells in view from frame to frame. */
import { followed } from "../engine/game/actions/follow.ts";
import type { Game } from "../engine/game/game.ts";
import { isFollowing, withPresenting } from "../engine/game/people/presenting.ts";
import { withViewSaved } from "../engine/game/view/own_view.ts";
import type { Viewer } from "../engine/game/viewer.ts";
import { hasMarks } from "../engine/rules/law.ts";
import { populationOf } from "../engine/rules/world.ts";
import type { GameContext } from "./context.ts";

/** Moves the view, if it follows the live cells and they have left it. */
export async function withFollowing(game: Game, { scheduler }: GameContext): Promise<Game> {
  const { board: { now }, viewer, screen } = game;
  if (!isFollowing(game) || populationOf(now) === 0n) return game;
  const live = hasMarks(now.rule) ? await scheduler.run("oddCells", now.universe) : now.universe;
  const view = followed(viewer.view, live.bounds, now.rule, screen);
  return view === viewer.view ? game : { ...game, viewer: { ...viewer, view } };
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

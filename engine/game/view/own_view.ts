/**
 * One player may have a board open on a laptop and on a phone. Their viewer keeps a view for large
 * screens and one for small ones, so that zooming on the phone leaves the laptop alone. The view of
 * a request is worked out from those when its game is loaded, so resizing a window stores nothing.
 */
import type { Box } from "../../cells/geometry.ts";
import type { World } from "../../rules/world.ts";
import type { Game, Outcome } from "../game.ts";
import type { Viewer } from "../viewer.ts";
import { type Framing, resized, viewOfFraming } from "./framing.ts";
import { drawnBox } from "./plane.ts";
import { isSmall, type Screen } from "./screen.ts";
import { isSameView, type View } from "./view.ts";

export interface SavedView extends Framing {
  /** The box around the cells when the view was set. */
  readonly subject?: Box;
}

/**
 * The player's view on a screen. A phone that has no view yet shows all of the laptop's, unless
 * there is nothing to see. A `world` that was wholly in sight stays so. Loading passes the world as
 * the last edit left it, so that the view holds still while time passes.
 */
export function ownView({ view, savedViews }: Viewer, screen: Screen, world?: World): View {
  const saved = savedViews.find((one) => isAlike(one, screen)) ?? savedViews.at(0);
  if (!saved) return view;
  const subjects = [saved.subject, world && subjectOf(world)];
  return isAlike(saved, screen) || !subjects.some(Boolean)
    ? resized(saved, screen, subjects)
    : viewOfFraming(saved, screen);
}

/** Whether the view on this screen comes from a screen of the other kind. */
export function isBorrowed({ savedViews }: Viewer, screen: Screen): boolean {
  return savedViews.length > 0 && !savedViews.some((one) => isAlike(one, screen));
}

export function withOwnView(game: Game): Game {
  const { board, viewer, screen } = game;
  const view = ownView(viewer, screen, board.origin);
  return isSameView(view, viewer.view) ? game : { ...game, viewer: { ...viewer, view } };
}

/** Saves the viewer's view as the one for screens like this. Whoever stores a new view calls it. */
export function withViewSaved(viewer: Viewer, screen: Screen, world: World): Viewer {
  const saved = { view: viewer.view, screen, subject: subjectOf(world) };
  const others = viewer.savedViews.filter((one) => !isAlike(one, screen));
  return { ...viewer, savedViews: [saved, ...others] };
}

/**
 * Adds the view to an action's changes if it has moved, or if an edit was made in a window of another
 * size than the saved one. Other actions leave it, so that closing a panel still brings it back.
 */
export function keepingView<Changes extends Outcome>(game: Game, changes: Changes): Changes {
  if (!changes.board && !changes.viewer) return changes;
  const { board = game.board, viewer = game.viewer } = changes;
  const { screen } = game;
  const saved = viewer.savedViews.find((one) => isAlike(one, screen));
  const hasMoved = viewer.view !== game.viewer.view ||
    !isSameView(viewer.view, ownView(viewer, screen, board.origin));
  const isEdit = board.origin !== game.board.origin;
  if (saved && !hasMoved && (!isEdit || saved.screen === screen)) return changes;
  return { ...changes, viewer: withViewSaved(viewer, screen, board.now) };
}

export function subjectOf({ universe, rule }: World): Box | undefined {
  return universe.population > 0 ? drawnBox(rule, universe.bounds) : undefined;
}

function isAlike(saved: SavedView, screen: Screen): boolean {
  return isSmall(saved.screen) === isSmall(screen);
}

/** Actions that move the view or change its look. They leave the board alone. */
import { heightOf, type Point, widthOf } from "../../cells/geometry.ts";
import { digits } from "../../numbers.ts";
import { hasLookup } from "../../rules/law.ts";
import { gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import type { Game, Outcome } from "../game.ts";
import { hasLeftPresentation, shownPresentation } from "../people/presenting.ts";
import { ownView } from "../view/own_view.ts";
import { drawnAt, drawnBox } from "../view/plane.ts";
import { boxInSight, fitted, MAX_ZOOM, panned, type Screen } from "../view/view.ts";
import { type View, viewportOf, zoomed } from "../view/view.ts";
import type { Look } from "../viewer.ts";

export function pan(game: Game, squares: Point): Outcome {
  return moved(game, panned(game.viewer.view, game.screen, squares), false);
}

/**
 * A drag arrives as a zoom of 0 steps. It ends following. Zooming in past the whole pattern ends
 * the following of that, but not of an object.
 */
export function zoom(game: Game, steps: number, cell?: Point, at?: Point): Outcome {
  const { board: { now }, screen } = game;
  const anchor = cell && drawnAt(now.rule, cell);
  const view = zoomed(game.viewer.view, screen, steps, anchor, at);
  const showsAll = view.zoom <= viewOfWorld(now, screen, MAX_ZOOM).zoom;
  return moved(game, view, steps !== 0 && (showsAll || game.viewer.signal !== null));
}

/** Shows the selection, or else every live cell. */
export function fit(game: Game): Outcome {
  const { board: { now }, viewer: { selection, signal }, screen } = game;
  if (!selection) return fitAll(game);
  return moved(game, fitted(drawnBox(now.rule, selection), screen, MAX_ZOOM), signal !== null);
}

export function fitAll(game: Game): Outcome {
  const { now } = game.board;
  const closest = now.universe.population > 0 ? MAX_ZOOM : 0;
  return moved(game, viewOfWorld(now, game.screen, closest), game.viewer.signal === null);
}

/**
 * After a window has been resized, the pattern as it is now stays in view. Being an action, this
 * also brings the window's new size into the owner's presentation.
 */
export function reframe(game: Game): Outcome {
  const { board: { now }, viewer, screen } = game;
  const view = ownView(viewer, screen, now);
  const isLed = shownPresentation(game) && !hasLeftPresentation(game);
  return isLed || view.zoom >= viewer.view.zoom ? {} : { viewer: { ...viewer, view } };
}

/** Shows every live cell, and the whole edge too where that still leaves a square to each cell. */
export function viewOfWorld({ universe, rule }: World, screen: Screen, closest = 0): View {
  const { topology } = rule;
  if (topology.width && topology.height) {
    const view = fitted(drawnBox(rule, gridOf(topology)), screen, closest);
    if (viewportOf(view, screen).scale === 1) return view;
  }
  return fitted(drawnBox(rule, universe.bounds), screen, closest);
}

export function setExplaining({ board, viewer }: Game, explaining: boolean): Outcome {
  const legend = hasLookup(board.now.rule)
    ? "A ring marks a birth, and a cross a death. Point at a cell for the reason."
    : "Explain cannot show this rule.";
  const message = explaining ? legend : "No longer explaining.";
  return {
    viewer: { ...viewer, explaining },
    message,
    isQuiet: !explaining,
  };
}

export function setLook({ viewer }: Game, changes: Partial<Look>): Outcome {
  const { scheme, theme, grid, trail } = changes;
  const sentences = [
    scheme && `Colours: ${scheme}.`,
    theme && `Theme: ${theme}.`,
    grid !== undefined && `Grid ${grid ? "on" : "off"}.`,
    trail !== undefined && `Trail ${trail ? "on" : "off"}.`,
  ];
  return {
    viewer: { ...viewer, look: { ...viewer.look, ...changes } },
    message: sentences.filter(Boolean).join(" "),
    isQuiet: true,
  };
}

function moved({ viewer, screen }: Game, view: View, mayFollow: boolean): Outcome {
  const box = boxInSight(view, screen);
  const size = `${digits(widthOf(box))} by ${digits(heightOf(box))}`;
  const message = `Showing ${size} cells from ${digits(box.left)}, ${digits(box.top)}.`;
  return {
    viewer: { ...viewer, view, following: viewer.following && mayFollow },
    message,
    isQuiet: true,
  };
}

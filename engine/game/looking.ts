/** Actions that move the view. They leave the board alone. */
import type { Point } from "../cells/geometry.ts";
import { digits } from "../numbers.ts";
import { gridOf } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import type { Game, Outcome } from "./game.ts";
import { drawnAt, drawnBox } from "./plane.ts";
import { fitted, panned, type Screen, type View, viewportOf, zoomed } from "./view.ts";

export function pan(game: Game, screen: Screen, squares: Point): Outcome {
  return look(game, panned(game.viewer.view, screen, squares), screen);
}

export function zoom(game: Game, screen: Screen, steps: number, cell?: Point, at?: Point): Outcome {
  const anchor = cell && drawnAt(game.board.now.rule, cell);
  return look(game, zoomed(game.viewer.view, screen, steps, anchor, at), screen);
}

export function fit(game: Game, screen: Screen): Outcome {
  return look(game, viewOfWorld(game.board.now, screen), screen);
}

/** Shows every live cell, and the whole edge too where that still leaves a square to each cell. */
export function viewOfWorld({ universe, rule }: World, screen: Screen): View {
  const { topology } = rule;
  if (topology.width && topology.height) {
    const view = fitted(drawnBox(rule, gridOf(topology)), screen);
    if (viewportOf(view, screen).scale === 1) return view;
  }
  return fitted(drawnBox(rule, universe.bounds), screen);
}

function look({ viewer }: Game, view: View, screen: Screen): Outcome {
  const { box, columns, rows, scale } = viewportOf(view, screen);
  const size = `${digits(columns * scale)} by ${digits(rows * scale)}`;
  const message = `Showing ${size} cells from ${digits(box.left)}, ${digits(box.top)}.`;
  return { viewer: { ...viewer, view }, message };
}

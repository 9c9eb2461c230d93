/** Actions that move the view. */
import { gridOf } from "../rules/topology.ts";
import type { Game } from "./game.ts";
import type { Point } from "../cells/geometry.ts";
import { fitted, panned, type Screen, type View, viewportOf, zoomed } from "./view.ts";
import { digits } from "../numbers.ts";
import type { World } from "../rules/world.ts";

export function pan(game: Game, screen: Screen, columns: number, rows: number): Game {
  return look(game, panned(game.view, screen, columns, rows), screen);
}

export function zoom(game: Game, screen: Screen, steps: number, anchor?: Point): Game {
  return look(game, zoomed(game.view, screen, steps, anchor), screen);
}

export function fit(game: Game, screen: Screen): Game {
  return look(game, viewOfWorld(game.now, screen), screen);
}

/** Shows every live cell, and the whole edge too where that still leaves a square to each cell. */
export function viewOfWorld({ universe, rule }: World, screen: Screen): View {
  if (rule.topology.width && rule.topology.height) {
    const view = fitted(gridOf(rule.topology), screen);
    if (viewportOf(view, screen).scale === 1) return view;
  }
  return fitted(universe.bounds, screen);
}

function look(game: Game, view: View, screen: Screen): Game {
  const { columns, rows, scale } = viewportOf(view, screen);
  const size = `${digits(columns * scale)} by ${digits(rows * scale)}`;
  return { ...game, view, lastAction: `Showing ${size} cells from ${view.x}, ${view.y}.` };
}

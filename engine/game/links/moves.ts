/** What a visitor can do on the page of a share link. Each is one of the game's own actions. */
import type { Point } from "../../cells/geometry.ts";
import { MAX_GENERATION } from "../../limits.ts";
import { goTo, pause, resume } from "../actions/time.ts";
import { fit, pan, zoom } from "../actions/view.ts";
import type { Game, Outcome } from "../game.ts";
import { type View, viewportOf } from "../view/view.ts";

export interface MoveFields {
  /** The view that the link starts with. */
  readonly home: View;
  /** For a zoom, which brings `cell` to the fractions `at` of the table's width and height. */
  readonly steps: number;
  readonly cell?: Point;
  readonly at?: Point;
}

export const MOVES = {
  look: () => ({}),
  play: resume,
  pause,
  step: (game) => stepBy(game, 1),
  back: (game) => stepBy(game, -1),
  reset: (game, { home }) => ({
    ...stepBy(game, -Infinity),
    viewer: { ...game.viewer, view: home },
  }),
  left: (game) => panTowards(game, -1, 0),
  up: (game) => panTowards(game, 0, -1),
  down: (game) => panTowards(game, 0, 1),
  right: (game) => panTowards(game, 1, 0),
  zoom: (game, { steps, cell, at }) => zoom(game, steps, cell, at),
  in: (game) => zoom(game, 0.5),
  out: (game) => zoom(game, -0.5),
  fit,
} satisfies Record<string, (game: Game, fields: MoveFields) => Outcome>;

export type Move = keyof typeof MOVES;

/** It stops at either end of time, where a board would refuse. */
function stepBy(game: Game, generations: number): Outcome {
  const { origin, now } = game.board;
  const goal = Math.min(MAX_GENERATION, now.generation + generations);
  return goTo(game, Math.max(origin.generation, goal));
}

function panTowards(game: Game, x: number, y: number): Outcome {
  const squares = Math.ceil(viewportOf(game.viewer.view, game.screen).rows / 5);
  return pan(game, [x * squares, y * squares]);
}

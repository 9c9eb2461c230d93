/** Keeping a pattern in view. The view stays still until it has to move, so it never jitters. */
import {
  type Box,
  boxAround,
  centreOf,
  contains,
  encloses,
  grown,
  heightOf,
  widthOf,
} from "../../cells/geometry.ts";
import { Refusal } from "../../refusal.ts";
import { liveWorld } from "../../rules/live_world.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { drawnBox } from "../view/plane.ts";
import { boxInSight, centredOn, fitted, HOME, type Screen, type View } from "../view/view.ts";
import { selected } from "./selection.ts";

/** With a selection, it follows the object in that. Otherwise it follows the whole pattern. */
export async function startFollowing(game: Game, jobs: Jobs): Promise<Outcome> {
  const { board: { now }, viewer, screen } = game;
  const following = { ...viewer, following: true, signal: null };
  if (!viewer.selection) {
    return { viewer: following, message: "Following the pattern.", isQuiet: true };
  }
  const { population, bounds } = liveWorld(await selected(game, jobs)).universe;
  if (population === 0) throw new Refusal("The selection has no live cells to follow.");
  const signal = { start: { generation: now.generation, box: bounds }, lostAt: null };
  // Fit leaves a glider filling the board, with no room for what it meets.
  const view = viewer.view.zoom > HOME.zoom
    ? fitted(drawnBox(now.rule, bounds), screen, HOME.zoom)
    : viewer.view;
  return {
    viewer: { ...following, view, signal, selection: bounds },
    message: "Following the selected object.",
  };
}

export function stopFollowing({ viewer }: Game): Outcome {
  const message = "No longer following.";
  return { viewer: { ...viewer, following: false, signal: null }, message, isQuiet: true };
}

/** Keeps `view` while an object is in its middle half, so that what lies ahead is in sight too. */
export function carried(view: View, object: Box, rule: Rule, screen: Screen): View {
  const sight = boxInSight(view, screen);
  const middle = boxAround(
    centreOf(sight),
    Math.ceil(widthOf(sight) / 2),
    Math.ceil(heightOf(sight) / 2),
  );
  const centre = centreOf(drawnBox(rule, object));
  return contains(middle, ...centre) ? view : centredOn(centre, view.zoom, screen);
}

/**
 * Keeps `view` while the pattern's bounds are in it. Else centres them, with room to move and grow.
 */
export function followed(view: View, bounds: Box, rule: Rule, screen: Screen): View {
  const box = drawnBox(rule, bounds);
  if (encloses(boxInSight(view, screen), box)) return view;
  const room = Math.ceil(Math.min(widthOf(box), heightOf(box)) / 10);
  return centredOn(centreOf(box), fitted(grown(box, room), screen, view.zoom).zoom, screen);
}

/** Rotate, Flip and Advance, which act on the selection or on the tool. */
import { advanced, flipped, rotated, UPRIGHT } from "../../library/shapes.ts";
import { sidesOf, turnWarning } from "../../library/turning.ts";
import { Refusal } from "../../refusal.ts";
import { UNBOUNDED } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Viewer } from "../viewer.ts";
import { changeSelection, DONE } from "./selection.ts";
import { checkTool, orientationOf, patternOf, shapeOf, toolName, toolOf } from "./tools.ts";

export const TURNS = ["rotate", "flip", "advance"] as const;
type Turn = typeof TURNS[number];

/** A turn acts on the selection, unless a pattern is waiting to be placed. */
function turnsSelection(viewer: Viewer): boolean {
  return viewer.selection !== null && toolOf(viewer) !== "pattern";
}

export function canTurn(viewer: Viewer): boolean {
  return turnsSelection(viewer) || !viewer.singleCells && !viewer.selecting;
}

export async function turn(game: Game, jobs: Jobs, how: Turn): Promise<Outcome> {
  const { viewer } = game;
  if (!canTurn(viewer)) throw new Refusal(`Select a shape to ${how}.`);
  if (turnsSelection(viewer)) return await changeSelection(game, jobs, { do: how });
  if (how === "advance" && viewer.shape === "pattern") return await advancePattern(game, jobs);
  return turnShape(game, how);
}

function turnShape({ board, viewer }: Game, how: Turn): Outcome {
  const { rule } = board.now;
  const way = viewer.orientations[viewer.shape] ?? UPRIGHT;
  const orientation = how === "advance"
    ? advanced(way, shapeOf(viewer, viewer.shape).cells)
    : { rotate: rotated, flip: flipped }[how](way, sidesOf(rule));
  const orientations = { ...viewer.orientations, [viewer.shape]: orientation };
  const warning = how === "advance" ? "" : turnWarning(rule, how);
  return {
    viewer: { ...viewer, orientations },
    message: `${DONE[how]} ${toolName(viewer)}.${warning}`,
    isQuiet: !warning,
  };
}

/** A pattern has no list of phases, so its next generation takes its place as the tool. */
async function advancePattern(game: Game, jobs: Jobs): Promise<Outcome> {
  const { viewer } = game;
  const world = await turnedTool(game, jobs);
  const universe = await jobs.run("nextPhase", world);
  if (universe.population === 0) throw new Refusal("One generation on, nothing is left to place.");
  checkTool(universe);
  const orientations = { ...viewer.orientations, pattern: UPRIGHT };
  return {
    viewer: { ...viewer, pattern: { ...world, universe }, orientations },
    message: `Advanced ${toolName(viewer)}.`,
    isQuiet: true,
  };
}

/** The pattern that is the tool, turned as its button shows it, on a plane without edges. */
export async function turnedTool({ board, viewer }: Game, jobs: Jobs): Promise<World> {
  const pattern = patternOf(viewer);
  const way = orientationOf(viewer, "pattern");
  const universe = await jobs.run("turn", pattern.universe, way, sidesOf(board.now.rule));
  return { ...pattern, universe, rule: { ...pattern.rule, topology: UNBOUNDED } };
}

/** Actions that decide what a click does. */

import { hasHigherStates } from "../../cells/states.ts";
import type { Universe } from "../../cells/universe.ts";
import {
  advanced,
  flipped,
  type Orientation,
  rotated,
  type Shape,
  SHAPES,
  UPRIGHT,
} from "../../library/shapes.ts";
import { sidesOf, turnWarning } from "../../library/turning.ts";
import { MAX_TOOL } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { Refusal, TooLarge } from "../../refusal.ts";
import { keepsStates } from "../../rules/conversion.ts";
import { withoutMarks } from "../../rules/marks.ts";
import { alternates, hasMarks } from "../../rules/law.ts";
import { UNBOUNDED } from "../../rules/topology.ts";
import { NAMELESS, type World } from "../../rules/world.ts";
import type { Game, Outcome } from "../game.ts";
import { takeUp } from "../tray.ts";
import { type Placing, SHAPE_IDS, type ShapeId, type Viewer } from "../viewer.ts";

export const TOOLS = [...SHAPE_IDS, "cell", "select"] as const;
export type Tool = typeof TOOLS[number];

export const CELL_TOOL_NAME = "Custom (Cell)";
/** What the part that is copied from a selection is called. */
export const COPY_NAME = "Copy";

export function toolOf({ selecting, singleCells, shape }: Viewer): Tool {
  return selecting ? "select" : singleCells ? "cell" : shape;
}

function toolName(viewer: Viewer): string {
  if (viewer.selecting) return "Select";
  return viewer.singleCells ? CELL_TOOL_NAME : shapeOf(viewer, viewer.shape).name;
}

/** How the player has turned a shape. Its button, its ghost and a click all use this. */
export function orientationOf(
  viewer: Viewer,
  id: ShapeId,
  chosen = viewer.orientations[id] ?? UPRIGHT,
): Orientation {
  // A pattern's phase is changed in the pattern itself, under its own rule.
  return id === "pattern" ? { ...chosen, phase: 0 } : chosen;
}

/** Before it is turned. A pattern's cells may lie anywhere. */
export function shapeOf(viewer: Viewer, id: ShapeId): Shape {
  if (id !== "pattern") return SHAPES[id];
  if (!viewer.pattern) throw new Refusal("Open a pattern as a tool first.");
  return { name: viewer.pattern.about.name || "Pattern", cells: viewer.pattern.universe };
}

/** What to add to a message, if the tool was made for another rule or would lose marks. */
export function ruleWarning({ board, viewer: { pattern } }: Game, tool: Tool): string {
  if (tool !== "pattern" || !pattern) return "";
  const madeFor = pattern.rule;
  const { rule } = board.now;
  let warning = "";
  if (withoutMarks(madeFor).name !== withoutMarks(rule).name) {
    warning += ` It was made for ${madeFor.name}, but this board runs ${rule.name}.`;
  }
  if (hasMarks(madeFor) && hasHigherStates(pattern.universe) && !keepsStates(madeFor, rule)) {
    warning += ` Marks that ${rule.name} lacks are left out.`;
  }
  return warning;
}

export function checkDrawing({ drawing }: Viewer): void {
  if (!drawing) throw new Refusal("Single cells need drawing mode. Enable it first.");
}

export function selectTool(game: Game, tool: Tool): Outcome {
  if (tool === "select") {
    const message = "Drag over the board to select, or choose two corners.";
    return { viewer: { ...game.viewer, selecting: true }, message, isQuiet: true };
  }
  if (tool === "cell") checkDrawing(game.viewer);
  const shape = tool === "cell" ? game.viewer.shape : tool;
  const viewer = { ...game.viewer, selecting: false, singleCells: tool === "cell", shape };
  const warning = ruleWarning(game, tool);
  return { viewer, message: `Selected ${toolName(viewer)}.${warning}`, isQuiet: !warning };
}

function checkTool(universe: Universe): void {
  if (universe.population <= MAX_TOOL.population || universe.bytes <= MAX_TOOL.bytes) return;
  throw new TooLarge(
    `A tool holds at most ${digits(MAX_TOOL.population)} cells, unless they are very regular. ` +
      "Open this pattern instead, or move it as a selection.",
  );
}

export function usePattern(game: Game, { universe, rule, generation, about }: World): Outcome {
  if (universe.population === 0) throw new Refusal("There are no live cells in this to place.");
  checkTool(universe);
  const pattern = {
    universe,
    rule,
    // Where a rule alternates, the cells of an odd generation run differently.
    generation: alternates(rule) ? generation % 2 : 0,
    about: { ...NAMELESS, name: about.name },
  };
  const holding = { ...game, viewer: takeUp(game.viewer, { pattern, orientation: UPRIGHT }) };
  const what = about.name ? `the pattern “${about.name}”` : "this pattern";
  const message = `The tool is now ${what}. Click to place it.${ruleWarning(holding, "pattern")}`;
  return { ...selectTool(holding, "pattern"), message };
}

export function takeFromTray(game: Game, id: number): Outcome {
  const part = game.viewer.tray.find((part) => part.id === id);
  if (!part) throw new Refusal("That part is no longer in the tray.");
  return selectTool({ ...game, viewer: takeUp(game.viewer, part) }, "pattern");
}

export const PLACING_EFFECTS: Record<Placing, string> = {
  add: "A shape adds its cells, and removes none.",
  overwrite: "A shape replaces all that is in its rectangle.",
  toggle: "A shape adds its cells, but removes those that are there already.",
};

export function setPlacing({ viewer }: Game, placing: Placing): Outcome {
  return { viewer: { ...viewer, placing }, message: PLACING_EFFECTS[placing], isQuiet: true };
}

export const TURNS = { rotate: "Rotated", flip: "Flipped", advance: "Advanced" };

export type Turn = keyof typeof TURNS;

export function holdsShape({ singleCells, selecting }: Viewer): boolean {
  return !singleCells && !selecting;
}

export function turnShape({ board, viewer }: Game, how: Turn): Outcome {
  if (!holdsShape(viewer)) throw new Refusal(`Select a shape to ${how}.`);
  const { rule } = board.now;
  const way = viewer.orientations[viewer.shape] ?? UPRIGHT;
  const orientation = how === "advance"
    ? advanced(way, shapeOf(viewer, viewer.shape).cells)
    : { rotate: rotated, flip: flipped }[how](way, sidesOf(rule));
  const orientations = { ...viewer.orientations, [viewer.shape]: orientation };
  const warning = how === "advance" ? "" : turnWarning(rule, how);
  return {
    viewer: { ...viewer, orientations },
    message: `${TURNS[how]} ${toolName(viewer)}.${warning}`,
    isQuiet: !warning,
  };
}

/** The pattern that is the tool, on the open plane and not yet turned. */
export function toolPattern({ pattern }: Viewer): World {
  if (!pattern) throw new Refusal("Open a pattern as a tool first.");
  return { ...pattern, rule: { ...pattern.rule, topology: UNBOUNDED } };
}

/** Takes up the next generation of `toolPattern`, which has been turned already. */
export function rephased({ viewer }: Game, universe: Universe): Outcome {
  if (universe.population === 0) throw new Refusal("One generation on, nothing is left to place.");
  checkTool(universe);
  const pattern = { ...toolPattern(viewer), universe };
  const orientations = { ...viewer.orientations, pattern: UPRIGHT };
  const message = `Advanced ${toolName(viewer)}.`;
  return { viewer: { ...viewer, pattern, orientations }, message, isQuiet: true };
}

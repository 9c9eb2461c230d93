/** Actions that decide what a click does. */
import { hasHigherStates } from "../../cells/states.ts";
import type { Universe } from "../../cells/universe.ts";
import { type Orientation, type Shape, SHAPES, UPRIGHT } from "../../library/shapes.ts";
import { MAX_TOOL } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { Refusal, TooLarge } from "../../refusal.ts";
import { keepsStates } from "../../rules/conversion.ts";
import { alternates, hasMarks } from "../../rules/law.ts";
import { withoutMarks } from "../../rules/marks.ts";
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

export function toolName(viewer: Viewer): string {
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

/** A shape's name and cells, not yet turned. A pattern's cells may lie anywhere on the plane. */
export function shapeOf(viewer: Viewer, id: ShapeId): Shape {
  if (id !== "pattern") return SHAPES[id];
  const { about, universe } = patternOf(viewer);
  return { name: about.name || "Pattern", cells: universe };
}

export function patternOf({ pattern }: Viewer): World {
  if (!pattern) throw new Refusal("Open a pattern as a tool first.");
  return pattern;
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

export function checkTool(universe: Universe): void {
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

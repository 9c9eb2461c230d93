/** Actions that decide what a click does. */
import { normalize } from "../cells/transform.ts";
import { flipped, orient, rotated, type Shape, SHAPES, UPRIGHT } from "../library/shapes.ts";
import { MAX_TOOL_POPULATION } from "../limits.ts";
import { digits } from "../numbers.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { NAMELESS, type World } from "../rules/world.ts";
import type { Game, Outcome } from "./game.ts";
import type { ShapeId, Viewer } from "./viewer.ts";

export type Tool = ShapeId | "cell";

export const TOOLS = [...Object.keys(SHAPES), "pattern", "cell"] as readonly Tool[];
export const CELL_TOOL_NAME = "Custom (Cell)";

export function toolOf({ singleCells, shape }: Viewer): Tool {
  return singleCells ? "cell" : shape;
}

export function toolName(viewer: Viewer): string {
  return viewer.singleCells ? CELL_TOOL_NAME : upright(viewer, viewer.shape).name;
}

/** A shape as the player has turned it. Its button, its ghost and a click all use this. */
export function shapeOf(
  viewer: Viewer,
  id: ShapeId,
  orientation = viewer.orientations[id] ?? UPRIGHT,
): Shape {
  return orient(upright(viewer, id), orientation);
}

function upright({ pattern }: Viewer, id: ShapeId): Shape {
  if (id !== "pattern") return SHAPES[id];
  if (!pattern) throw new Refusal("Open a pattern as a tool first.");
  return { name: pattern.about.name || "Pattern", cells: pattern.universe };
}

/** A sentence to add to a message, if the tool is a pattern of another rule than the board's. */
export function ruleWarning({ board, viewer: { pattern } }: Game, tool: Tool): string {
  if (tool !== "pattern" || !pattern) return "";
  const [own, boards] = [pattern.rule.name, board.now.rule.name];
  return own === boards ? "" : ` It was made for ${own}, but this board runs ${boards}.`;
}

export function checkDrawing({ drawing }: Viewer): void {
  if (!drawing) throw new Refusal("Single cells need drawing mode. Enable it first.");
}

export function selectTool(game: Game, tool: Tool): Outcome {
  if (tool === "cell") checkDrawing(game.viewer);
  const shape = tool === "cell" ? game.viewer.shape : tool;
  const viewer = { ...game.viewer, singleCells: tool === "cell", shape };
  return { viewer, message: `Selected ${toolName(viewer)}.${ruleWarning(game, tool)}` };
}

export function usePattern({ board, viewer }: Game, { universe, rule, about }: World): Outcome {
  if (universe.population === 0) throw new Refusal("This pattern has no live cells to place.");
  if (universe.population > MAX_TOOL_POPULATION) {
    throw new TooLarge(
      `A tool holds at most ${digits(MAX_TOOL_POPULATION)} cells. Open this pattern instead.`,
    );
  }
  const name = { ...NAMELESS, name: about.name };
  const pattern = { universe: normalize(universe), rule, generation: 0, about: name };
  const orientations = { ...viewer.orientations, pattern: UPRIGHT };
  return selectTool({ board, viewer: { ...viewer, pattern, orientations } }, "pattern");
}

export function turnShape({ viewer }: Game, how: "rotate" | "flip"): Outcome {
  if (viewer.singleCells) throw new Refusal(`Select a shape to ${how}.`);
  const [turn, done] = how === "rotate" ? [rotated, "Rotated"] : [flipped, "Flipped"];
  const orientation = turn(viewer.orientations[viewer.shape] ?? UPRIGHT);
  const orientations = { ...viewer.orientations, [viewer.shape]: orientation };
  return { viewer: { ...viewer, orientations }, message: `${done} ${toolName(viewer)}.` };
}

/** Drawing mode pauses, and leaving it always resumes. */
export function setDrawing({ board, viewer }: Game, drawing: boolean): Outcome {
  return {
    board: { ...board, paused: drawing, target: null, obstacle: null },
    viewer: drawing || viewer.drawing ? { ...viewer, drawing, singleCells: drawing } : viewer,
    message: drawing ? "Drawing mode on: paused." : "Drawing mode off: running.",
  };
}

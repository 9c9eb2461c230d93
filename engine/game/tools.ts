/** Actions that decide what a click does. */
import type { Game, ShapeId } from "./game.ts";
import { MAX_TOOL_POPULATION } from "../limits.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { flipped, orient, rotated, type Shape, SHAPES, UPRIGHT } from "../library/shapes.ts";
import { normalize } from "../cells/builder.ts";
import { digits } from "../numbers.ts";
import { EMPTY_WORLD, NAMELESS, type World } from "../rules/world.ts";

export type Tool = ShapeId | "cell";

export const TOOLS = [...Object.keys(SHAPES), "pattern", "cell"] as readonly Tool[];
export const CELL_TOOL_NAME = "Custom (Cell)";

export function toolOf(game: Game): Tool {
  return game.singleCells ? "cell" : game.shape;
}

export function toolName(game: Game): string {
  return game.singleCells ? CELL_TOOL_NAME : upright(game, game.shape).name;
}

/** A shape as the player has turned it. Its button, its ghost and a click all use this. */
export function shapeOf(game: Game, id: ShapeId = game.shape): Shape {
  return orient(upright(game, id), game.orientations[id] ?? UPRIGHT);
}

function upright({ pattern }: Game, id: ShapeId): Shape {
  if (id !== "pattern") return SHAPES[id];
  const { about, universe } = pattern ?? EMPTY_WORLD;
  return { name: about.name || "Pattern", cells: universe };
}

export function selectTool(game: Game, tool: Tool): Game {
  if (tool === "cell" && !game.drawing) {
    throw new Refusal("Single cells need drawing mode. Enable it first.");
  }
  if (tool === "pattern" && !game.pattern) throw new Refusal("Open a pattern as a tool first.");
  const next = tool === "cell"
    ? { ...game, singleCells: true }
    : { ...game, singleCells: false, shape: tool };
  return { ...next, lastAction: `Selected ${toolName(next)}.` };
}

export function usePattern(game: Game, { universe, about }: World): Game {
  if (universe.population === 0) throw new Refusal("This pattern has no live cells to place.");
  if (universe.population > MAX_TOOL_POPULATION) {
    throw new TooLarge(
      `A tool holds at most ${digits(MAX_TOOL_POPULATION)} cells. Open this pattern instead.`,
    );
  }
  return selectTool({
    ...game,
    pattern: {
      ...EMPTY_WORLD,
      universe: normalize(universe),
      about: { ...NAMELESS, name: about.name },
    },
    orientations: { ...game.orientations, pattern: UPRIGHT },
  }, "pattern");
}

export function turnShape(game: Game, how: "rotate" | "flip"): Game {
  if (game.singleCells) throw new Refusal(`Select a shape to ${how}.`);
  const [turn, done] = how === "rotate" ? [rotated, "Rotated"] : [flipped, "Flipped"];
  const orientation = turn(game.orientations[game.shape] ?? UPRIGHT);
  return {
    ...game,
    orientations: { ...game.orientations, [game.shape]: orientation },
    lastAction: `${done} ${toolName(game)}.`,
  };
}

/** Drawing mode pauses, and leaving it always resumes. */
export function setDrawing(game: Game, drawing: boolean): Game {
  return {
    ...game,
    drawing,
    singleCells: drawing,
    paused: drawing,
    target: null,
    lastAction: drawing ? "Drawing mode on: paused." : "Drawing mode off: running.",
  };
}

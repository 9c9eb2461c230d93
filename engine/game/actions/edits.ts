/** Actions that change the cells. Each can be undone. */
import { contains, type Point } from "../../cells/geometry.ts";
import { stateAt, type Universe } from "../../cells/universe.ts";
import type { Orientation } from "../../library/shapes.ts";
import { counted, digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { LIFE, spellRule } from "../../rules/rule.ts";
import { gridOf, isBounded } from "../../rules/topology.ts";
import { EMPTY_WORLD, populationOf, type World } from "../../rules/world.ts";
import { hasNotes, NEW_BOARD, type Speed } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { outOfLesson } from "../lessons/actions.ts";
import { HOME, type View } from "../view/view.ts";
import { stateToDraw } from "./drawing_mode.ts";
import { edited, replaced } from "./history.ts";
import { pickCorner } from "./selection.ts";
import { orientationOf, ruleWarning, shapeOf, type Tool, toolOf } from "./tools.ts";
import { viewOfWorld } from "./view.ts";

/**
 * What the window showed that a click would do. Another window may have changed the stored tool
 * since, so these come first, and the viewer fills in what is left out.
 */
export interface Intent {
  readonly tool?: Tool;
  readonly orientation?: Orientation;
  readonly paint?: boolean;
}

/** Paints or erases a single cell, or places a shape with its top-left cell here. */
export async function click(
  game: Game,
  jobs: Jobs,
  [x, y]: Point,
  intent: Intent = {},
): Promise<Outcome> {
  const { board: { now }, viewer } = game;
  const { tool = toolOf(viewer) } = intent;
  const at = `${digits(x)}, ${digits(y)}`;
  if (tool === "select") return pickCorner(game, [x, y]);
  if (!contains(gridOf(now.rule.topology), x, y)) {
    throw new Refusal(`The cell ${at} is beyond the edge.`);
  }
  if (tool === "cell") return await stroke(game, jobs, [[x, y]], intent.paint);
  const { name, cells } = shapeOf(viewer, tool);
  const orientation = orientationOf(viewer, tool, intent.orientation);
  const madeFor = tool === "pattern" && viewer.pattern ? viewer.pattern.rule : LIFE;
  const { universe, count } = await jobs.run("applyDrawing", now, {
    kind: "shape",
    cells,
    orientation,
    at: [x, y],
    madeFor,
    placing: viewer.placing,
  });
  const cut = count ? ` Left out ${counted(count, "cell")} that this board has no room for.` : "";
  const warning = ruleWarning(game, tool);
  const message = `Placed ${name} at ${at}.${cut}${warning}`;
  return { ...redrawn(game, universe, message), isQuiet: !cut && !warning, madeWith: tool };
}

/**
 * Paints or erases cells. Those beyond the edge are passed over. Unless told which, it erases if the
 * first cell is already in the state that it would paint.
 */
export async function stroke(
  game: Game,
  jobs: Jobs,
  points: readonly Point[],
  paint = stateAt(game.board.now.universe, ...points[0]) !== stateToDraw(game),
): Promise<Outcome> {
  const state = paint ? stateToDraw(game) : 0;
  const { universe, count } = await jobs.run("applyDrawing", game.board.now, {
    kind: "stroke",
    points,
    state,
  });
  const what = points.length === 1
    ? `the cell at ${points[0].map(digits).join(", ")}`
    : counted(count, "cell");
  const message = `${paint ? "Drew" : "Erased"} ${what}.`;
  return { ...redrawn(game, universe, message), isQuiet: true, madeWith: "cell" };
}

/** `universe` is null if the drawing changed no cell. That leaves nothing to undo. */
function redrawn(game: Game, universe: Universe | null, message: string): Outcome {
  return universe ? edited(game, { ...game.board.now, universe }, message) : { message };
}

export function clear(game: Game, view?: View, speed?: Speed): Outcome {
  const { origin, now, undo, redo } = game.board;
  const world = { ...EMPTY_WORLD, rule: now.rule };
  const cleared = { ...replaced(game, world, "Cleared the board.", view, speed), isQuiet: true };
  // A pattern that has died out is still worth an undo, and so are notes without cells.
  if (origin.universe.population > 0 || hasNotes(now.about)) return cleared;
  return { ...cleared, board: { ...cleared.board!, undo, redo } };
}

/** Clears, and goes back to a new board's view and speed. A grid with edges is shown whole. */
export function clearAndGoHome(game: Game): Outcome {
  const { board, viewer, screen } = outOfLesson(game);
  const { rule } = board.now;
  const view = isBounded(rule.topology) ? viewOfWorld({ ...EMPTY_WORLD, rule }, screen) : HOME;
  return clear({ ...game, board, viewer: { ...viewer, following: false } }, view, NEW_BOARD.speed);
}

/** Replaces the board with a pattern, under the pattern's own rule. */
export function open(
  game: Game,
  world: World,
  view = viewOfWorld(world, game.screen),
  speed?: Speed,
): Outcome {
  const { about, rule } = world;
  const work = outOfLesson(game);
  const before = spellRule(work.board.now.rule);
  const opened = `Opened ${about.name || "a pattern"}: ${counted(populationOf(world), "cell")}.`;
  const changed = spellRule(rule) === before
    ? ""
    : ` The rule is now ${spellRule(rule)}; Undo brings back ${before}.`;
  // The name and the rule are shown beside the board, so only a screen reader needs them again.
  return { ...replaced(work, world, opened + changed, view, speed), isQuiet: hasNotes(about) };
}

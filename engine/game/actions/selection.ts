/** Actions that select a rectangle, and that copy or change the cells in it. */
import { type Box, boxAt, heightOf, hull, type Point, widthOf } from "../../cells/geometry.ts";
import { turnWarning } from "../../library/turning.ts";
import { checkCoordinates } from "../../limits.ts";
import { counted, digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { NAMELESS, type World } from "../../rules/world.ts";
import { nextRevision } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Command } from "../jobs/selection_commands.ts";
import { type Viewer, withSelection } from "../viewer.ts";
import { edited } from "./history.ts";
import { COPY_NAME, usePattern } from "./tools.ts";

export const DONE: Record<Command["do"], string> = {
  "delete": "Deleted",
  "crop": "Cropped the board to",
  "flip": "Flipped",
  "rotate": "Rotated",
  "advance": "Advanced",
  "move": "Moved",
  "fill": "Filled",
};

export function sizeOf(box: Box): string {
  return `${digits(widthOf(box))} by ${digits(heightOf(box))}`;
}

/** Selects a box, all live cells, or nothing. With `tool`, Select also becomes the tool. */
export function select(game: Game, what: Box | "all" | null, tool?: "select"): Outcome {
  const box = what === "all" ? boundsOfLiveCells(game) : what;
  const selecting = game.viewer.selecting || tool === "select";
  const viewer = { ...withSelection(game.viewer, box), selecting };
  if (!box) return { viewer, message: "Selected nothing.", isQuiet: true };
  checkCoordinates(box.left, box.top);
  checkCoordinates(box.right, box.bottom);
  const at = `${digits(box.left)}, ${digits(box.top)}`;
  const message = isCorner(box)
    ? `Selected the cell at ${at}. Choose the opposite corner to select more.`
    : `Selected ${sizeOf(box)} cells from ${at}.`;
  return { viewer, message, isQuiet: !isCorner(box) };
}

function boundsOfLiveCells({ board }: Game): Box {
  const { population, bounds } = board.now.universe;
  if (population === 0) throw new Refusal("There are no live cells to select.");
  return bounds;
}

/** Two clicks select what lies between them, which is how keys and plain forms do it. */
export function pickCorner(game: Game, cell: Point): Outcome {
  const { selection } = game.viewer;
  const box = boxAt(cell, 1, 1);
  return select(game, selection && isCorner(selection) ? hull(selection, box) : box);
}

export function isCorner(box: Box): boolean {
  return widthOf(box) === 1 && heightOf(box) === 1;
}

export function selectionOf({ selection }: Viewer): Box {
  if (!selection) throw new Refusal("Nothing is selected. Select a rectangle first.");
  return selection;
}

/** The selected cells as a world. The board's name, author and comments are not about these. */
export async function selected({ board: { now }, viewer }: Game, jobs: Jobs): Promise<World> {
  const universe = await jobs.run("crop", now.universe, selectionOf(viewer));
  return { ...now, universe, about: NAMELESS };
}

/** Makes the selected cells the tool. Cutting also deletes them. */
export async function copyOrCut(game: Game, jobs: Jobs, how: "copy" | "cut"): Promise<Outcome> {
  const world = await selected(game, jobs);
  if (world.universe.population === 0) {
    throw new Refusal(`The selection has no live cells to ${how}.`);
  }
  const cut = how === "cut" ? await changeSelection(game, jobs, { do: "delete" }) : {};
  const copy = { ...world, about: { ...NAMELESS, name: COPY_NAME } };
  const { viewer } = usePattern({ ...game, ...cut }, copy);
  const message = `${how === "cut" ? "Cut" : "Copied"} the selection. Click to place it.`;
  return { ...cut, viewer, message };
}

/** Carries out a command on the selected cells, as one edit. */
export async function changeSelection(game: Game, jobs: Jobs, command: Command): Promise<Outcome> {
  const { board } = game;
  const { now } = board;
  const [world, from, sent] = inputOfCommand(game, command);
  const { universe, box, lost, overlap } = await jobs.run("runCommand", world, from, sent);
  const cut = lost ? ` Left out ${counted(lost, "cell")} beyond the edge.` : "";
  const isTurn = command.do === "rotate" || command.do === "flip";
  const warning = isTurn ? turnWarning(now.rule, command.do) : "";
  const message = `${DONE[command.do]} the selection.${cut}${warning}`;
  const after = { ...now, universe: universe ?? world.universe };
  const isEdit = after.universe !== now.universe;
  const revision = isEdit ? nextRevision(board) : board.revision;
  const moving = overlap && { revision, generation: now.generation, overlap };
  const viewer = { ...select(game, box).viewer!, moving };
  if (!isEdit) return { viewer, message };
  return { ...edited(game, after, message, undefined, box), viewer, isQuiet: !cut && !warning };
}

/** The arguments of `runCommand`. A move that follows a move is told what the selection covers. */
function inputOfCommand({ board, viewer }: Game, command: Command): [World, Box, Command] {
  const { now, origin, undo, revision } = board;
  const { moving } = viewer;
  const box = selectionOf(viewer);
  if (command.do !== "move" || moving?.revision !== revision) return [now, box, command];
  if ("overlap" in moving) {
    const overlap = moving.generation === now.generation ? moving.overlap : undefined;
    return [now, box, { ...command, overlap }];
  }
  // An older record says only where the moves began, so they are made again from there, as one.
  const start = now.generation === origin.generation && undo.at(-moving.moves);
  if (!start) return [now, box, command];
  const x = command.x + box.left - moving.from.left;
  const y = command.y + box.top - moving.from.top;
  return [start.now, moving.from, { ...command, x, y }];
}

import type { Box } from "../cells/geometry.ts";
import { MAX_UNDO_BYTES, MAX_UNDO_ENTRIES } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { bytesOf, type World } from "../rules/world.ts";
import { type UndoEntry, worldsOf } from "./board.ts";
import type { Game, Outcome } from "./game.ts";
import type { View } from "./view.ts";

/** Makes `world` the start of a new span. Every edit ends here, which is what makes it undoable. */
export function edited(
  game: Game,
  world: World,
  message: string,
  view?: View,
  selection?: Box,
): Outcome {
  const next = { origin: world, now: world, view: view ?? null, selection };
  return { ...enter(game, next, remember(game.board.undo, game, next), []), message };
}

export function undo(game: Game): Outcome {
  const { undo, redo } = game.board, next = undo.at(-1);
  if (!next) throw new Refusal("There is nothing to undo.");
  const entered = enter(game, next, undo.slice(0, -1), remember(redo, game, next));
  return { ...entered, message: "Undid an edit." };
}

export function redo(game: Game): Outcome {
  const { undo, redo } = game.board, next = redo.at(-1);
  if (!next) throw new Refusal("There is nothing to redo.");
  const entered = enter(game, next, remember(undo, game, next), redo.slice(0, -1));
  return { ...entered, message: "Redid an edit." };
}

export function enter(
  { board, viewer }: Game,
  { origin, now, view, selection }: UndoEntry,
  undo = board.undo,
  redo = board.redo,
): Game {
  return {
    board: {
      ...board,
      origin,
      now,
      undo,
      redo,
      checkpoints: [],
      target: null,
      settlesAt: null,
      obstacle: null,
    },
    viewer: view ? { ...viewer, view } : selection ? { ...viewer, selection } : viewer,
  };
}

/** Adds the span being left to a list, and drops the oldest entries that no longer fit. */
function remember(list: readonly UndoEntry[], game: Game, next: UndoEntry): UndoEntry[] {
  const { board: { origin, now }, viewer } = game;
  const view = next.view && viewer.view, selection = next.selection && viewer.selection;
  const kept = [...list, { origin, now, view, ...selection && { selection } }].slice(
    -MAX_UNDO_ENTRIES,
  );
  while (kept.length > 1 && bytesOf(worldsOf(kept)) > MAX_UNDO_BYTES) kept.shift();
  return kept;
}

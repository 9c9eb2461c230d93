import { type Game, type UndoEntry, worldsOf } from "./game.ts";
import { Refusal } from "../refusal.ts";
import { observe } from "../analysis/trend.ts";
import type { View } from "./view.ts";
import { bytesOf, type World } from "../rules/world.ts";

const MAX_EDITS = 50;
const MAX_BYTES = 4 * 2 ** 20;

/** Makes `world` the start of a new span. Every edit ends here, which is what makes it undoable. */
export function edited(game: Game, world: World, lastAction: string, view?: View): Game {
  const next = { origin: world, now: world, view: view ?? null };
  return { ...enter(game, next), undo: remember(game.undo, game, next), redo: [], lastAction };
}

export function undo(game: Game): Game {
  const next = game.undo.at(-1);
  if (!next) throw new Refusal("There is nothing to undo.");
  return {
    ...enter(game, next),
    undo: game.undo.slice(0, -1),
    redo: remember(game.redo, game, next),
    lastAction: "Undid an edit.",
  };
}

export function redo(game: Game): Game {
  const next = game.redo.at(-1);
  if (!next) throw new Refusal("There is nothing to redo.");
  return {
    ...enter(game, next),
    undo: remember(game.undo, game, next),
    redo: game.redo.slice(0, -1),
    lastAction: "Redid an edit.",
  };
}

function enter(game: Game, { origin, now, view }: UndoEntry): Game {
  // The chart carries on through an edit, but not into another pattern or another time.
  const samples = now.generation === game.now.generation ? game.trend.samples : [];
  const trend = observe({ samples, cycle: null }, now);
  return { ...game, origin, now, view: view ?? game.view, target: null, earlier: [], trend };
}

/** Adds the span being left to a list, and drops the oldest entries that no longer fit. */
function remember(list: readonly UndoEntry[], game: Game, next: UndoEntry): UndoEntry[] {
  const kept = [...list, { origin: game.origin, now: game.now, view: next.view && game.view }];
  while (kept.length > MAX_EDITS || kept.length > 1 && bytesOf(worldsOf(kept)) > MAX_BYTES) {
    kept.shift();
  }
  return kept;
}

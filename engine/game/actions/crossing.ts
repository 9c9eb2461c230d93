/** Taking time across edits. They move between the undo and redo lists, and none is dropped. */
import { MAX_UNDO_BYTES } from "../../limits.ts";
import { counted, digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { bytesOf, checkGeneration } from "../../rules/world.ts";
import { type UndoEntry, worldsOf } from "../board.ts";
import type { Game, News } from "../game.ts";
import { endOf, timelineOf } from "../timeline.ts";
import { enter, entryLeft, mayUndoOrRedo, nearest } from "./history.ts";

export type Crossed = Pick<Game, "board" | "viewer"> & News;

/**
 * Readies a board to run to a generation: takes back the edits that were made after it, and notes
 * where the timeline ends.
 */
export function backAcrossEdits(game: Game, generation: number): Crossed {
  checkGeneration(generation);
  const { board, viewer } = game;
  if (generation >= board.origin.generation) {
    return { board: { ...board, furthest: endOf(board) }, viewer };
  }
  const { earlier } = timelineOf(board);
  const index = earlier.findLastIndex(({ origin }) => origin.generation <= generation);
  if (index < 0) {
    const { origin } = earlier.at(0) ?? board;
    const edit = origin.generation < board.origin.generation
      ? "this pattern’s oldest edit in the history"
      : "the last edit";
    throw new Refusal(
      `Time goes back only as far as ${edit}, at generation ${digits(origin.generation)}.`,
    );
  }
  const entries = earlier.slice(index);
  const crossed = entries.reduce((game) => cross(game, "undo"), game);
  const message = `Went back before ${counted(entries.length, "edit")}. ` +
    `Redo brings ${entries.length === 1 ? "it" : "them"} back.`;
  return { board: crossed.board, viewer: crossed.viewer, message };
}

/**
 * Makes the edits again that time has taken back, and that lie on the way to a later generation.
 */
export function forwardAcrossEdits(game: Game, generation: number): Game {
  const { now, target } = game.board;
  const { later } = timelineOf(game.board);
  // A board that has played on past an edit has gone another way, where that edit does not belong.
  if (later.length > 0 && later[0].origin.generation <= (target ?? now.generation)) return game;
  return later.filter(({ origin }) => origin.generation <= generation)
    .reduce((game) => cross(game, "redo"), game);
}

/** The first generation that this member may go back to. A guest stops at another's edit. */
export function earliestFor(game: Game): number {
  const { earlier } = timelineOf(game.board);
  const own = earlier.slice(earlier.findLastIndex((entry) => !mayUndoOrRedo(game, entry)) + 1);
  return (own.at(0) ?? game.board).origin.generation;
}

/** Enters the nearest entry of one list, and adds the span that it replaces to the other. */
function cross(game: Game, way: "undo" | "redo"): Game {
  const { undo, redo } = game.board;
  const next = nearest(game, way);
  const left = entryLeft(game, next);
  const { board, viewer } = way === "undo"
    ? enter(game, next, undo.slice(0, -1), lightened([...redo, { ...left, isRewound: true }]))
    : enter(game, next, lightened([...undo, left]), redo.slice(0, -1));
  return { ...game, board: { ...board, furthest: endOf(game.board) }, viewer };
}

/**
 * A list that has grown too large keeps what each edit left. The rest can be replayed from that.
 */
function lightened(list: UndoEntry[]): UndoEntry[] {
  if (bytesOf(worldsOf(list)) <= MAX_UNDO_BYTES) return list;
  return list.map((entry) => ({ ...entry, now: entry.origin }));
}

/**
 * Between two checkpoints a board runs in memory only. An instance notes how far each has come, and
 * stores that as a bookmark when a window leaves the board, or when the instance stops.
 */
import type { Game } from "../engine/game/game.ts";
import { type FrameId, frameIdOf, generationLeftAt, isLater } from "../engine/game/pace.ts";
import { latestOf, paceOf, type Seen } from "../engine/game/pace.ts";
import { saveBookmarks } from "../store/bookmarks.ts";
import { isBookmarkLeftOver } from "../store/games.ts";
import { latest } from "../store/kv/collection.ts";
import { MAX_RECORDS } from "../store/kv/commit.ts";
import { recordFor } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { BUDGET } from "./budget.ts";
import type { Caches } from "./caches.ts";
import type { SavedGame, SavedGameContext } from "./saved_game.ts";

/** Adds what other browsers have seen of the board to what this one has. */
export function withBookmark(seen: Seen, { stored, caller }: SavedGame): Seen {
  const noted = caller.caches.unsavedFrames.peek(stored.id);
  const bookmark = isBookmarkLeftOver(stored) ? null : stored.bookmark.value;
  return { ...seen, latest: latestOf(seen.latest, bookmark, noted) };
}

export function noteFrame(source: SavedGame, { id, board }: Game): void {
  const { unsavedFrames } = source.caller.caches;
  // A playback that was dropped from the cache may not have caught up with the note yet.
  const frame = latestOf(frameIdOf(board), unsavedFrames.peek(id))!;
  if (needsBookmark(source, frame)) unsavedFrames.set(id, frame);
  else unsavedFrames.delete(id);
}

/** Leaves the board at the frame that a window shows, and gives the frame at which it now waits. */
export async function leaveBoard(context: SavedGameContext): Promise<FrameId> {
  const { caches, scheduler, seen, source, store } = context;
  const { id, board } = source.game;
  const checkpoint = source.stored.board.value.now.generation;
  const generation = Math.max(checkpoint, generationLeftAt(board, seen, Date.now()));
  const frame = { revision: board.revision, generation };
  if (needsBookmark(source, frame)) await saveBookmarks(store, [[id, frame]]);
  if (generation < board.now.generation) {
    const { now } = await source.playback.run(board, generation, BUDGET.replay, scheduler);
    // Otherwise another window has moved on meanwhile.
    if (source.game.board === board) {
      source.playback.moveTo(now);
      if (!source.isVisit) caches.unsavedFrames.delete(id);
    }
  }
  return frame;
}

/** Stores every note, and throws the first failure only when all have been tried. */
export async function saveUnsavedFrames(store: Store, { unsavedFrames }: Caches): Promise<void> {
  const all = [...unsavedFrames];
  const commits = [];
  while (all.length > 0) commits.push(saveBookmarks(store, all.splice(0, MAX_RECORDS)));
  await Promise.allSettled(commits);
  await Promise.all(commits);
}

/** A clock says by itself where its board is, and a player who has changed nothing stores nothing. */
function needsBookmark({ stored, isVisit }: SavedGame, frame: FrameId): boolean {
  const board = stored.board.value;
  return paceOf(board).kind !== "clocked" && !isVisit &&
    recordFor(stored.player, stored.id).versionstamp !== null &&
    isLater(frame, latestOf(frameIdOf(board), latest(stored.bookmark).value));
}

/**
 * A bookmark names the frame at which a running board was left. It holds no cells, since those can
 * be replayed, so it costs as little for the largest board as for a glider.
 */
import { type FrameId, isLater } from "../engine/game/pace.ts";
import { set } from "./kv/changes.ts";
import { commit } from "./kv/commit.ts";
import { retryOnConflict } from "./kv/retry.ts";
import type { Store } from "./store.ts";

export type Bookmark = readonly [boardId: string, frame: FrameId];

/** Takes up to `MAX_RECORDS`. Another instance may have run a board further, so a later one stays. */
export function saveBookmarks(store: Store, bookmarks: readonly Bookmark[]): Promise<void> {
  return retryOnConflict(async () => {
    const changes = await Promise.all(bookmarks.map(async ([id, frame]) => {
      // A stale copy fails the commit, and is then read again.
      const old = await store.bookmarks.get(id, Infinity);
      return isLater(frame, old.value) ? [set(old, frame)] : [];
    }));
    await commit(store.database, changes.flat());
  });
}

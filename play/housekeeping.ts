/** What is stored after a request, although nobody has asked for it and no answer depends on it. */
import { noteFrame } from "./bookmarks.ts";
import { checkpointIfDue } from "./checkpoint.ts";
import { notePresence } from "./people/presence.ts";
import type { SavedGame } from "./saved_game.ts";

/** Gives the write, if one is due. */
export function afterRequest(source: SavedGame): Promise<void> | null {
  source.cachePlayback();
  if (source.isVisit) return null;
  const { game } = source;
  noteFrame(source, game);
  return checkpointIfDue(source, game) ?? notePresence(source, game);
}

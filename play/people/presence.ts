/**
 * Who is at a board with guests. An instance notes each request in memory, and stores all its notes
 * in one write when somebody's stored time gets old. So a class costs no more writes than a pair.
 */
import type { Game } from "../../engine/game/game.ts";
import { guestsOf, type Member } from "../../engine/game/people/roster.ts";
import { MAX_GUESTS } from "../../engine/limits.ts";
import type { StoredGame } from "../../store/games.ts";
import { set } from "../../store/kv/changes.ts";
import { commit } from "../../store/kv/commit.ts";
import { ignoreConflict } from "../../store/kv/retry.ts";
import type { SavedGame } from "../saved_game.ts";

/** Seconds after which a stored time is refreshed, and after which its member counts as gone. */
const REFRESH = 10;
const GONE = 15;

export interface PresenceNotes {
  /** For each seat, the second of its last request to this instance. */
  readonly times: Map<number, number>;
  isWriting: boolean;
}

const seconds = () => Math.floor(Date.now() / 1000);

export function whoIsHere({ roster, presence }: StoredGame, me: Member): Member[] {
  if (guestsOf(roster.value).length === 0) return [];
  const since = seconds() - GONE;
  return roster.value.members.filter((member) =>
    member === me || member.role !== "removed" && presence.value[member.seat] > since
  );
}

/** Gives the write, if one is due. If it loses a race, the next request tries again. */
export function notePresence(source: SavedGame, { me: { seat } }: Game): Promise<void> | null {
  const { caller: { store, caches }, stored } = source;
  if (guestsOf(stored.roster.value).length === 0) return null;
  const { presence } = stored;
  const now = seconds();
  const notes = caches.presence.get(stored.id) ?? { times: new Map(), isWriting: false };
  caches.presence.set(stored.id, notes, 16 * MAX_GUESTS);
  notes.times.set(seat, now);
  if (notes.isWriting || presence.value[seat] > now - REFRESH) return null;
  // Of two times for one seat, the later comes last and wins.
  const times = [...Object.entries(presence.value), ...notes.times]
    .filter(([, time]) => time > now - GONE).sort((a, b) => a[1] - b[1]);
  notes.isWriting = true;
  return commit(store.database, [set(presence, Object.fromEntries(times))])
    .catch(ignoreConflict).finally(() => notes.isWriting = false);
}

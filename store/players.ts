/**
 * The player behind a `life` cookie. A browser that has used a private link has the boards of two
 * records, its own and the linked one. The functions here let the rest treat them as one player.
 */
import { currentOf, type Entry, entryOf, firstBoardOf } from "../engine/game/people/player.ts";
import { newPlayer, type Player, withEntry } from "../engine/game/people/player.ts";
import { gameInFormat1, readFormat1 } from "./formats/format_1.ts";
import { type Change, check, set } from "./kv/changes.ts";
import type { Stored } from "./kv/collection.ts";
import { commit } from "./kv/commit.ts";
import { ignoreConflict } from "./kv/retry.ts";
import type { Caller } from "./store.ts";

export interface StoredPlayer {
  readonly own: Stored<Player>;
  readonly linked: Stored<Player> | null;
}

export async function loadPlayer(caller: Caller): Promise<StoredPlayer> {
  await migratePlayer(caller);
  return await readPlayer(caller, 0);
}

/** Without migrating. `maxAge` is in milliseconds, as for `Collection.get`. */
export async function readPlayer(
  { store: { players }, playerId }: Caller,
  maxAge: number,
): Promise<StoredPlayer> {
  const own = await players.get(playerId, maxAge);
  const { linkedTo } = own.value;
  return playerFrom(own, linkedTo && await players.get(linkedTo.id, maxAge));
}

/** The player as they were last loaded, if the cache still has them. */
export function cachedPlayer({ store: { players }, playerId }: Caller): StoredPlayer | undefined {
  const own = players.cached(playerId);
  return own && playerFrom(own, own.value.linkedTo && players.cached(own.value.linkedTo.id));
}

/** A link that has been withdrawn no longer matches. */
function playerFrom(own: Stored<Player>, other?: Stored<Player> | null): StoredPlayer {
  const isLinked = other && other.value.linkSecret === own.value.linkedTo?.linkSecret;
  return { own, linked: isLinked ? other : null };
}

export function recordsOf({ own, linked }: StoredPlayer): Stored<Player>[] {
  return linked ? [linked, own] : [own];
}

/** Whether `id` is this browser's player, or the player whose private link it has used. */
export function isPlayer(player: StoredPlayer, id: string | null | undefined): boolean {
  return recordsOf(player).some((record) => record.id === id);
}

/** The record that owns a board, or else has joined it, or else would get it as a new one. */
export function recordFor(player: StoredPlayer, boardId: string): Stored<Player> {
  const records = recordsOf(player);
  return records.find(({ value }) => entryOf(value, boardId)?.isOwn) ??
    records.find(({ value }) => entryOf(value, boardId)) ?? records[0];
}

/** A name that is given in a linked browser goes with the private link, and so counts first. */
export function nameOf({ own, linked }: StoredPlayer): string {
  return linked?.value.name || own.value.name;
}

/** The last opened first. A board that both of a linked browser's records have counts once. */
export function entriesOf(player: StoredPlayer): Entry[] {
  return recordsOf(player)
    .flatMap((record) => record.value.boards.filter(({ id }) => recordFor(player, id) === record))
    .sort((a, b) => b.time - a.time);
}

/** The board last opened. */
export function currentEntryOf(player: StoredPlayer): Entry {
  return currentOf(recordsOf(player).flatMap(({ value }) => value.boards));
}

/** The record for a board, with that board as the current one whatever clock wrote the others. */
export function withCurrentBoard(
  player: StoredPlayer,
  id: string,
  isOwn: boolean,
  folder?: string,
): Player {
  const time = Math.max(Date.now(), currentEntryOf(player).time + 1);
  const entry = { id, isOwn, isDeleted: false, time, ...folder && { folder } };
  return withEntry(recordFor(player, id).value, entry);
}

/** The changes that store one of the records, provided that the browser still has it. */
export function setPlayer(player: StoredPlayer, value: Player): Change[] {
  return recordsOf(player).map((record) =>
    record.id === value.id ? set(record, value) : check(record)
  );
}

export function viewerId(boardId: string, playerId: string): string {
  return `${boardId} ${playerId}`;
}

/** Format 1 kept one game under the secret. It becomes the player's first board. */
export async function migratePlayer(caller: Caller): Promise<void> {
  const { store, secret, playerId } = caller;
  if (store.players.cached(playerId)?.versionstamp) return;
  const old = await readFormat1(caller, ["games", secret], gameInFormat1);
  if (!old) return;
  const boardId = firstBoardOf(playerId);
  await commit(store.database, [
    set(store.players.absent(playerId), newPlayer(playerId)),
    set(store.boards.absent(boardId), old.value.board),
    set(store.viewers.absent(viewerId(boardId, playerId)), old.value.viewer),
  ], { extend: old.deleteIn }).catch(ignoreConflict);
}

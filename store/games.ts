/** Loading and saving the records of one player at one board. */
import type { Board } from "../engine/game/board.ts";
import type { Outcome } from "../engine/game/game.ts";
import { type FrameId, isShared } from "../engine/game/pace.ts";
import { entryOf, type Player } from "../engine/game/people/player.ts";
import { NEW_ROSTER, type Roster } from "../engine/game/people/roster.ts";
import type { Viewer } from "../engine/game/viewer.ts";
import { STORED_BOARD } from "./formats/board.ts";
import type { Presence } from "./formats/people.ts";
import { type Change, check, remove, set } from "./kv/changes.ts";
import { parseStored } from "./kv/codec.ts";
import { isFresh, latest, type Stored } from "./kv/collection.ts";
import { commit } from "./kv/commit.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { decodeHeader } from "./kv/header.ts";
import { ignoreConflict } from "./kv/retry.ts";
import { cachedPlayer, currentEntryOf, migratePlayer, readPlayer, recordFor } from "./players.ts";
import { recordsOf, type StoredPlayer, viewerId } from "./players.ts";
import type { Caller, Store } from "./store.ts";

export interface StoredGame {
  /** The board's. */
  readonly id: string;
  readonly player: StoredPlayer;
  /** The id under which the player is at this board. */
  readonly playerId: string;
  readonly isOwn: boolean;
  readonly board: Stored<Board>;
  readonly bookmark: Stored<FrameId | null>;
  readonly viewer: Stored<Viewer>;
  readonly roster: Stored<Roster>;
  readonly presence: Stored<Presence>;
}

/** New values for some of a game's records, and whatever else is to land in the same commit. */
export interface Changes extends Outcome {
  readonly player?: Player;
  /** A name that the player has given, which follows them to other boards. */
  readonly playerName?: string;
  readonly also?: readonly Change[];
}

/**
 * For how many milliseconds a poll believes the cache. With two polls a second, the time for a
 * shared board shows another person's edit within one. A browser that is alone with its board hears
 * of its own changes through its cookies, so for it the cache can hardly be wrong.
 */
export const POLL_MAX_AGE = { shared: 300, private: 1500, alone: 4500 };

/** A `maxAge` that takes any cached record, except one that a conflict has shown to be stale. */
export const ANY_AGE = Infinity;

/** Without `boardId`, the board is the player's current one. */
export async function readGame(caller: Caller, boardId?: string, maxAge = 0): Promise<StoredGame> {
  if (maxAge === 0) await migratePlayer(caller);
  // The player says which records to read. It has seldom changed, so one read can fetch them all.
  const known = cachedPlayer(caller);
  const [player, guess] = await Promise.all([
    readPlayer(caller, maxAge),
    known && readGameOf(caller, known, boardId, maxAge),
  ]);
  const isRight = guess && guess.player.own === player.own && guess.player.linked === player.linked;
  return isRight ? guess : await readGameOf(caller, player, boardId, maxAge);
}

/** Reads as little as it can, since every open window does this every second. */
export async function readGameForPoll(
  caller: Caller,
  boardId: string | undefined,
  keepsCookies: boolean,
): Promise<StoredGame> {
  const player = await readPlayer(caller, ANY_AGE);
  const game = await readGameOf(caller, player, boardId, ANY_AGE);
  const isPrivate = !isShared(game.board.value);
  const isOwner = game.isOwn && !player.linked && player.own.versionstamp;
  const isAlone = isPrivate && isOwner && keepsCookies && !player.own.value.linkSecret;
  const maxAge = isAlone ? POLL_MAX_AGE.alone : POLL_MAX_AGE.private;
  // The maker of a task watches a private board, and has to lose it as promptly as a guest would.
  const boardMaxAge = isPrivate && game.isOwn ? maxAge : POLL_MAX_AGE.shared;
  // A board never changes hands, so the rights of its owner need not be read again. Anybody else's
  // must be fresh too, since the owner's polls may be what keeps the board and the viewer so.
  const others = isOwner ? [game.viewer] : [game.viewer, game.roster, ...recordsOf(player)];
  const areOthersFresh = others.every((record) => isFresh(record, maxAge));
  if (areOthersFresh && isFresh(game.board, boardMaxAge)) return game;
  if (!boardId || !isOwner || !isPrivate) return await readGame(caller, boardId);
  const [board, viewer] = await Promise.all([
    caller.store.boards.get(game.board.id, 0, caller.reserveMemory),
    caller.store.viewers.get(game.viewer.id, 0, caller.reserveMemory),
  ]);
  return { ...game, board, viewer };
}

async function readGameOf(
  { store, reserveMemory }: Caller,
  player: StoredPlayer,
  id = currentEntryOf(player).id,
  maxAge: number,
): Promise<StoredGame> {
  const record = recordFor(player, id);
  const isOwn = entryOf(record.value, id)?.isOwn ?? false;
  const [board, bookmark, viewer, roster, presence] = await Promise.all([
    store.boards.get(id, maxAge, reserveMemory),
    store.bookmarks.get(id, maxAge),
    store.viewers.get(viewerId(id, record.id), maxAge, reserveMemory),
    store.rosters.get(id, maxAge),
    store.presence.get(id, maxAge),
  ]);
  return { id, player, playerId: record.id, isOwn, board, bookmark, viewer, roster, presence };
}

/**
 * A board's stored fields, without its cells. A missing board is as unreadable as a damaged one.
 */
export async function loadHeader({ database, boards }: Store, id: string) {
  const { json, savedAt } = decodeHeader((await database.get(boards.keyOf(id))).value);
  return { board: parseStored(STORED_BOARD, json), savedAt };
}

/** What a list shows of a board, without reading its cells. A damaged record counts as missing. */
export async function loadSummary(store: Store, id: string) {
  const [header, roster] = await Promise.all([
    loadHeader(store, id).catch(ignoreUnreadable),
    store.rosters.get(id).catch(ignoreUnreadable),
  ]);
  return {
    board: header?.board,
    savedAt: header?.savedAt ?? 0,
    roster: roster?.value ?? NEW_ROSTER,
  };
}

/** Removes every member's viewer of a board. There may be more than one commit could take. */
export async function removeViewers({ database, viewers }: Store, id: string): Promise<void> {
  // The ids of players are in hex, so they all come before "g".
  const [start, end] = ["", "g"].map((playerId) => viewers.keyOf(viewerId(id, playerId)));
  await database.deleteAll((await database.list({ start, end })).map(({ key }) => key));
}

/** The same game with whatever this instance has learnt since it was loaded. */
export function latestGame(game: StoredGame): StoredGame {
  return {
    ...game,
    board: latest(game.board),
    viewer: latest(game.viewer),
    roster: latest(game.roster),
    presence: latest(game.presence),
  };
}

/**
 * Commits an action. It throws a Conflict unless every record is still as it was loaded, since the
 * player's rights rested on those that the action has left alone too.
 */
export function saveGame(caller: Caller, game: StoredGame, changes: Changes): Promise<void> {
  const all = [...writesOf(game, changes), ...allRecordsOf(game).map(check)];
  return commit(caller.store.database, all, caller.commitOptions);
}

/** Commits what no player has asked for. If another writer came first, theirs is loaded instead. */
export async function trySaveGame(
  caller: Caller,
  game: StoredGame,
  changes: Changes,
): Promise<void> {
  try {
    await commit(caller.store.database, writesOf(game, changes));
  } catch (error) {
    ignoreConflict(error);
    await readGame(caller, game.id, ANY_AGE);
  }
}

/** A bookmark can outlive a board that expires, whose revisions then start again. */
export function isBookmarkLeftOver({ board, bookmark }: StoredGame): boolean {
  return (bookmark.value?.revision ?? 0) > board.value.revision;
}

function allRecordsOf({ player, board, viewer, roster }: StoredGame): Stored<unknown>[] {
  return [...recordsOf(player), board, viewer, roster];
}

function writesOf(game: StoredGame, changes: Changes): Change[] {
  const writes = [...changes.also ?? []];
  const player = recordFor(game.player, game.id);
  const [first] = recordsOf(game.player);
  for (const record of recordsOf(game.player)) {
    // A new player is stored with their first change.
    const isChanged = record === player && (changes.player || !player.versionstamp);
    const value = record === player && changes.player || record.value;
    const name = record === first && changes.playerName || value.name;
    if (isChanged || name !== value.name) writes.push(set(record, { ...value, name }));
  }
  if (changes.board) writes.push(set(game.board, changes.board));
  if (changes.viewer) writes.push(set(game.viewer, changes.viewer));
  if (changes.roster) writes.push(set(game.roster, changes.roster));
  if (changes.board && isBookmarkLeftOver(game)) writes.push(remove(game.bookmark));
  return writes;
}

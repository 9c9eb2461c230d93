/** A player's list of boards: reading it, adding to it, and choosing the current one. */
import type { Board } from "../../engine/game/board.ts";
import { boardIdFrom, type Entry, entryOf, type Listed } from "../../engine/game/people/player.ts";
import {
  isHostNamed,
  withEntry,
  withHostName,
  withoutEntry,
} from "../../engine/game/people/player.ts";
import { guestsOf, hostOf, type Roster, withoutGuest } from "../../engine/game/people/roster.ts";
import type { ListedLink } from "../../engine/game/snapshot.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Viewer } from "../../engine/game/viewer.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ANY_AGE, loadSummary, readGame } from "../../store/games.ts";
import { type Change, set } from "../../store/kv/changes.ts";
import type { Stored } from "../../store/kv/collection.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { listLinks } from "../../store/links.ts";
import { currentEntryOf, loadPlayer, nameOf, recordFor, recordsOf } from "../../store/players.ts";
import { setPlayer, type StoredPlayer, viewerId, withCurrentBoard } from "../../store/players.ts";
import { type Caller, update } from "../../store/store.ts";
import { isVisitor, memberOf, NoAccess } from "../permissions.ts";
import { adoptOwnersView } from "../tasks/copies.ts";

/** The player's boards, the last used first. It reads no cells, so large boards list quickly. */
export async function listBoards(caller: Caller, player: StoredPlayer): Promise<Listed[]> {
  const list = async (entry: Entry, playerId: string): Promise<Listed[]> => {
    const { id, isOwn, isDeleted, time } = entry;
    const { board, savedAt, roster } = await loadSummary(caller.store, id);
    // A browser that has used a private link has no empty board of its own to show.
    if (!board && player.linked && playerId === player.own.id) return [];
    const guests = guestsOf(roster);
    const role = isOwn ? "owner" : guests.find((guest) => guest.player === playerId)?.role;
    if (!role || !isOwn && board?.isDeleted) {
      return [{ id, isDeleted, role: "removed", name: "", host: "", guests: 0, usedAt: time }];
    }
    const name = board?.name ?? "";
    const usedAt = Math.max(time, savedAt);
    return [{
      id,
      isDeleted,
      role,
      name,
      host: hostOf(roster).name,
      guests: guests.length,
      usedAt,
    }];
  };
  const lists = recordsOf(player).flatMap((record) =>
    record.value.boards.filter(({ id }) => recordFor(player, id) === record)
      .map((entry) => list(entry, record.id))
  );
  return (await Promise.all(lists)).flat().sort((a, b) => b.usedAt - a.usedAt);
}

/** The player's share links that set a task, including those that they have by a private link. */
export async function listTasks({ store }: Caller, player: StoredPlayer): Promise<ListedLink[]> {
  const lists = recordsOf(player).map(({ id }) => listLinks({ store, playerId: id }));
  return (await Promise.all(lists)).flat().filter(({ task }) => task !== "");
}

/** Adds a board, makes it current and gives its id. A repeated request gets the same id. */
export async function addBoard(caller: Caller, board: Board, viewer: Viewer): Promise<string> {
  const { store, commitOptions } = caller;
  const id = boardIdFrom(digest(`board ${commitOptions.receipt ?? randomId()}`));
  await update(caller, async () => {
    const player = await loadPlayer(caller);
    const owner = withCurrentBoard(player, id, true);
    return [
      ...setPlayer(player, owner),
      set(store.boards.absent(id), board),
      set(store.viewers.absent(viewerId(id, owner.id)), viewer),
      ...nameHost(store.rosters.absent(id), player),
    ];
  });
  return id;
}

/** Makes a board the one that `/` opens. An owner who is still “Host” there gets their name. */
export function makeCurrent(caller: Caller & { screen: Screen }, id: string): Promise<void> {
  return update(caller, async () => {
    const stored = await readGame(caller, id, ANY_AGE);
    const { player, isOwn, roster } = stored;
    memberOf(stored);
    // A class's copies would crowd out the boards on their maker's list.
    if (isVisitor(stored)) return await adoptOwnersView(caller, stored);
    const naming = isOwn ? nameHost(roster, player) : [];
    if (currentEntryOf(player).id === id) return naming;
    return [...setPlayer(player, withCurrentBoard(player, id, isOwn)), ...naming];
  });
}

function nameHost(roster: Stored<Roster>, player: StoredPlayer): Change[] {
  const named = withHostName(roster.value, nameOf(player));
  const isDue = nameOf(player) && !isHostNamed(roster.value) && isHostNamed(named);
  return isDue ? [set(roster, named)] : [];
}

/** Goes back to an earlier board while the current one is closed to the player, and says why. */
export async function skipClosedBoards(caller: Caller): Promise<string | undefined> {
  const stored = await readGame(caller);
  try {
    memberOf(stored);
  } catch (error) {
    const { isOwn, time } = currentEntryOf(stored.player);
    if (!(error instanceof NoAccess) || isOwn || time < 0) throw error;
    await update(caller, async () =>
      recordsOf(await loadPlayer(caller)).flatMap((record) => {
        const entry = entryOf(record.value, stored.id);
        return entry && !entry.isOwn
          ? [set(record, withEntry(record.value, { ...entry, time: -1 }))]
          : [];
      }));
    await skipClosedBoards(caller);
    return error.message;
  }
}

/** Takes a joined board off the list. That needs no right, so it works for a removed guest too. */
export function leave(caller: Caller, id: string): Promise<void> {
  return update(caller, async () => {
    const player = await loadPlayer(caller);
    const guest = recordsOf(player).find(({ value }) => entryOf(value, id)?.isOwn === false);
    if (!guest) throw new Refusal("You can leave only a board that you have joined.");
    const roster = await caller.store.rosters.get(id);
    return [
      ...setPlayer(player, withoutEntry(guest.value, id)),
      set(roster, withoutGuest(roster.value, guest.id)),
    ];
  });
}

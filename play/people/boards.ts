/** A player's list of boards: adding to it, choosing the current one, and taking from it. */
import type { Board } from "../../engine/game/board.ts";
import { isShared } from "../../engine/game/pace.ts";
import { boardIdFrom, entryOf } from "../../engine/game/people/player.ts";
import {
  isHostNamed,
  withEntry,
  withHostName,
  withoutEntry,
} from "../../engine/game/people/player.ts";
import { type Roster, withoutGuest } from "../../engine/game/people/roster.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Viewer } from "../../engine/game/viewer.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ANY_AGE, readGame, removeViewers, type StoredGame } from "../../store/games.ts";
import { type Change, remove, set } from "../../store/kv/changes.ts";
import type { Stored } from "../../store/kv/collection.ts";
import { commit } from "../../store/kv/commit.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { currentEntryOf, loadPlayer, nameOf, recordFor, recordsOf } from "../../store/players.ts";
import { setPlayer, type StoredPlayer, viewerId, withCurrentBoard } from "../../store/players.ts";
import { type Caller, runOnce, update } from "../../store/store.ts";
import { isVisitor, memberOf, NoAccess } from "../permissions.ts";
import { adoptOwnersView } from "../tasks/copies.ts";
import { correctOnOpening } from "../tasks/corrections.ts";
import { unlistCopy } from "../tasks/hand_in.ts";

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

/** A board that serves every time, until the player deletes it or invites others. Then a new one. */
export async function reusedBoard(caller: Caller, id?: string): Promise<StoredGame> {
  const last = id && await readGame(caller, id);
  const isFree = last && last.isOwn && !last.board.value.isDeleted && !isShared(last.board.value);
  return isFree ? last : await readGame(caller, boardIdFrom(randomId()));
}

/** Makes a board the one that `/` opens. An owner who is still “Host” there gets their name. */
export function makeCurrent(caller: Caller & { screen: Screen }, id: string): Promise<void> {
  return update(caller, async () => {
    const stored = await readGame(caller, id, ANY_AGE);
    const { player, isOwn, roster } = stored;
    memberOf(stored);
    // A class's copies would crowd out the boards on their maker's list.
    if (isVisitor(stored)) return await adoptOwnersView(caller, stored);
    const updates = isOwn
      ? [...nameHost(roster, player), ...await correctOnOpening(caller.store, stored.board)]
      : [];
    if (currentEntryOf(player).id === id) return updates;
    return [...setPlayer(player, withCurrentBoard(player, id, isOwn)), ...updates];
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

/** Removes a deleted board from the database, with its history and all that belongs to it. */
export async function eraseBoard(caller: Caller, id: string): Promise<void> {
  const { store, commitOptions } = caller;
  const isErased = await runOnce(caller, async () => {
    const { player, board, roster, bookmark } = await readGame(caller, id);
    const owner = recordFor(player, id).value;
    if (!entryOf(owner, id)?.isDeleted) {
      throw new Refusal("You can delete for good only a board that you have deleted.");
    }
    const { task } = board.value;
    await commit(store.database, [
      ...setPlayer(player, withoutEntry(owner, id)),
      ...[board, roster, bookmark, await store.invitationLists.get(id)].map(remove),
      ...task ? [await unlistCopy(store, task.link, id)] : [],
    ], commitOptions);
    return true;
  });
  if (isErased) await removeViewers(store, id);
}

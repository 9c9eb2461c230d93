/**
 * The private link names a player and their link secret, never the cookie's. A browser that has
 * used it has that player's boards beside its own, for as long as the link secret stays the same.
 */
import type { Player } from "../../engine/game/people/player.ts";
import { withoutLinkedInvitations } from "../../engine/game/people/roster.ts";
import { Missing, Refusal } from "../../engine/refusal.ts";
import { set } from "../../store/kv/changes.ts";
import { commit } from "../../store/kv/commit.ts";
import { ignoreUnreadable } from "../../store/kv/errors.ts";
import { isId, randomId } from "../../store/kv/ids.ts";
import { retryOnConflict } from "../../store/kv/retry.ts";
import { isPlayer, loadPlayer, recordsOf, setPlayer } from "../../store/players.ts";
import { type Caller, type Store, update } from "../../store/store.ts";
import { takeBackFrom } from "../tasks/hand_in.ts";

export function keyOf({ id, linkSecret }: Player): string | null {
  return linkSecret && id + linkSecret;
}

export function makePrivateLink(caller: Caller): Promise<void> {
  return setLinkSecret(caller, (old) => old ?? randomId());
}

/**
 * The other browsers could come back by an invitation of their own, or as the maker of a task that
 * one of these boards is handed in to. So those ways are closed too. That comes first, so that a
 * failure leaves the link there to be withdrawn, and again for any that were opened meanwhile.
 */
export async function withdrawPrivateLink(caller: Caller): Promise<void> {
  const { store } = caller;
  const [{ id, versionstamp, value: { linkSecret } }] = recordsOf(await loadPlayer(caller));
  if (!versionstamp) return;
  const hasLink = async (playerId: string) =>
    (await store.players.get(playerId)).value.linkedTo?.linkSecret === linkSecret;
  const closeWaysBack = async () => {
    await forEachBoard(store, id, (board) => endLinkedInvitations(store, board));
    await forEachBoard(store, id, (board) => takeBackFrom(caller, board, hasLink));
  };
  await closeWaysBack();
  await setLinkSecret(caller, () => null);
  await closeWaysBack();
}

/** This browser goes back to its own boards alone. It keeps no way to the others as a maker. */
export async function giveUpPrivateLink(caller: Caller): Promise<void> {
  const { linked } = await loadPlayer(caller);
  const isThisBrowser = (playerId: string) => Promise.resolve(playerId === caller.playerId);
  const takeBackCopies = () =>
    linked &&
    forEachBoard(caller.store, linked.id, (board) => takeBackFrom(caller, board, isThisBrowser));
  await takeBackCopies();
  await linkBrowserTo(caller, null);
  await takeBackCopies();
}

function setLinkSecret(
  caller: Caller,
  choose: (old: string | null) => string | null,
): Promise<void> {
  return update(caller, async () => {
    const player = await loadPlayer(caller);
    const [{ value }] = recordsOf(player);
    return setPlayer(player, { ...value, linkSecret: choose(value.linkSecret) });
  });
}

/** Deleted boards count, since they can be restored. A damaged record lets nobody in as it is. */
async function forEachBoard(
  store: Store,
  playerId: string,
  work: (boardId: string) => Promise<void>,
): Promise<void> {
  const own = (await store.players.get(playerId)).value.boards.filter(({ isOwn }) => isOwn);
  await Promise.all(own.map(({ id }) => work(id).catch(ignoreUnreadable)));
}

function endLinkedInvitations(store: Store, boardId: string): Promise<void> {
  return retryOnConflict(async () => {
    const roster = await store.rosters.get(boardId);
    const { nextInvitation, linkedValidFrom = 0 } = roster.value;
    if (linkedValidFrom === nextInvitation) return;
    await commit(store.database, [set(roster, withoutLinkedInvitations(roster.value))]);
  });
}

export async function playerBehind({ store }: Caller, key: string): Promise<Player> {
  const id = key.slice(0, 32);
  const player = isId(id) && (await store.players.get(id)).value;
  if (player && keyOf(player) === key) return player;
  throw new Missing("This private link is mistyped, or has been withdrawn.");
}

/** A browser has one link at a time, or with null none. */
export function linkBrowserTo(caller: Caller, other: Player | null): Promise<void> {
  return update(caller, async () => {
    const player = await loadPlayer(caller);
    const { own, linked } = player;
    if (isPlayer(player, other?.id)) return [];
    if (other && (linked || own.value.linkSecret)) {
      throw new Refusal(
        "This browser has a private link already. Give that up under My boards first.",
      );
    }
    const linkedTo = other?.linkSecret ? { id: other.id, linkSecret: other.linkSecret } : null;
    return [set(own, { ...own.value, linkedTo })];
  });
}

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

export function keyOf({ id, linkSecret }: Player): string | null {
  return linkSecret && id + linkSecret;
}

export function makePrivateLink(caller: Caller): Promise<void> {
  return setLinkSecret(caller, (old) => old ?? randomId());
}

/**
 * The other browsers could come back by an invitation of their own, so those end too. That comes
 * first, so that a failure leaves the link there to be withdrawn, and again for any made meanwhile.
 */
export async function withdrawPrivateLink(caller: Caller): Promise<void> {
  const [{ id, versionstamp }] = recordsOf(await loadPlayer(caller));
  if (!versionstamp) return;
  await endLinkedInvitations(caller.store, id);
  await setLinkSecret(caller, () => null);
  await endLinkedInvitations(caller.store, id);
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

/** Deleted boards count, since they can be restored. A damaged roster lets nobody in as it is. */
async function endLinkedInvitations(store: Store, playerId: string): Promise<void> {
  const { boards } = (await store.players.get(playerId)).value;
  await Promise.all(
    boards.filter(({ isOwn }) => isOwn).map(({ id }) =>
      retryOnConflict(async () => {
        const roster = await store.rosters.get(id);
        const { nextInvitation, linkedValidFrom = 0 } = roster.value;
        if (linkedValidFrom === nextInvitation) return;
        await commit(store.database, [set(roster, withoutLinkedInvitations(roster.value))]);
      }).catch(ignoreUnreadable)
    ),
  );
}

export async function playerBehind({ store }: Caller, key: string): Promise<Player> {
  const id = key.slice(0, 32);
  const player = isId(id) && (await store.players.get(id)).value;
  if (player && keyOf(player) === key) return player;
  throw new Missing("This private link is mistyped, or has been withdrawn.");
}

/** With null, the browser goes back to its own boards alone. It has one link at a time. */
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

/** Finding an invitation by its token or its short code, and joining with it. */
import { isShared } from "../../engine/game/pace.ts";
import { entryOf } from "../../engine/game/people/player.ts";
import { asNewcomer } from "../../engine/game/people/presenting.ts";
import { hasEnded, type Invitation, withGuest } from "../../engine/game/people/roster.ts";
import { lastSeenBy, viewToEdit } from "../../engine/game/snapshot.ts";
import { withViewSaved } from "../../engine/game/view/own_view.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Viewer } from "../../engine/game/viewer.ts";
import { Missing } from "../../engine/refusal.ts";
import { ANY_AGE, type Changes, readGame, saveGame, type StoredGame } from "../../store/games.ts";
import { loadInvitation } from "../../store/invitations.ts";
import { ignoreUnreadable } from "../../store/kv/errors.ts";
import { nameOf, recordFor, viewerId, withCurrentBoard } from "../../store/players.ts";
import { type Caller, runOnce } from "../../store/store.ts";
import type { Caches } from "../caches.ts";
import { inTurn } from "../turns.ts";

export const ENDED = "This invitation is mistyped, or has expired or been ended.";

/** `key` is a token, or a code as it was typed. The game is this player's at that board. */
export async function findInvitation(
  caller: Caller,
  key: string,
): Promise<{ invitation: Invitation; stored: StoredGame }> {
  const invitation = await loadInvitation(caller.store, key);
  if (!invitation) throw new Missing(ENDED);
  const [stored] = await Promise.all([
    readGame(caller, invitation.board),
    // Reading renews the owner's list, so that it lasts as long as the invitations on it.
    caller.store.invitationLists.get(invitation.board, ANY_AGE).catch(ignoreUnreadable),
  ]);
  return { invitation, stored: inForce(invitation, stored) };
}

/** Throws unless the invitation still leads to this game. */
function inForce(invitation: Invitation, stored: StoredGame): StoredGame {
  const board = stored.board.value;
  const isClosed = board.isDeleted || !isShared(board);
  if (isClosed || hasEnded(invitation, stored.roster.value)) throw new Missing(ENDED);
  return stored;
}

/**
 * Makes the board current, and gives its id. A class joins in turns, since of all who change the
 * roster at once only one can win. A turn is one write, because the reading comes before it.
 */
export async function join(
  caller: Caller & { caches: Caches },
  key: string,
  name: string | undefined,
  screen: Screen,
): Promise<string> {
  const { caches, store, reserveMemory } = caller;
  const { invitation } = await findInvitation(caller, key);
  const { board: id, host } = invitation;
  const hosts = await store.viewers.get(viewerId(id, host), 0, reserveMemory);
  const attempt = async () => {
    const stored = inForce(invitation, await readGame(caller, id, ANY_AGE));
    const changes = joined(stored, invitation, name ?? usualName(stored), hosts.value, screen);
    await saveGame(caller, stored, { ...changes, playerName: name });
  };
  await inTurn(caches, id, () => runOnce(caller, attempt));
  return id;
}

/** For a request without a name. A guest who has one at this board keeps it. */
function usualName({ roster, player, playerId }: StoredGame): string {
  const member = roster.value.members.find((one) => one.player === playerId);
  return member?.name || nameOf(player);
}

/** A new guest starts with the host's view. */
function joined(
  stored: StoredGame,
  invitation: Invitation,
  name: string,
  hostsViewer: Viewer,
  screen: Screen,
): Changes {
  const { id, isOwn, board } = stored;
  const player = withCurrentBoard(stored.player, id, isOwn);
  if (isOwn) return { player };
  const roster = withGuest(stored.roster.value, stored.playerId, invitation, name);
  const hasJoinedBefore = entryOf(recordFor(stored.player, id).value, id);
  if (hasJoinedBefore) return { player, roster };
  const shown = lastSeenBy(hostsViewer, board.value, invitation.screen);
  const view = viewToEdit(screen, shown);
  const viewer = withViewSaved({ ...stored.viewer.value, view }, screen, board.value.now);
  return { player, roster, viewer: asNewcomer(viewer, board.value, roster) };
}

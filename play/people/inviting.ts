/** The owner's side of invitations: making, listing and ending them. */
import type { Frame } from "../../engine/game/frame.ts";
import type { Game } from "../../engine/game/game.ts";
import { presentByDefault } from "../../engine/game/people/presenting.ts";
import { endInvitations, type GuestRole, guestsOf } from "../../engine/game/people/roster.ts";
import { type InvitationsInForce, invite } from "../../engine/game/people/roster.ts";
import { type ListedInvitation, removeGuest } from "../../engine/game/people/roster.ts";
import { withoutInvitationsBefore } from "../../engine/game/people/roster.ts";
import { Missing, Refusal } from "../../engine/refusal.ts";
import type { Changes } from "../../store/games.ts";
import { loadInvitation, loadInvitations, removeCode } from "../../store/invitations.ts";
import { setList, setWithNewCode, type StoredInvitation } from "../../store/invitations.ts";
import type { StoredInvitations } from "../../store/invitations.ts";
import { remove } from "../../store/kv/changes.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { act, type Action, commitAction } from "../act.ts";
import { requireOwner } from "../permissions.ts";
import type { SavedGameContext } from "../saved_game.ts";
import { ENDED } from "./invitations.ts";

/** Whether this browser has the board through its owner's private link. */
export function isLinkedBrowser({ source: { stored }, playerId }: SavedGameContext): boolean {
  return stored.playerId !== playerId;
}

/**
 * A browser that came by the private link is not shown the invitations of the one that made the
 * link. They outlast it, and so would be a way back after it has been withdrawn.
 */
export async function listInvitations(context: SavedGameContext): Promise<InvitationsInForce> {
  const { id, isOwn, roster: { value: roster } } = context.source.stored;
  if (!isOwn) return { listed: [], hasUnlisted: false };
  const { inForce, listedFrom } = await loadInvitations(context.store, id, roster);
  const listed = inForce.map(({ id, value }) => {
    const isSecret = isLinkedBrowser(context) && !value.isLinked;
    return { ...value, token: isSecret ? null : id };
  });
  return { listed, hasUnlisted: roster.validFrom < listedFrom };
}

/** A repeat gives the same invitation. */
export async function makeInvitation(
  context: SavedGameContext,
  role: GuestRole,
  presents = false,
): Promise<ListedInvitation> {
  const token = digest(`invitation ${context.commitOptions.receipt ?? randomId()}`);
  const add = (game: Game, invitations: StoredInvitations) =>
    invited(context, presents ? presentByDefault(game) : game, invitations, [{ token, role }]);
  await commitAction(context, ownersAction(context, add));
  const invitation = await loadInvitation(context.store, token);
  if (!invitation) throw new Missing(ENDED);
  return { ...invitation, token };
}

/** Its link and its code stop working. The guests who came by it stay. */
export function endInvitation(
  context: SavedGameContext,
  number: number | "unlisted",
): Promise<Frame[]> {
  const end = async (game: Game, invitations: StoredInvitations): Promise<Changes> => {
    const { listedFrom } = invitations;
    const ended = number === "unlisted" ? null : numbered(invitations, number);
    const inForce = invitations.inForce.filter((one) => one !== ended);
    const roster = ended ? game.roster : withoutInvitationsBefore(game.roster, listedFrom);
    const canOthersCome = inForce.length > 0 || roster.validFrom < listedFrom;
    if (!canOthersCome && guestsOf(roster).length === 0) return endInvitations(game);
    const removals = ended ? [remove(ended), ...await removeCode(context.store, ended.value)] : [];
    return {
      roster,
      also: [...removals, setList({ ...invitations, inForce }, [])],
      message: `Ended the ${
        ended ? "invitation" : "earlier invitations"
      }. Guests who have joined stay.`,
    };
  };
  return act(context, ownersAction(context, end));
}

/** The link stays as it is. */
export function renewCode(context: SavedGameContext, number: number): Promise<Frame[]> {
  const { store } = context;
  const renew = async (_game: Game, invitations: StoredInvitations): Promise<Changes> => {
    const record = numbered(invitations, number);
    const { value } = record;
    return {
      also: [...await removeCode(store, value), ...setWithNewCode(store, record, value)],
      message: "The invitation has a new code.",
    };
  };
  return act(context, ownersAction(context, renew));
}

/** Every invitation ends, and each role that had one gets a new one. The other guests stay. */
export function removeAndReplace(context: SavedGameContext, seat: number): Promise<Frame[]> {
  const replace = (game: Game, invitations: StoredInvitations): Changes => {
    const { roster = game.roster, message } = removeGuest(game, seat);
    const roles = new Set(invitations.inForce.map(({ value }) => value.role));
    const added = [...roles].reverse().map((role) => ({ token: randomId(), role }));
    const next = { ...game, roster: withoutInvitationsBefore(roster, roster.nextInvitation) };
    return {
      ...invited(context, next, { ...invitations, inForce: [] }, added),
      message: `${message} The old links and codes no longer work.`,
    };
  };
  return act(context, ownersAction(context, replace));
}

/** The rights are checked here, since `permit` does not look at the records of invitations. */
function ownersAction(
  { store }: SavedGameContext,
  action: (game: Game, invitations: StoredInvitations) => Changes | Promise<Changes>,
): Action {
  return async (game) => {
    requireOwner(game.me);
    return await action(game, await loadInvitations(store, game.id, game.roster));
  };
}

function invited(
  context: SavedGameContext,
  game: Game,
  invitations: StoredInvitations,
  added: { token: string; role: GuestRole }[],
): Changes {
  const { store, screen } = context;
  const { id: board, playerId: host } = context.source.stored;
  const isLinked = isLinkedBrowser(context);
  const records = added.flatMap(({ token, role }, i) => {
    const details = { board, role, number: game.roster.nextInvitation + i, isLinked, host, screen };
    return setWithNewCode(store, store.invitations.absent(token), details);
  });
  const list = setList(invitations, added.map(({ token }) => token).reverse());
  return { ...invite(game, Date.now(), added.length), also: [...records, list] };
}

function numbered({ inForce }: StoredInvitations, number: number): StoredInvitation {
  const record = inForce.find(({ value }) => value.number === number);
  if (!record) throw new Refusal("That invitation has ended already.");
  return record;
}

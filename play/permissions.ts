/**
 * Who may do what at a board. `memberOf` is asked whenever a request looks at one, and `permit`
 * before every action is saved. Rights go by what an action changes, so a new action needs no
 * check.
 */
import type { Game } from "../engine/game/game.ts";
import { entryOf } from "../engine/game/people/player.ts";
import { guestsOf, hostOf, type Member, type Roster } from "../engine/game/people/roster.ts";
import { Forbidden, Missing } from "../engine/refusal.ts";
import type { Changes, StoredGame } from "../store/games.ts";
import { recordFor } from "../store/players.ts";
import { makerAsMember, whyClosedToMaker } from "./tasks/maker.ts";

/** The player cannot have this board at all. */
export class NoAccess extends Missing {}

/** It may be open to them again, once its owner restores it. */
export class BoardDeleted extends NoAccess {
  constructor(readonly isOwn: boolean) {
    super(`That board has been deleted.${isOwn ? " My boards can restore it." : ""}`);
  }
}

export function memberOf(stored: StoredGame, allowsDeleted = false): Member {
  const { isOwn, board } = stored;
  const me = seatedMemberOf(stored) ?? makerAsMember(stored);
  if (!me) throw new NoAccess(whyClosed(stored));
  if (board.value.isDeleted && !(isOwn && allowsDeleted)) throw new BoardDeleted(isOwn);
  return me;
}

/** A visitor has no seat on the roster. They may look, and nothing of their play is stored. */
export function isVisitor(stored: StoredGame): boolean {
  return !seatedMemberOf(stored) && makerAsMember(stored) !== undefined;
}

function seatedMemberOf({ playerId, isOwn, roster: { value } }: StoredGame): Member | undefined {
  return isOwn ? hostOf(value) : guestsOf(value).find((guest) => guest.player === playerId);
}

function whyClosed(stored: StoredGame): string {
  const { id, player, playerId, roster } = stored;
  const isRemoved = roster.value.members.some((member) => member.player === playerId);
  if (isRemoved) return "The owner has removed you from that board.";
  return whyClosedToMaker(stored) ??
    (entryOf(recordFor(player, id).value, id)
      ? "The owner has ended your invitation to that board. Ask for a new one."
      : "That board is not open to you. Ask its owner for an invitation.");
}

/** The fields of a board that an editor may not change. */
const OWNERS_FIELDS = ["name", "task"] as const;

/**
 * `changes` has only the records that differ from the game's. A viewer is its member's to change.
 */
export function permit(game: Game, { board, roster, player }: Changes): void {
  const { me } = game;
  if (me.role === "owner") return;
  const manages = board && OWNERS_FIELDS.some((field) => board[field] !== game.board[field]);
  const changesPeople = roster && apartFrom(me, roster) !== apartFrom(me, game.roster);
  if (player || manages || changesPeople) requireOwner(me);
  if (board && me.role !== "edit") {
    throw new Forbidden("You are watching, and cannot change cells or time. Take a copy to play.");
  }
}

export function requireOwner({ role }: Member): void {
  if (role !== "owner") throw new Forbidden("Only the owner of this board can do that.");
}

/** A guest may choose their name and colour. This is all the rest of a roster. */
function apartFrom({ seat }: Member, roster: Roster): string {
  const members = roster.members.map((member) => member.seat === seat ? member.role : member);
  return JSON.stringify({ ...roster, members });
}

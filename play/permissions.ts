/**
 * Who may do what at a board. `memberOf` is asked whenever a request looks at one, and `permit`
 * before every action is saved. Rights go by what an action changes, so a new action needs no
 * check.
 */
import type { Game } from "../engine/game/game.ts";
import { entryOf } from "../engine/game/people/player.ts";
import { COLOURS, hostOf, type Member, type Roster } from "../engine/game/people/roster.ts";
import { MAKER_SEAT, type Task } from "../engine/game/tasks/task.ts";
import { Forbidden, Missing } from "../engine/refusal.ts";
import type { Changes, StoredGame } from "../store/games.ts";
import { nameOf, recordFor, recordsOf, type StoredPlayer } from "../store/players.ts";

/** The player cannot have this board at all. */
export class NoAccess extends Missing {}

/** It may be open to them again, once its owner restores it. */
export class BoardDeleted extends NoAccess {
  constructor(readonly isOwn: boolean) {
    super(`That board has been deleted.${isOwn ? " My boards can restore it." : ""}`);
  }
}

export function memberOf(stored: StoredGame, allowsDeleted = false): Member {
  const { id, player, isOwn, board } = stored;
  const me = isVisitor(stored) ? makerAsMember(stored) : listedMemberOf(stored);
  if (!me && isMaker(board.value.task?.maker, player)) {
    throw new NoAccess("That copy is not handed in. Its owner may have taken it back.");
  }
  if (!me && entryOf(recordFor(player, id).value, id)) {
    throw new NoAccess("The owner has ended your invitation to that board. Ask for a new one.");
  }
  if (!me) throw new NoAccess("That board is not open to you. Ask its owner for an invitation.");
  if (me.role === "removed") throw new NoAccess("The owner has removed you from that board.");
  if (board.value.isDeleted && !(isOwn && allowsDeleted)) throw new BoardDeleted(isOwn);
  return me;
}

function listedMemberOf(
  { playerId, isOwn, roster: { value: roster } }: StoredGame,
): Member | undefined {
  return isOwn ? hostOf(roster) : roster.members.find((member) => member.player === playerId);
}

/** A browser that has used the maker's private link counts too, until that is withdrawn. */
export function isMaker(maker: string | null | undefined, player: StoredPlayer): boolean {
  return recordsOf(player).some(({ id }) => id === maker);
}

export function isOpenToMaker(
  task: Pick<Task, "maker" | "isHandedIn"> | null | undefined,
  player: StoredPlayer,
): boolean {
  return task?.isHandedIn === true && isMaker(task.maker, player);
}

/** A visitor has no seat on the roster. They may look, and nothing of their play is stored. */
export function isVisitor(stored: StoredGame): boolean {
  if (!isOpenToMaker(stored.board.value.task, stored.player)) return false;
  const listed = listedMemberOf(stored);
  return !listed || listed.role === "removed";
}

function makerAsMember({ player, playerId }: StoredGame): Member {
  const name = nameOf(player) || "The task’s maker";
  return {
    seat: MAKER_SEAT,
    player: playerId,
    role: "watch",
    name,
    colour: COLOURS[1],
    validFrom: 0,
  };
}

/**
 * `changes` has only the records that differ from the game's. A viewer is its member's to change.
 */
export function permit(game: Game, { board, roster, player }: Changes): void {
  const { me } = game;
  if (me.role === "owner") return;
  const renames = board && board.name !== game.board.name;
  const handsIn = board && board.task !== game.board.task;
  const changesPeople = roster && apartFrom(me, roster) !== apartFrom(me, game.roster);
  if (player || renames || handsIn || changesPeople) requireOwner(me);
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

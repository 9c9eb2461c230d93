/** Whoever holds the secret in a `life` cookie, and their list of boards. */
import { MAX_BOARDS, MAX_DELETED_BOARDS, MAX_FILED_BOARDS } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { hostOf, type Member, NEW_ROSTER, type Roster } from "./roster.ts";

export interface Entry {
  readonly id: string;
  /** False for a board that the player has joined. Its roster says if they are still welcome. */
  readonly isOwn: boolean;
  readonly isDeleted: boolean;
  /** When it was last made, opened, joined or deleted. */
  readonly time: number;
  /** The id of the set whose page leads to this board. My boards lists that set instead. */
  readonly folder?: string;
}

/** An entry as My boards shows it. The names are empty if the board is closed to the player. */
export interface Listed extends Pick<Entry, "id">, Pick<Member, "role"> {
  readonly name: string;
  readonly host: string;
  readonly guests: number;
  readonly usedAt: number;
}

export interface Player {
  readonly id: string;
  /** The name that they last gave at any board, or empty. */
  readonly name: string;
  /** At least one is their own and not deleted. */
  readonly boards: readonly Entry[];
  /** The id of the board that has their lessons when other boards cannot. */
  readonly lessonBoard?: string;
  /** The ids of the boards that have their built-in puzzles, and of the puzzles that are solved. */
  readonly puzzleBoards?: string[];
  readonly solvedPuzzles?: string[];
  /** The secret in their private link, which gives another browser these boards too. */
  readonly linkSecret: string | null;
  /** The other player whose private link this player has used. */
  readonly linkedTo: { readonly id: string; readonly linkSecret: string } | null;
}

/**
 * The id follows from the player's, so their first requests agree on it before anything is stored.
 */
export function firstBoardOf(playerId: string): string {
  return boardIdFrom(playerId);
}

export function boardIdFrom(digest: string): string {
  return digest.slice(0, 24);
}

export function newPlayer(id: string): Player {
  const boards = [ownEntry(firstBoardOf(id), 0)];
  return { id, name: "", boards, linkSecret: null, linkedTo: null };
}

function ownEntry(id: string, time: number): Entry {
  return { id, isOwn: true, isDeleted: false, time };
}

export function entryOf({ boards }: Player, id: string): Entry | undefined {
  return boards.find((entry) => entry.id === id);
}

/** The board last opened. */
export function currentOf(entries: readonly Entry[]): Entry {
  return entries.filter((entry) => !entry.isDeleted)
    .reduce((latest, entry) => entry.time > latest.time ? entry : latest);
}

/** Adds or updates an entry. It refuses rather than forget another. */
export function withEntry(player: Player, entry: Entry): Player {
  const updated = { ...entryOf(player, entry.id), ...entry };
  const all = [updated, ...player.boards.filter(({ id }) => id !== entry.id)]
    .sort((a, b) => b.time - a.time);
  const { own = [], joined = [], deleted = [], filed = [] } = Object.groupBy(
    all,
    ({ isOwn, isDeleted, folder }) =>
      isDeleted ? "deleted" : folder ? "filed" : isOwn ? "own" : "joined",
  );
  if (own.length > MAX_BOARDS) {
    throw new Refusal(`You can keep ${MAX_BOARDS} boards of your own. Delete one first.`);
  }
  if (joined.length > MAX_BOARDS) {
    throw new Refusal(`You can be a guest at ${MAX_BOARDS} boards. Leave one first.`);
  }
  if (filed.length > MAX_FILED_BOARDS) {
    throw new Refusal(`You can work on ${MAX_FILED_BOARDS} tasks of sets. Leave a set first.`);
  }
  if (deleted.length > MAX_DELETED_BOARDS) {
    const most = digits(MAX_DELETED_BOARDS);
    throw new Refusal(`You can keep ${most} deleted boards. Delete one of those for good first.`);
  }
  return { ...player, boards: [...own, ...joined, ...filed, ...deleted] };
}

export function withoutEntry(player: Player, id: string): Player {
  return { ...player, boards: player.boards.filter((entry) => entry.id !== id) };
}

/** A player who deletes their last board gets an empty one, with the id `spare`. */
export function withDeleted(player: Player, id: string, time: number, spare: string): Player {
  const next = withEntry(player, { id, isOwn: true, isDeleted: true, time });
  return next.boards.some(({ isOwn, isDeleted, folder }) => isOwn && !isDeleted && !folder)
    ? next
    : withEntry(next, ownEntry(spare, 0));
}

/** Whether the owner of a board goes by a name that they have given. */
export function isHostNamed(roster: Roster): boolean {
  return hostOf(roster).name !== hostOf(NEW_ROSTER).name;
}

export function withHostName(roster: Roster, name: string): Roster {
  const [host, ...guests] = roster.members;
  return { ...roster, members: [{ ...host, name }, ...guests] };
}

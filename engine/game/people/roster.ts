/** Who may be at a board, and the actions that change that. */
import { MAX_GUESTS } from "../../limits.ts";
import { Forbidden, Refusal } from "../../refusal.ts";
import type { Game, Outcome } from "../game.ts";
import { isShared, withClock } from "../pace.ts";
import type { Screen } from "../view/view.ts";
import type { Presentation } from "./presenting.ts";

export const COLOURS = [
  "orange",
  "blue",
  "pink",
  "olive",
  "violet",
  "red",
  "cyan",
  "brown",
] as const;

export type Colour = typeof COLOURS[number];
export type GuestRole = "edit" | "watch";

export interface Member {
  /** Stands for the member in history and on pages. A board never gives one out twice. */
  readonly seat: number;
  /** The id of a guest's player. The owner is whoever has the board among their own. */
  readonly player: string | null;
  readonly role: "owner" | GuestRole | "removed";
  readonly name: string;
  readonly colour: Colour;
  /** The number of the first invitation that a removed guest may use. */
  readonly validFrom: number;
  /** For a guest who was made to watch, the number of the first invitation that lets them edit. */
  readonly editsFrom?: number;
  /** A browser that used the owner's private link gave them their role. It ends with that link. */
  readonly isLinked?: boolean;
}

export interface Roster {
  /** The owner comes first. */
  readonly members: readonly Member[];
  readonly nextSeat: number;
  /** Invitations are numbered, and those before `validFrom` have ended. */
  readonly nextInvitation: number;
  readonly validFrom: number;
  /** Invitations made through the owner's private link have also ended if they are before this. */
  readonly linkedValidFrom?: number;
  /** Missing until the owner has chosen whether to present. */
  readonly presentation?: Presentation;
}

export interface Invitation {
  readonly board: string;
  readonly role: GuestRole;
  readonly number: number;
  /** It was made by a browser that has the board through the owner's private link. */
  readonly isLinked?: boolean;
  /** The owner's player and screen. A guest starts with their view. */
  readonly host: string;
  readonly screen: Screen;
  readonly code: string;
  readonly codeEndsAt: number;
}

/** Leads from a board to its invitations. It is apart from the roster, which polls have to read. */
export interface InvitationList {
  /** The newest first. Some may have ended since. */
  readonly tokens: readonly string[];
  /** Earlier releases did not list the invitations before this number, which may still work. */
  readonly listedFrom: number;
}

/** An invitation in force, as its owner is shown it. */
export interface ListedInvitation extends Invitation {
  /** Null where this browser may end the invitation, but not learn its link or its code. */
  readonly token: string | null;
}

export interface InvitationsInForce {
  readonly listed: readonly ListedInvitation[];
  /** There may be earlier ones too, which can be ended but not shown. */
  readonly hasUnlisted: boolean;
}

export const OWNER_SEAT = 0;

export const NEW_ROSTER: Roster = {
  members: [{
    seat: OWNER_SEAT,
    player: null,
    role: "owner",
    name: "Host",
    colour: COLOURS[0],
    validFrom: 0,
  }],
  nextSeat: 1,
  nextInvitation: 0,
  validFrom: 0,
};

export function hostOf({ members }: Roster): Member {
  return members[0];
}

export function guestsOf({ members }: Roster): Member[] {
  return members.filter(({ role }) => role === "edit" || role === "watch");
}

/** Others can come once there is an invitation, so from then on the board keeps to a clock. */
export function invite({ board, roster }: Game, time: number, count: number): Outcome {
  return {
    board: isShared(board) ? board : withClock(board, time),
    roster: { ...roster, nextInvitation: roster.nextInvitation + count },
  };
}

export function endInvitations({ board, roster }: Game): Outcome {
  return {
    board: { ...board, clock: null, recentEdits: [] },
    roster: { ...roster, members: [hostOf(roster)], validFrom: roster.nextInvitation },
    message: "Ended every invitation. The board is yours alone.",
  };
}

/** Ends the invitations before this number. The guests who came by them stay. */
export function withoutInvitationsBefore(roster: Roster, number: number): Roster {
  return { ...roster, validFrom: Math.max(roster.validFrom, number) };
}

/** Ends the invitations made through the private link, and removes the guests who came by them. */
export function withoutLinkedInvitations(roster: Roster): Roster {
  const guests = guestsOf(roster).filter(({ isLinked }) => isLinked);
  const next = guests.reduce((rest, guest) => removed(rest, guest, guest.validFrom), roster);
  return { ...next, linkedValidFrom: roster.nextInvitation };
}

export function hasEnded({ number, isLinked }: Invitation, roster: Roster): boolean {
  const { validFrom, linkedValidFrom = 0 } = roster;
  return number < Math.max(validFrom, isLinked ? linkedValidFrom : 0);
}

/** The role that an invitation leaves a player with. `old` is their place on the roster, if any. */
export function roleAfter({ role, number }: Invitation, old?: Member): GuestRole | "removed" {
  if (!old) return role;
  if (old.role === "edit") return "edit";
  if (old.role === "removed" && number < old.validFrom) return "removed";
  return number < (old.editsFrom ?? 0) ? "watch" : role;
}

/** Seats a player who joins. A player who is on the roster already keeps their seat. */
export function withGuest(
  roster: Roster,
  player: string,
  invitation: Invitation,
  name: string,
): Roster {
  const { members, nextSeat: seat } = roster;
  const { isLinked } = invitation;
  const old = members.find((one) => one.player === player);
  const role = roleAfter(invitation, old);
  if (role === "removed") {
    throw new Forbidden("You were removed from this board. Ask its owner for a new invitation.");
  }
  if ((!old || old.role === "removed") && guestsOf(roster).length >= MAX_GUESTS) {
    throw new Refusal(`This board is full: it takes ${MAX_GUESTS} guests.`);
  }
  if (old) {
    // A guest who got their role through the private link, and now gets the same role from the
    // owner's own browser, no longer depends on that link.
    const isKept = old.role === role && (isLinked || invitation.role !== role);
    return changed(roster, old, {
      ...!isKept && { role, isLinked },
      name: name || old.name || `Guest ${old.seat}`,
    });
  }
  const colour = COLOURS[seat % COLOURS.length];
  const guest = {
    seat,
    player,
    role,
    name: name || `Guest ${seat}`,
    colour,
    validFrom: 0,
    isLinked,
  };
  return { ...roster, members: [...members, guest], nextSeat: seat + 1 };
}

function guestAt(roster: Roster, seat: number): Member {
  const guest = guestsOf(roster).find((one) => one.seat === seat);
  if (!guest) throw new Refusal("There is no such guest at this board.");
  return guest;
}

/** `isLinked` says that the asking browser has the board through the owner's private link. */
export function setRole(
  { roster }: Game,
  seat: number | "all",
  role: GuestRole,
  isLinked: boolean,
): Outcome {
  const guests = seat === "all" ? guestsOf(roster) : [guestAt(roster, seat)];
  const withRole = (guest: Member): Member =>
    role === "watch" ? { ...guest, role, editsFrom: roster.nextInvitation } : {
      ...guest,
      role,
      isLinked: guest.isLinked || isLinked && guest.role === "watch",
      editsFrom: undefined,
    };
  const members = roster.members.map((one) => guests.includes(one) ? withRole(one) : one);
  const who = seat === "all" ? "Every guest" : guests[0].name;
  return {
    roster: { ...roster, members },
    message: `${who} can ${role === "edit" ? "edit" : "only watch"} now.`,
  };
}

export function removeGuest({ roster }: Game, seat: number): Outcome {
  const guest = guestAt(roster, seat);
  return {
    roster: removed(roster, guest, roster.nextInvitation),
    message: `Removed ${guest.name}.`,
  };
}

function removed(roster: Roster, guest: Member, validFrom: number): Roster {
  const next = changed(roster, guest, { role: "removed", name: "", validFrom });
  // The roster is one value in the database, so it remembers only so many removed guests.
  const forgotten = next.members.filter(({ role }) => role === "removed").slice(0, -MAX_GUESTS);
  return { ...next, members: next.members.filter((one) => !forgotten.includes(one)) };
}

/**
 * Takes a guest who leaves off the roster. A guest who was removed or made to watch stays on it,
 * or they could get their rights back by leaving and joining again.
 */
export function withoutGuest(roster: Roster, player: string): Roster {
  const guest = guestsOf(roster).find((one) => one.player === player);
  if (guest?.editsFrom) return removed(roster, guest, guest.validFrom);
  return guest ? { ...roster, members: roster.members.filter((one) => one !== guest) } : roster;
}

export function introduce({ roster, me }: Game, name: string, colour = me.colour): Outcome {
  name ||= me.name;
  return {
    roster: changed(roster, me, { name, colour }),
    message: `You are ${name}, in ${colour}.`,
  };
}

function changed(roster: Roster, member: Member, change: Partial<Member>): Roster {
  const members = roster.members.map((one) => one === member ? { ...one, ...change } : one);
  return { ...roster, members };
}

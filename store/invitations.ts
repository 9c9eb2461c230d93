/** Invitations, which are found by the token in their link or by their short code. */
import {
  hasEnded,
  type Invitation,
  type InvitationList,
  type Roster,
} from "../engine/game/people/roster.ts";
import { CODE_HOURS, MAX_INVITATIONS } from "../engine/limits.ts";
import { Refusal } from "../engine/refusal.ts";
import { loadCode, randomCode } from "./codes.ts";
import { type Change, create, remove, set } from "./kv/changes.ts";
import type { Stored } from "./kv/collection.ts";
import { isId } from "./kv/ids.ts";
import type { Store } from "./store.ts";

export interface StoredInvitation extends Stored<Invitation | null> {
  readonly value: Invitation;
}

/** A board's list, with the records of those on it that are in force. */
export interface StoredInvitations {
  readonly list: Stored<InvitationList | null>;
  readonly listedFrom: number;
  readonly inForce: readonly StoredInvitation[];
}

export async function loadInvitations(
  store: Store,
  board: string,
  roster: Roster,
): Promise<StoredInvitations> {
  const list = await store.invitationLists.get(board);
  const { tokens, listedFrom } = list.value ?? { tokens: [], listedFrom: roster.nextInvitation };
  const records = await Promise.all(tokens.map((token) => store.invitations.get(token)));
  const inForce = records.filter((record): record is StoredInvitation =>
    record.value !== null && !hasEnded(record.value, roster)
  );
  return { list, listedFrom, inForce };
}

/** Puts new tokens at the head of the list. */
export function setList({ list, listedFrom, inForce }: StoredInvitations, added: string[]): Change {
  const tokens = [...new Set([...added, ...inForce.map(({ id }) => id)])];
  if (tokens.length > MAX_INVITATIONS) {
    throw new Refusal(`A board can have ${MAX_INVITATIONS} invitations. End one first.`);
  }
  return set(list, { tokens, listedFrom });
}

/** If the code is taken, these changes end in a conflict, and the next attempt draws another. */
export function setWithNewCode(
  store: Store,
  record: Stored<Invitation | null>,
  details: Omit<Invitation, "code" | "codeEndsAt">,
): Change[] {
  const code = randomCode();
  const invitation = { ...details, code, codeEndsAt: Date.now() + CODE_HOURS * 3_600_000 };
  const write = record.versionstamp ? set : create;
  return [set(store.codes.absent(code), invitation), write(record, invitation)];
}

/** A code that has expired may have been drawn again, for another invitation. */
export async function removeCode(store: Store, invitation: Invitation): Promise<Change[]> {
  const code = await store.codes.get(invitation.code);
  return code.value?.codeEndsAt === invitation.codeEndsAt ? [remove(code)] : [];
}

/** `key` is a token, or a code as it was typed. */
export async function loadInvitation(store: Store, key: string): Promise<Invitation | null> {
  if (isId(key)) return (await store.invitations.get(key)).value;
  const meaning = await loadCode(store, key);
  return meaning && "board" in meaning ? meaning : null;
}

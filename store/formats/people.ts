/**
 * The records about people, in stored format 2. Where a codec passes a value through, its fields
 * have the same names in memory. Renaming one there is a type error here.
 */
import * as v from "valibot";
import { newPlayer, type Player } from "../../engine/game/people/player.ts";
import {
  COLOURS,
  type Invitation,
  type InvitationList,
  NEW_ROSTER,
  type Roster,
} from "../../engine/game/people/roster.ts";
import type { Codec } from "../kv/codec.ts";
import { DAY } from "../kv/expiry.ts";
import { BOX, FRAMING, SCREEN } from "./fields.ts";

const STORED_PLAYER = v.object({
  id: v.string(),
  name: v.optional(v.string(), ""),
  boards: v.array(
    v.object({
      id: v.string(),
      isOwn: v.boolean(),
      isDeleted: v.boolean(),
      time: v.number(),
      folder: v.optional(v.string()),
    }),
  ),
  lessonBoard: v.optional(v.string()),
  puzzleBoards: v.optional(v.array(v.string())),
  solvedPuzzles: v.optional(v.array(v.string())),
  pass: v.nullable(v.string()),
  carries: v.nullable(v.object({ id: v.string(), pass: v.string() })),
});

export const PLAYER: Codec<Player, typeof STORED_PLAYER> = {
  name: "player",
  schema: STORED_PLAYER,
  initial: newPlayer,
  encode: ({ name, boards, linkSecret, linkedTo, ...same }) => ({
    ...same,
    name: name || undefined,
    boards: [...boards],
    pass: linkSecret,
    carries: linkedTo && { id: linkedTo.id, pass: linkedTo.linkSecret },
  }),
  decode: ({ pass, carries, ...same }) => ({
    ...same,
    linkSecret: pass,
    linkedTo: carries && { id: carries.id, linkSecret: carries.pass },
  }),
};

const STORED_ROSTER = v.object({
  members: v.array(v.object({
    seat: v.number(),
    player: v.nullable(v.string()),
    role: v.picklist(["owner", "edit", "watch", "removed"]),
    name: v.string(),
    colour: v.picklist(COLOURS),
    validFrom: v.optional(v.number(), 0),
    editsFrom: v.optional(v.number()),
    isLinked: v.optional(v.boolean()),
  })),
  nextSeat: v.number(),
  nextInvitation: v.number(),
  validFrom: v.number(),
  linkedValidFrom: v.optional(v.number()),
  presentation: v.optional(v.object({
    number: v.number(),
    hasEnded: v.boolean(),
    framing: FRAMING,
    explaining: v.boolean(),
    following: v.boolean(),
    lesson: v.nullable(v.number()),
    openedAt: v.number(),
    selection: v.nullable(BOX),
  })),
});

export const ROSTER: Codec<Roster, typeof STORED_ROSTER> = {
  name: "roster",
  schema: STORED_ROSTER,
  initial: () => NEW_ROSTER,
  encode: (roster) => ({ ...roster, members: [...roster.members] }),
  decode: (stored) => stored,
};

/** For each seat, the second in which it last asked for the board. */
export type Presence = Readonly<Record<string, number>>;

const STORED_PRESENCE = v.record(v.string(), v.number());

export const PRESENCE: Codec<Presence, typeof STORED_PRESENCE> = {
  name: "presence",
  schema: STORED_PRESENCE,
  lifetime: DAY,
  initial: () => ({}),
  encode: (presence) => presence,
  decode: (stored) => stored,
};

const STORED_INVITATION = v.object({
  board: v.string(),
  role: v.picklist(["edit", "watch"]),
  number: v.number(),
  isLinked: v.optional(v.boolean()),
  host: v.string(),
  screen: SCREEN,
  code: v.string(),
  codeEndsAt: v.number(),
});

/** An invitation is stored twice: under its link's token, and under its short code. */
export const INVITATION: Codec<Invitation | null, typeof STORED_INVITATION> = {
  name: "invitation",
  schema: STORED_INVITATION,
  initial: () => null,
  encode: (invitation) => invitation,
  decode: (stored) => stored,
};

const STORED_SHORTCUT = v.object({ path: v.string(), codeEndsAt: v.number() });
const STORED_CODE = v.union([STORED_INVITATION, STORED_SHORTCUT]);

/** A code stands for an invitation, or for the address of a page. */
export const CODE: Codec<v.InferOutput<typeof STORED_CODE> | null, typeof STORED_CODE> = {
  name: "code",
  schema: STORED_CODE,
  lifetime: DAY,
  initial: () => null,
  encode: (meaning) => meaning,
  decode: (stored) => stored,
};

const STORED_INVITATION_LIST = v.object({ tokens: v.array(v.string()), listedFrom: v.number() });

/** Under the id of its board. */
export const INVITATION_LIST: Codec<InvitationList | null, typeof STORED_INVITATION_LIST> = {
  name: "invitations",
  schema: STORED_INVITATION_LIST,
  initial: () => null,
  encode: ({ tokens, listedFrom }) => ({ tokens: [...tokens], listedFrom }),
  decode: (stored) => stored,
};

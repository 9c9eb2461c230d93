import { getCookie, setCookie } from "hono/cookie";
import type { Game } from "../engine/game/game.ts";
import type { Seen } from "../play/playback.ts";
import { isId, randomId } from "../store/format.ts";
import type { Context } from "./context.ts";

/** Names the player's board. It is the only key to it. */
const BOARD = "life";
/**
 * Names the last frame sent. Polls are not stored, so without it a reload or a download that
 * reached another instance would fall back to the last checkpoint.
 */
const FRAME = "life_frame";
const YEAR = 365 * 24 * 60 * 60;

export interface Player {
  readonly id: string;
  readonly isNew: boolean;
  readonly seen?: Seen;
}

/** A missing or mangled cookie makes a new player. */
export function playerOf(c: Context): Player {
  const { [BOARD]: id, [FRAME]: frame } = getCookie(c);
  if (!isId(id)) return newPlayer();
  const [, revision, generation] = /^(\d{1,16})\.(\d{1,16})$/.exec(frame ?? "") ?? [];
  const seen = revision
    ? { revision: Number(revision), generation: Number(generation) }
    : undefined;
  return { id, isNew: false, seen };
}

export function newPlayer(): Player {
  return { id: randomId(), isNew: true };
}

export function setBoardCookie(c: Context, { id }: Player): void {
  set(c, BOARD, id);
}

export function setFrameCookie(c: Context, { revision, now }: Game): void {
  set(c, FRAME, `${revision}.${now.generation}`);
}

function set(c: Context, name: string, value: string): void {
  // Believing this header needs no setting: a false one only costs its sender a cookie.
  const secure = c.req.url.startsWith("https:") ||
    /^https/i.test(c.req.header("X-Forwarded-Proto") ?? "");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure, maxAge: YEAR });
}

import { deleteCookie, setCookie } from "hono/cookie";
import type { Game } from "../engine/game/game.ts";
import type { Claims } from "../play/claims.ts";
import type { Context } from "./context.ts";

/** The player's secret, which is the only key to their board. */
export const SECRET = "life";
/**
 * These name the last frame and viewer sent. Polls are not stored, so without them a reload or a
 * download that reached another instance would fall back to the last checkpoint.
 */
const FRAME = "life_frame", VIEWER = "life_viewer";
/** Carries an action's message over the redirect that answers a form without scripts. */
const MESSAGE = "life_message";
const YEAR = 365 * 24 * 60 * 60;

export function rememberSecret(c: Context, secret: string): void {
  set(c, SECRET, secret);
}

export function rememberFrame(c: Context, { board, viewer }: Game): void {
  set(c, FRAME, `${board.revision}.${board.now.generation}`);
  if (viewer.revision !== Number(c.get("cookies")[VIEWER] ?? 0)) {
    set(c, VIEWER, `${viewer.revision}`);
  }
}

export function claimsInCookies(c: Context): Claims {
  const { [FRAME]: frame = "", [VIEWER]: viewer } = c.get("cookies");
  const [, revision, generation] = /^(\d{1,16})\.(\d{1,16})$/.exec(frame)?.map(Number) ?? [];
  const latest = revision === undefined ? undefined : { revision, generation };
  return { latest, viewerRevision: Number(viewer) || 0 };
}

export function leaveMessage(c: Context, message: string): void {
  set(c, MESSAGE, message.slice(0, 400).toWellFormed(), 10);
}

export function takeMessage(c: Context): string | undefined {
  return c.get("cookies")[MESSAGE] ? deleteCookie(c, MESSAGE) : undefined;
}

function set(c: Context, name: string, value: string, maxAge = YEAR): void {
  // Believing this header needs no setting: a false one only costs its sender a cookie.
  const secure = c.req.url.startsWith("https:") ||
    /^https/i.test(c.req.header("X-Forwarded-Proto") ?? "");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure, maxAge });
}

import { deleteCookie, setCookie } from "hono/cookie";
import type { Game, News } from "../../engine/game/game.ts";
import { type FrameId, frameIdOf } from "../../engine/game/pace.ts";
import { firstBoardOf } from "../../engine/game/people/player.ts";
import { type Context, isSecure } from "../context.ts";

/** The player's secret, which is the only key to their boards. */
export const SECRET = "life";
/**
 * These name the last frame and viewer sent. Polls are not stored, so without them a reload or a
 * download that reached another instance would fall back to the last checkpoint.
 */
const FRAME = "life_frame";
const VIEWER = "life_viewer";
/**
 * The last frames of the boards before that one. Being apart, they need not go with each answer.
 */
const EARLIER_FRAMES = "life_frames";
const MAX_EARLIER_FRAMES = 10;
const SEPARATOR = "_";
/** What a cookie says about one board: one or two numbers, and then the board's tag. */
const ENTRY = /^\d{1,16}(\.\d{1,16})?(-\w{24})?$/;
/** Carries an action's message over the redirect that answers a form without scripts. */
const MESSAGE = "life_message";
const QUIET = "~";
/** In seconds. Browsers keep no cookie for longer than 400 days. */
const LONGEST_LIFE = 400 * 24 * 60 * 60;

export function rememberSecret(c: Context, secret: string): void {
  set(c, SECRET, secret);
}

/** Starts the cookie's life again, for a player who comes to other pages than a board's. */
export function renewSecret(c: Context): void {
  const { cookies, secret } = c.var;
  if (cookies[SECRET] === secret) rememberSecret(c, secret);
}

export function rememberFrame(c: Context, { id, board, viewer }: Game): void {
  rememberFrameId(c, id, frameIdOf(board));
  if (viewer.revision > 0 && viewer.revision !== viewerInCookies(c, id)) {
    set(c, VIEWER, viewer.revision + tagOf(c, id));
  }
}

export function rememberFrameId(c: Context, id: string, { revision, generation }: FrameId): void {
  const tag = tagOf(c, id);
  set(c, FRAME, `${revision}.${generation}${tag}`);
  const [last] = entriesIn(c, FRAME);
  if (!last || tagIn(last) === tag) return;
  const others = entriesIn(c, EARLIER_FRAMES).filter((one) =>
    ![tag, tagIn(last)].includes(tagIn(one))
  );
  set(c, EARLIER_FRAMES, [last, ...others].slice(0, MAX_EARLIER_FRAMES).join(SEPARATOR));
}

/** The last frame of a board that was sent to any of the browser's windows. */
export function frameInCookies(c: Context, id: string): FrameId | undefined {
  const entries = [...entriesIn(c, FRAME), ...entriesIn(c, EARLIER_FRAMES)];
  const [revision, generation] = numbersFor(tagOf(c, id), entries);
  return generation === undefined ? undefined : { revision, generation };
}

/** Likewise, the last revision of the viewer. */
export function viewerInCookies(c: Context, id: string): number {
  return numbersFor(tagOf(c, id), entriesIn(c, VIEWER))[0] ?? 0;
}

/** What follows the numbers, to say which board they are about. */
function tagOf(c: Context, id: string): string {
  return id === firstBoardOf(c.get("playerId")) ? "" : `-${id}`;
}

function tagIn(entry: string): string {
  return entry.replace(/^[\d.]+/, "");
}

function entriesIn(c: Context, name: string): string[] {
  const entries = c.get("cookies")[name]?.split(SEPARATOR, MAX_EARLIER_FRAMES) ?? [];
  return entries.filter((entry) => ENTRY.test(entry));
}

function numbersFor(tag: string, entries: readonly string[]): number[] {
  return entries.find((entry) => tagIn(entry) === tag)?.split("-")[0].split(".").map(Number) ?? [];
}

export function leaveMessage(c: Context, message: string, isQuiet = false): void {
  set(c, MESSAGE, (isQuiet ? QUIET : "") + message.slice(0, 400).toWellFormed(), 10);
}

export function takeMessage(c: Context): News {
  const text = c.get("cookies")[MESSAGE] && deleteCookie(c, MESSAGE);
  const isQuiet = text?.[0] === QUIET;
  return text ? { message: isQuiet ? text.slice(1) : text, isQuiet } : {};
}

function set(c: Context, name: string, value: string, maxAge = LONGEST_LIFE): void {
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", secure: isSecure(c), maxAge });
}

import type { Frame } from "../../engine/game/frame.ts";
import type { Game } from "../../engine/game/game.ts";
import { type Fragments, renderFragments } from "../../views/components/fragments.tsx";
import { PANELS } from "../../views/controls/panels.tsx";
import { describeRoleChange } from "../../views/people/people.tsx";
import { render } from "../../views/render.tsx";
import { type Context, isHtmx, isSecure } from "../context.ts";
import { compressedHtml } from "./compress.ts";
import { leaveMessage, rememberFrame } from "./cookies.ts";

export interface Answer {
  readonly html: string;
  /** How far the browser has come, for its cookies. */
  readonly reached?: Game;
  /** For the page to say, if this answer makes it load again. */
  readonly message?: string;
}

/** Answers an action: with fragments for htmx, and otherwise with a redirect to the page. */
export function answer(c: Context, frames: readonly Frame[], more?: Fragments): Response {
  // Any answer takes down the notice of an earlier refusal.
  if (isHtmx(c)) return sendFrames(c, frames, renderFragments({ notice: null, ...more }));
  const [{ id, news }] = frames;
  rememberFrame(c, frames[0]);
  const path = c.var.boardId ? `/b/${id}` : "/";
  const panel = panelOf(c);
  return redirectTo(c, panel ? `${path}?panel=${panel}` : path, news?.message, news?.isQuiet);
}

export function sendFrames(c: Context, frames: readonly Frame[], more = ""): Response {
  return send(c, renderAnswer(c, frames, more));
}

/** Renders some frames and then `more` HTML, and remembers what that leaves the window with. */
export function renderAnswer(c: Context, frames: readonly Frame[], more = ""): Answer {
  const last = frames.at(-1);
  if (!last) return { html: more };
  const window = c.get("window");
  const { html, controlHashes } = render(frames, window);
  c.get("services").windows.remember(window, last, controlHashes);
  // The window may be left before it has shown the rest of a batch.
  const reached = { ...frames[0], viewer: last.viewer };
  return { html: html + more, reached, message: describeRoleChange(last, window) };
}

/** An answer without HTML is a 204. */
export function send(c: Context, { html, reached, message }: Answer): Response {
  if (message) leaveMessage(c, message);
  if (reached) rememberFrame(c, reached);
  return html ? compressedHtml(c, html) : c.body(null, 204);
}

/** The tab that a page without scripts has open, or empty. */
export function panelOf(c: Context): string {
  return PANELS.find((name) => name === c.req.query("panel")) ?? "";
}

/** Answers an action that ends on another page. */
export function redirectTo(
  c: Context,
  path: string,
  message?: string,
  isQuiet?: boolean,
): Response {
  if (message) leaveMessage(c, message, isQuiet);
  if (!isHtmx(c)) return c.redirect(path, 303);
  return c.html(`<a href="${path}">Go on</a>`, 200, { "HX-Redirect": path });
}

/**
 * The whole address of a path. Behind a proxy, only the browser or the proxy knows the public one.
 */
export function linkTo(c: Context, path: string): string {
  const url = new URL(path, c.req.url);
  const [host] = c.req.header("X-Forwarded-Host")?.split(",") ?? [];
  const forwarded = `${isSecure(c) ? "https" : "http"}://${host ?? url.host}`;
  return (URL.parse(path, c.req.header("Origin") ?? forwarded) ?? url).href;
}

export function originOf(c: Context): string {
  return new URL(linkTo(c, "/")).origin;
}

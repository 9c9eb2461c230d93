import type { Frame } from "../engine/game/game.ts";
import { renderAnswer } from "../views/fragments.tsx";
import { type Context, isHtmx } from "./context.ts";
import { leaveMessage, rememberFrame } from "./cookies.ts";

/** Answers an action: with fragments for htmx, and otherwise with a redirect to the page. */
export function answer(c: Context, frame: Frame): Response {
  rememberFrame(c, frame);
  if (isHtmx(c)) return c.html(renderAnswer(frame, c.var.screen));
  if (frame.message) leaveMessage(c, frame.message);
  return c.redirect("/", 303);
}

/** The pattern's name, author and comments. */
import { Hono } from "hono";
import { setAbout } from "../../engine/game/patterns/about.ts";
import { MAX_ABOUT } from "../../engine/limits.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, form, words } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const aboutRoutes = new Hono<Env>();

const aboutForm = form({
  name: words("The name", MAX_ABOUT.name),
  author: words("The author", MAX_ABOUT.name),
  comments: anyText,
});

aboutRoutes.post("/about", action, aboutForm, async (c) => {
  return answer(c, await act(c.var, (game) => setAbout(game, c.req.valid("form"))));
});

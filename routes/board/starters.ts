/** Something to start with: the lively patterns that a newcomer is offered, and soups. */
import { Hono } from "hono";
import { makeSoup } from "../../engine/game/actions/soup.ts";
import { start, STARTERS } from "../../engine/game/actions/starters.ts";
import { keysOf } from "../../engine/keys.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, form, use } from "../http/schemas.ts";
import { SOUP_FIELDS } from "../http/soup_fields.ts";
import { action } from "../middleware/game.ts";

export const starterRoutes = new Hono<Env>();

const starter = choice("The starter", keysOf(STARTERS));

starterRoutes.post("/starter", action, form({ starter }), async (c) => {
  const { starter } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => start(game, starter)));
});

starterRoutes.post("/soup", action, form({ as: use, ...SOUP_FIELDS }), async (c) => {
  const options = c.req.valid("form");
  return answer(c, await act(c.var, (game) => makeSoup(game, c.var.scheduler, options)));
});

/** The lively patterns that a newcomer is offered. */
import { Hono } from "hono";
import { start, STARTERS } from "../../engine/game/actions/starters.ts";
import { keysOf } from "../../engine/keys.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, form } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const starterRoutes = new Hono<Env>();

const starter = choice("The starter", keysOf(STARTERS));

starterRoutes.post("/starter", action, form({ starter }), async (c) => {
  const { starter } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => start(game, starter)));
});

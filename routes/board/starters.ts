/** Something to start with: the lively patterns that a newcomer is offered, and soups. */
import { Hono } from "hono";
import { makeSoup } from "../../engine/game/actions/soup.ts";
import { start, STARTERS } from "../../engine/game/actions/starters.ts";
import { keysOf } from "../../engine/keys.ts";
import { MAX_SEED, SYMMETRIES } from "../../engine/library/soup.ts";
import { MAX_SOUP_SIDE } from "../../engine/limits.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, form, orBlank, use, whole } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const starterRoutes = new Hono<Env>();

const starter = choice("The starter", keysOf(STARTERS));

starterRoutes.post("/starter", action, form({ starter }), async (c) => {
  const { starter } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => start(game, starter)));
});

const soupForm = form({
  as: use,
  width: orBlank(whole("The width", 1, MAX_SOUP_SIDE)),
  height: orBlank(whole("The height", 1, MAX_SOUP_SIDE)),
  density: orBlank(whole("The density", 1, 100)),
  symmetry: orBlank(choice("The symmetry", keysOf(SYMMETRIES))),
  seed: orBlank(whole("The seed", 0, MAX_SEED)),
});

starterRoutes.post("/soup", action, soupForm, async (c) => {
  const options = c.req.valid("form");
  return answer(c, await act(c.var, (game) => makeSoup(game, c.var.scheduler, options)));
});

/** Steering time. */
import { Hono } from "hono";
import * as v from "valibot";
import {
  goTo,
  pause,
  resume,
  scrub,
  setSpeed,
  setZero,
  step,
} from "../../engine/game/actions/time.ts";
import type { Game } from "../../engine/game/game.ts";
import { MAX_GENERATION } from "../../engine/limits.ts";
import { act } from "../../play/act.ts";
import { jump } from "../../play/jump.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { destination, flag, form, generation, speed, whole } from "../http/schemas.ts";
import { action, heavyAction } from "../middleware/game.ts";

export const timeRoutes = new Hono<Env>();

timeRoutes.post("/pause", action, form({ paused: flag("Whether to pause") }), async (c) => {
  return answer(c, await act(c.var, c.req.valid("form").paused ? pause : resume));
});

timeRoutes.post("/speed", action, form({ speed }), async (c) => {
  const { speed } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => setSpeed(game, speed)));
});

const stepForm = form({ by: v.optional(whole("The step", -MAX_GENERATION, MAX_GENERATION), "1") });

timeRoutes.post("/step", action, stepForm, async (c) => {
  const { by } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => step(game, by)));
});

timeRoutes.post("/rewind", action, async (c) => {
  return answer(c, await act(c.var, (game) => goTo(game, game.board.origin.generation)));
});

timeRoutes.post("/goto", heavyAction, form({ to: destination }), async (c) => {
  const { generations, isRelative } = c.req.valid("form").to;
  const start = ({ board }: Game) => isRelative ? board.now.generation : 0;
  return answer(c, await act(c.var, (game) => goTo(game, start(game) + generations)));
});

timeRoutes.post("/scrub", action, form({ to: generation }), async (c) => {
  const { to } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => scrub(game, to)));
});

timeRoutes.post("/zero", action, form({ enabled: flag("Whether to set a zero") }), async (c) => {
  const { enabled } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => setZero(game, enabled)));
});

timeRoutes.post("/jump", heavyAction, form({ generation }), async (c) => {
  const { generation } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => jump(game, c.var, generation)));
});

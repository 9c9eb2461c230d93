/** Steering time. */
import { Hono } from "hono";
import {
  checkReachable,
  goTo,
  pause,
  resume,
  runUntilSettled,
  setSpeed,
  step,
} from "../../engine/game/actions/time.ts";
import { digits } from "../../engine/numbers.ts";
import { act } from "../../play/act.ts";
import { BUDGET } from "../../play/budget.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, destination, flag, form, generation, speed } from "../http/schemas.ts";
import { action, heavyAction } from "../middleware/game.ts";

export const timeRoutes = new Hono<Env>();

timeRoutes.post("/pause", action, form({ paused: flag("Whether to pause") }), async (c) => {
  return answer(c, await act(c.var, c.req.valid("form").paused ? pause : resume));
});

timeRoutes.post("/speed", action, form({ speed }), async (c) => {
  const { speed } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => setSpeed(game, speed)));
});

timeRoutes.post("/step", action, form({ by: choice("The step", [-1, 1]) }), async (c) => {
  const { by } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => step(game, by)));
});

timeRoutes.post("/rewind", action, async (c) => {
  return answer(c, await act(c.var, (game) => goTo(game, game.board.origin.generation)));
});

timeRoutes.post("/goto", heavyAction, form({ to: destination }), async (c) => {
  const { generations, isRelative } = c.req.valid("form").to;
  const frame = await act(c.var, (game) => {
    const start = isRelative ? game.board.now.generation : 0;
    return goTo(game, start + generations);
  });
  return answer(c, frame);
});

timeRoutes.post("/jump", heavyAction, form({ generation }), async (c) => {
  const { generation } = c.req.valid("form");
  const { source: { playback }, scheduler } = c.var;
  // The board goes towards the generation, and stays running or paused as it was.
  const frame = await act(c.var, async (game) => {
    checkReachable(game.board, generation);
    const free = { ...game.board, target: null, stopReason: null };
    const board = await playback.run(free, generation, BUDGET.jump, scheduler);
    const message = `Jumped towards generation ${digits(generation)}.`;
    return board.stopReason ? { board } : { board, message };
  });
  return answer(c, frame);
});

timeRoutes.post("/settle", heavyAction, async (c) => answer(c, await act(c.var, runUntilSettled)));

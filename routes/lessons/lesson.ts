/** The lesson that teaches the rules. */
import { Hono } from "hono";
import { endLesson, teach } from "../../engine/game/lessons/actions.ts";
import { STEPS } from "../../engine/game/lessons/steps.ts";
import { act } from "../../play/act.ts";
import { mayTeachAt, teachOnOwnBoard } from "../../play/lessons/own_board.ts";
import type { Env } from "../context.ts";
import { answer, redirectTo } from "../http/answer.ts";
import { choice, form } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";
import { spend } from "../middleware/rate_limits.ts";

export const lessonRoutes = new Hono<Env>();

const step = choice("The step", [...STEPS.keys(), "end" as const]);

lessonRoutes.post("/lesson", action, form({ step }), async (c) => {
  const { step } = c.req.valid("form");
  const { stored } = c.var.source;
  if (step === "end") return answer(c, await act(c.var, endLesson));
  if (mayTeachAt(stored)) return answer(c, await act(c.var, (game) => teach(game, step)));
  spend(c, "record");
  return redirectTo(c, `/b/${await teachOnOwnBoard(c.var, step, stored.id)}`);
});

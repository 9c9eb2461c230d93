/** Rotating, flipping and advancing the tool, or the selection. */
import { Hono } from "hono";
import { turn, TURNS } from "../../engine/game/actions/turning.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, form } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const turningRoutes = new Hono<Env>();

// The server decides what is turned, since the page may still be waiting for a selection.
turningRoutes.post("/turn", action, form({ do: choice("The turn", TURNS) }), async (c) => {
  const { do: how } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => turn(game, c.var.scheduler, how)));
});

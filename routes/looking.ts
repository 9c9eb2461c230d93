/** Moving the view. */
import { Hono } from "hono";
import * as v from "valibot";
import type { Point } from "../engine/cells/geometry.ts";
import { fit, pan, zoom } from "../engine/game/looking.ts";
import { answer } from "./answer.ts";
import type { Env } from "./context.ts";
import { action } from "./middleware/session.ts";
import { form, fraction, point, whole } from "./schemas.ts";

export const looking = new Hono<Env>();

looking.post("/pan", action, form(point(10_000)), async (c) => {
  const { x, y } = c.req.valid("form"), { screen, session } = c.var;
  return answer(c, await session.act((game) => pan(game, screen, [x, y])));
});

// Far out, the table reaches beyond the plane.
const anchor = point(Number.MAX_SAFE_INTEGER);
const zoomForm = form({
  steps: whole("The number of steps", -99, 99),
  x: v.exactOptional(anchor.x),
  y: v.exactOptional(anchor.y),
  across: v.exactOptional(fraction("The place across the table")),
  down: v.exactOptional(fraction("The place down the table")),
});

looking.post("/zoom", action, zoomForm, async (c) => {
  const { steps, x, y, across, down } = c.req.valid("form"), { screen, session } = c.var;
  const cell = pair(x, y), at = pair(across, down);
  return answer(c, await session.act((game) => zoom(game, screen, steps, cell, at)));
});

looking.post("/fit", action, async (c) => {
  return answer(c, await c.var.session.act((game) => fit(game, c.var.screen)));
});

function pair(x?: number, y?: number): Point | undefined {
  return x === undefined || y === undefined ? undefined : [x, y];
}

/** Moving the view, and changing how it looks. */
import { Hono } from "hono";
import * as v from "valibot";
import type { Point } from "../../engine/cells/geometry.ts";
import { startFollowing, stopFollowing } from "../../engine/game/actions/follow.ts";
import {
  fit,
  fitAll,
  pan,
  reframe,
  setExplaining,
  setLook,
  zoom,
} from "../../engine/game/actions/view.ts";
import { SCHEMES, THEMES } from "../../engine/game/viewer.ts";
import { act } from "../../play/act.ts";
import { renderStateStyles } from "../../views/board/states.tsx";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import {
  choice,
  corner,
  field,
  flag,
  form,
  fraction,
  halves,
  point,
  query,
} from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const viewRoutes = new Hono<Env>();

viewRoutes.post("/pan", action, form(point(10_000)), async (c) => {
  const { x, y } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => pan(game, [x, y])));
});

const zoomForm = form({
  steps: halves("The number of steps", -99, 99),
  x: v.exactOptional(corner.x),
  y: v.exactOptional(corner.y),
  across: v.exactOptional(fraction("The place across the table")),
  down: v.exactOptional(fraction("The place down the table")),
});

viewRoutes.post("/zoom", action, zoomForm, async (c) => {
  const { steps, x, y, across, down } = c.req.valid("form");
  const cell = pair(x, y);
  const at = pair(across, down);
  return answer(c, await act(c.var, (game) => zoom(game, steps, cell, at)));
});

const fitForm = form({ whole: v.optional(flag("Whether the whole board is meant"), "false") });

viewRoutes.post("/fit", action, fitForm, async (c) => {
  return answer(c, await act(c.var, c.req.valid("form").whole ? fitAll : fit));
});

// The window has been turned or resized.
viewRoutes.post("/screen", action, async (c) => answer(c, await act(c.var, reframe)));

viewRoutes.post("/follow", action, form({ enabled: flag("Following") }), async (c) => {
  const change = c.req.valid("form").enabled ? startFollowing : stopFollowing;
  return answer(c, await act(c.var, (game) => change(game, c.var.scheduler)));
});

viewRoutes.post("/explain", action, form({ enabled: flag("Explaining") }), async (c) => {
  const { enabled } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => setExplaining(game, enabled)));
});

const lookForm = form({
  scheme: v.exactOptional(choice("The scheme", SCHEMES)),
  theme: v.exactOptional(choice("The theme", THEMES)),
  grid: v.exactOptional(flag("The grid")),
  trail: v.exactOptional(flag("The trail")),
});

viewRoutes.post("/look", action, lookForm, async (c) => {
  return answer(c, await act(c.var, (game) => setLook(game, c.req.valid("form"))));
});

const colours = field(
  "A list of colours",
  "six hex digits for each",
  (text) => /^([0-9a-f]{6}){1,255}$/.test(text) ? text.match(/.{6}/g) ?? [] : undefined,
);

viewRoutes.get("/states.css", query({ light: colours, dark: colours }), (c) => {
  const { light, dark } = c.req.valid("query");
  const headers = { "Content-Type": "text/css", "Cache-Control": "public, max-age=86400" };
  return c.body(renderStateStyles(light, dark), 200, headers);
});

function pair(x?: number, y?: number): Point | undefined {
  return x === undefined || y === undefined ? undefined : [x, y];
}

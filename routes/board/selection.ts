/** Selecting a rectangle, and working on its cells or on the tool. */
import { Hono } from "hono";
import * as v from "valibot";
import { boxAt } from "../../engine/cells/geometry.ts";
import { changeSelection, copyOrCut, DONE, select } from "../../engine/game/actions/selection.ts";
import { turn, TURNS } from "../../engine/game/actions/turning.ts";
import { keysOf } from "../../engine/keys.ts";
import { usualRecipe } from "../../engine/library/soup.ts";
import { MAX_COORDINATE } from "../../engine/limits.ts";
import { act } from "../../play/act.ts";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { choice, flag, form, point, whole } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const selectionRoutes = new Hono<Env>();

const SPAN = 2 * MAX_COORDINATE + 1;
const given = v.exactOptional(v.string());
const RECTANGLE = v.object({
  ...point(),
  width: whole("The width", 1, SPAN),
  height: whole("The height", 1, SPAN),
});
const selectForm = form({
  ...{ x: given, y: given, width: given, height: given },
  all: v.exactOptional(flag("Selecting all")),
  tool: v.exactOptional(choice("The tool", ["select"])),
});

selectionRoutes.post("/select", action, selectForm, async (c) => {
  const { all, tool, x = "", y = "", width = "", height = "" } = c.req.valid("form");
  const at = x || y || width || height ? v.parse(RECTANGLE, { x, y, width, height }) : null;
  const box = all ? "all" : at && boxAt([at.x, at.y], at.width, at.height);
  return answer(c, await act(c.var, (game) => select(game, box, tool)));
});

const distance = point(SPAN);
const commandForm = form({
  do: choice("The command", ["copy", "cut", ...keysOf(DONE)]),
  x: v.optional(distance.x, "0"),
  y: v.optional(distance.y, "0"),
});

selectionRoutes.post("/selection", action, commandForm, async (c) => {
  const { do: what, x, y } = c.req.valid("form");
  const { scheduler } = c.var;
  const frame = await act(
    c.var,
    (game) =>
      what === "copy" || what === "cut"
        ? copyOrCut(game, scheduler, what)
        : changeSelection(game, scheduler, { do: what, x, y, recipe: usualRecipe() }),
  );
  return answer(c, frame);
});

// The server decides what is turned, since the page may still be waiting for a selection.
selectionRoutes.post("/turn", action, form({ do: choice("The turn", TURNS) }), async (c) => {
  const { do: how } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => turn(game, c.var.scheduler, how)));
});

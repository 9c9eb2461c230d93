/** Changing the cells, and choosing the tool to do it with. */
import { Hono } from "hono";
import * as v from "valibot";
import { pickState, startDrawing, stopDrawing } from "../../engine/game/actions/drawing_mode.ts";
import { clear, clearAndGoHome, click, stroke } from "../../engine/game/actions/edits.ts";
import { redo } from "../../engine/game/actions/history.ts";
import {
  checkDrawing,
  selectTool,
  setPlacing,
  takeFromTray,
  TOOLS,
} from "../../engine/game/actions/tools.ts";
import { zoom } from "../../engine/game/actions/view.ts";
import { undoOrLeaveLesson } from "../../engine/game/lessons/actions.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import { PLACINGS } from "../../engine/game/viewer.ts";
import { lastOrientation, orientationAt } from "../../engine/library/shapes.ts";
import { MAX_STATES } from "../../engine/rules/law.ts";
import { act } from "../../play/act.ts";
import { cellAtPixel } from "../../views/board/pixels.tsx";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { cells, choice, flag, form, point, whole } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const editingRoutes = new Hono<Env>();

const tool = choice("The tool", TOOLS);
const paint = flag("Whether to paint");
const clickForm = form({
  ...point(),
  tool: v.exactOptional(tool),
  orientation: v.exactOptional(
    v.pipe(whole("The turn", 0, lastOrientation()), v.transform(orientationAt)),
  ),
  paint: v.exactOptional(paint),
});

editingRoutes.post("/cells", action, clickForm, async (c) => {
  const { x, y, ...intent } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => click(game, c.var.scheduler, [x, y], intent)));
});

const pixelForm = form({ ...point(10_000), exact: v.exactOptional(flag("Aiming at a cell")) });

// A click without JavaScript arrives as a position on the table.
editingRoutes.post("/pixel", action, pixelForm, async (c) => {
  const { x, y, exact } = c.req.valid("form");
  const frame = await act(c.var, (game) => {
    const viewport = viewportOf(game.viewer.view, game.screen);
    const cell = cellAtPixel(game.board.now.rule, viewport, game.screen, [x, y]);
    const isOnCell = exact || viewport.scale === 1;
    return isOnCell ? click(game, c.var.scheduler, cell) : zoom(game, 1, cell);
  });
  return answer(c, frame);
});

const strokeForm = form({ cells, paint: v.exactOptional(paint), tool: v.exactOptional(tool) });

editingRoutes.post("/stroke", action, strokeForm, async (c) => {
  const { cells, paint, tool } = c.req.valid("form");
  const frame = await act(c.var, (game) => {
    if (tool !== "cell") checkDrawing(game.viewer);
    return stroke(game, c.var.scheduler, cells, paint);
  });
  return answer(c, frame);
});

const clearForm = form({ home: v.exactOptional(flag("Going home")) });

editingRoutes.post("/clear", action, clearForm, async (c) => {
  const { home } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => home ? clearAndGoHome(game) : clear(game)));
});

editingRoutes.post("/undo", action, async (c) => answer(c, await act(c.var, undoOrLeaveLesson)));
editingRoutes.post("/redo", action, async (c) => answer(c, await act(c.var, redo)));

const toolForm = form({
  tool,
  part: v.exactOptional(whole("The part", 0, Number.MAX_SAFE_INTEGER)),
});

editingRoutes.post("/tool", action, toolForm, async (c) => {
  const { tool, part } = c.req.valid("form");
  const frame = await act(
    c.var,
    (game) =>
      tool === "pattern" && part !== undefined ? takeFromTray(game, part) : selectTool(game, tool),
  );
  return answer(c, frame);
});

editingRoutes.post("/placing", action, form({ mode: choice("The mode", PLACINGS) }), async (c) => {
  const { mode } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => setPlacing(game, mode)));
});

editingRoutes.post("/drawing", action, form({ enabled: flag("Drawing mode") }), async (c) => {
  const { enabled } = c.req.valid("form");
  return answer(c, await act(c.var, enabled ? startDrawing : stopDrawing));
});

editingRoutes.post(
  "/state",
  action,
  form({ state: whole("The state", 1, MAX_STATES - 1) }),
  async (c) => {
    const { state } = c.req.valid("form");
    return answer(c, await act(c.var, (game) => pickState(game, state)));
  },
);

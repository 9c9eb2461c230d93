/** One route for each thing that a player can do to the board, the view or time. */
import { Hono } from "hono";
import { MAX_GRID_SIDE } from "../engine/rules/topology.ts";
import { changeRule, clear, click, stroke } from "../engine/game/edits.ts";
import { redo, undo } from "../engine/game/history.ts";
import { MAX_GENERATION } from "../engine/limits.ts";
import { fit, pan, zoom } from "../engine/game/looking.ts";
import { parseRule, type Rule } from "../engine/rules/rule.ts";
import { goTo, pause, resume, setSpeed, SPEEDS, step } from "../engine/game/time.ts";
import { selectTool, setDrawing, TOOLS, turnShape } from "../engine/game/tools.ts";
import { centreOfView, viewportOf } from "../engine/game/view.ts";
import { squareAtPixel } from "../views/table.tsx";
import { readFields } from "./body.ts";
import type { Env } from "./context.ts";
import type { Fields } from "./fields.ts";
import type { Cost } from "./rate_limits.ts";
import type { Action, Visits } from "./visit.ts";

/** A zoom's anchor can lie beyond the plane's limit when the view is far out. */
const ANCHOR_REACH = 2e9;

export function actionRoutes(visits: Visits): Hono<Env> {
  const routes = new Hono<Env>();
  const on = (path: string, action: Action, cost?: Cost) =>
    routes.post(path, visits.action(action, cost));

  on("/cells", (game, { fields }) => click(game, ...fields.point()));
  on("/pixel", clickOnPixel);
  on("/stroke", (game, { fields }) => stroke(game, fields.points("cells"), fields.flag("paint")));
  on("/clear", clear);
  on("/undo", undo);
  on("/redo", redo);
  on("/rule", async (game, { fields, screen }) => {
    const focus = centreOfView(game.view, screen);
    return changeRule(
      game,
      await visits.work("underRule", game.now, ruleOf(fields), focus),
      screen,
    );
  }, "heavy");

  on("/tool", (game, { fields }) => selectTool(game, fields.choice("tool", TOOLS)));
  on("/rotate", (game) => turnShape(game, "rotate"));
  on("/flip", (game) => turnShape(game, "flip"));
  on("/drawing", (game, { fields }) => setDrawing(game, fields.flag("enabled")));

  on("/pan", (game, { fields, screen }) => pan(game, screen, ...fields.point(10_000)));
  on("/zoom", (game, { fields, screen }) => {
    const anchor = fields.has("x") ? fields.point(ANCHOR_REACH) : undefined;
    return zoom(game, screen, fields.integer("steps", -30, 30), anchor);
  });
  on("/fit", (game, { screen }) => fit(game, screen));

  on("/pause", (game, { fields }) => fields.flag("paused") ? pause(game) : resume(game));
  on("/speed", (game, { fields }) => setSpeed(game, fields.choice("speed", SPEEDS)));
  on("/step", (game, { fields }) => step(game, fields.choice("by", [-1, 1])));
  on("/rewind", (game) => goTo(game, game.origin.generation));
  on("/goto", (game, { fields }) => goTo(game, fields.integer("to", 0, MAX_GENERATION)), "heavy");
  routes.post("/jump", async (c) => {
    visits.charge(c, "heavy");
    const fields = await readFields(c),
      generation = fields.integer("generation", 0, MAX_GENERATION);
    return visits.change(c, fields, ({ playback }) => playback.jump(generation));
  });

  return routes;
}

/** A click without JavaScript, which arrives as a position on the board's picture. */
const clickOnPixel: Action = (game, { fields, screen }) => {
  const viewport = viewportOf(game.view, screen), { box, scale } = viewport;
  const [column, row] = squareAtPixel(viewport, screen, fields.point(10_000));
  const x = box.left + column * scale, y = box.top + row * scale;
  return scale === 1 ? click(game, x, y) : zoom(game, screen, 1, [x, y]);
};

/** An edge written in the rule itself wins over the form's fields for one. */
function ruleOf(fields: Fields): Rule {
  const text = fields.text("rule");
  const kind = fields.has("edge") ? fields.choice("edge", ["none", "T", "P"]) : "none";
  if (kind === "none" || text.includes(":")) return parseRule(text);
  const size = ["width", "height"].map((side) => fields.integer(side, 0, MAX_GRID_SIDE));
  return parseRule(`${text}:${kind}${size.join()}`);
}

/** Changing the edges, and the rule: typed, ticked, or shown off. */
import { Hono } from "hono";
import * as v from "valibot";
import { changeRule, needsRefitting } from "../../engine/game/actions/edits.ts";
import { openRunning } from "../../engine/game/actions/starters.ts";
import { viewOfWorld } from "../../engine/game/actions/view.ts";
import { ruleTablesIn } from "../../engine/game/board.ts";
import { cellDrawnAt } from "../../engine/game/view/plane.ts";
import { centreOfView } from "../../engine/game/view/view.ts";
import { keysOf } from "../../engine/keys.ts";
import { showOff } from "../../engine/library/soup.ts";
import { Refusal } from "../../engine/refusal.ts";
import { hasMarks, ruleTableOf } from "../../engine/rules/law.ts";
import { canHaveMarks, withMarks, withMarksOf, withoutMarks } from "../../engine/rules/marks.ts";
import { NAMED_RULES } from "../../engine/rules/named.ts";
import { NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import { parseRule, type Rule } from "../../engine/rules/rule.ts";
import { MAX_GRID_SIDE, UNBOUNDED } from "../../engine/rules/topology.ts";
import { act } from "../../play/act.ts";
import type { Context, Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, choice, flag, form, whole } from "../http/schemas.ts";
import { heavyAction } from "../middleware/game.ts";

export const ruleRoutes = new Hono<Env>();

/** Generations a second at which a rule is shown off. */
const SHOW_SPEED = 5;
const GRID = v.tuple([whole("The width", 0, MAX_GRID_SIDE), whole("The height", 0, MAX_GRID_SIDE)]);

const edge = choice("The kind of edge", ["none", "T", "P", "K", "C", "S"]);
const sideFields = { width: v.optional(v.string()), height: v.optional(v.string()) };

const ruleForm = form({
  rule: anyText,
  edge: v.exactOptional(edge),
  keep: v.exactOptional(flag("Keeping the edges")),
  exact: v.exactOptional(flag("Taking the rule exactly as written")),
  ...sideFields,
});

ruleRoutes.post("/rule", heavyAction, ruleForm, (c) => {
  const { rule: text, edge = "none", keep, exact, width, height } = c.req.valid("form");
  const parsed = parseRule(text, ruleTablesIn(c.var.source.game.board));
  // The page's text field shows LifeHistory in full, so there a rule without History means no marks.
  const typedOn = (old: Rule) => exact ? parsed : withMarksOf(old, parsed);
  // A topology that is written in the rule itself wins over the fields for one.
  if (text.includes(":") || edge === "none" && !keep) return applyRule(c, typedOn);
  if (keep) return applyRule(c, (old) => ({ ...typedOn(old), topology: old.topology }));
  const sides = v.parse(GRID, [width, height]);
  return applyRule(c, (old) => withEdges({ ...typedOn(old), topology: old.topology }, edge, sides));
});

ruleRoutes.post("/marks", heavyAction, form({ enabled: flag("Having marks") }), (c) => {
  const { enabled } = c.req.valid("form");
  return applyRule(c, (rule) => {
    if (!enabled) return withoutMarks(rule);
    if (hasMarks(rule) || canHaveMarks(rule)) return withMarks(rule, "History");
    throw new Refusal(
      "History needs a rule of two states, under which empty space does not flash.",
    );
  });
});

// It names no rule, so it cannot take back a change of rule that is ahead of it in the queue.
ruleRoutes.post("/edges", heavyAction, form({ edge, ...sideFields }), (c) => {
  const { edge, width, height } = c.req.valid("form");
  if (edge === "none") return applyRule(c, (rule) => ({ ...rule, topology: UNBOUNDED }));
  const sides = v.parse(GRID, [width, edge === "S" ? width : height]);
  return applyRule(c, (rule) => withEdges(rule, edge, sides));
});

/** The fields cannot show a shift or the side of a twist, so leaving them alone keeps those. */
function withEdges(rule: Rule, edge: string, [width, height]: [number, number]): Rule {
  const old = rule.topology;
  if (old.kind === edge && old.width === width && old.height === height) return rule;
  const size = edge === "S" ? Math.max(width, height) : `${width},${height}`;
  const ruleTable = ruleTableOf(rule);
  return parseRule(`${rule.name}:${edge}${size}`, ruleTable && [ruleTable]);
}

const countsForm = form({
  neighbourhood: choice("The neighbourhood", keysOf(NEIGHBOURHOODS)),
  states: whole("The number of states", 2, 256),
});

ruleRoutes.post("/counts", heavyAction, countsForm, async (c) => {
  const { neighbourhood, states } = c.req.valid("form");
  const fields = await c.req.formData();
  const { letters, suffix } = NEIGHBOURHOODS[neighbourhood];
  const ticked = (name: string) =>
    [...letters.keys()].filter((count) => fields.has(name + count)).join("");
  const rule = parseRule(
    `B${ticked("b")}/S${ticked("s")}${states > 2 ? `/C${states}` : ""}${suffix}`,
  );
  return await applyRule(c, (old) => withMarksOf(old, { ...rule, topology: old.topology }));
});

const showcaseForm = form({ rule: choice("The rule", NAMED_RULES.map(({ name }) => name)) });

ruleRoutes.post("/showcase", heavyAction, showcaseForm, async (c) => {
  const named = NAMED_RULES.find(({ name }) => name === c.req.valid("form").rule)!;
  const world = showOff(named);
  const view = viewOfWorld(world, c.var.screen);
  return answer(c, await act(c.var, (game) => openRunning(game, world, view, SHOW_SPEED)));
});

/** `ruleFor` is given the board's present rule. */
export async function applyRule(c: Context, ruleFor: (old: Rule) => Rule): Promise<Response> {
  const { scheduler } = c.var;
  const frame = await act(c.var, async (game) => {
    const { now } = game.board;
    const rule = ruleFor(now.rule);
    const focus = cellDrawnAt(now.rule, centreOfView(game.viewer.view, game.screen));
    const universe = needsRefitting(now, rule)
      ? await scheduler.run("refit", now, rule, focus)
      : now.universe;
    return changeRule(game, rule, universe);
  });
  return answer(c, frame);
}

/** Changing the edges, and the rule: typed, ticked, or shown off. */
import { Hono } from "hono";
import * as v from "valibot";
import type { Board } from "../../engine/game/board.ts";
import { type Edges, withEdges } from "../../engine/game/patterns/edges.ts";
import { changeRule, showRule, typedRule, withHistory } from "../../engine/game/patterns/rules.ts";
import { keysOf } from "../../engine/keys.ts";
import { NAMED_RULES } from "../../engine/rules/named.ts";
import { NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import { MAX_GRID_SIDE } from "../../engine/rules/topology.ts";
import { act } from "../../play/act.ts";
import { renderRuleThumbnail } from "../../views/patterns/rule_thumbnail.ts";
import type { Context, Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, choice, flag, form, orBlank, query, whole } from "../http/schemas.ts";
import { heavyAction } from "../middleware/game.ts";

export const ruleRoutes = new Hono<Env>();

const GRID = v.object({
  width: orBlank(whole("The width", 0, MAX_GRID_SIDE)),
  height: orBlank(whole("The height", 0, MAX_GRID_SIDE)),
});
const edge = choice("The kind of edge", ["none", "T", "P", "K", "C", "S"]);

const ruleForm = form({
  rule: anyText,
  keep: v.exactOptional(flag("Keeping the edges")),
  exact: v.exactOptional(flag("Taking the rule exactly as written")),
  edge: v.optional(edge, "none"),
  width: anyText,
  height: anyText,
});

ruleRoutes.post("/rule", heavyAction, ruleForm, async (c) => {
  const { rule, keep, exact, edge, width, height } = c.req.valid("form");
  const edges = keep || rule.includes(":") ? "keep" : edgesOf(edge, width, height);
  const tables = await c.var.services.collections.tables();
  const offered = await tables.find(rule.split(":")[0].trim());
  return await applyRule(c, (board) => typedRule(board, rule, edges, exact, offered));
});

ruleRoutes.post("/marks", heavyAction, form({ enabled: flag("Having marks") }), (c) => {
  return applyRule(c, ({ now }) => withHistory(now.rule, c.req.valid("form").enabled));
});

// It names no rule, so it cannot take back a change of rule that is ahead of it in the queue.
ruleRoutes.post("/edges", heavyAction, form({ edge, width: anyText, height: anyText }), (c) => {
  const { edge, width, height } = c.req.valid("form");
  const edges = edgesOf(edge, width, height);
  return applyRule(c, ({ now }) => withEdges(now.rule, edges, now.universe.bounds));
});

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
  const text = `B${ticked("b")}/S${ticked("s")}${states > 2 ? `/C${states}` : ""}${suffix}`;
  return await applyRule(c, (board) => typedRule(board, text, "keep"));
});

const namedRule = v.pipe(
  choice("The rule", NAMED_RULES.map(({ name }) => name)),
  v.transform((chosen) => NAMED_RULES.find(({ name }) => name === chosen)!),
);
const showcaseForm = form({ rule: namedRule, keep: v.exactOptional(flag("Keeping the cells")) });

ruleRoutes.post("/showcase", heavyAction, showcaseForm, async (c) => {
  const { rule, keep } = c.req.valid("form");
  if (keep) return await applyRule(c, (board) => typedRule(board, rule.spelling, "keep"));
  return answer(c, await act(c.var, (game) => showRule(game, rule)));
});

ruleRoutes.get("/showcase/thumbnail.svg", query({ rule: namedRule }), (c) => {
  const headers = { "Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=86400" };
  return c.body(renderRuleThumbnail(c.req.valid("query").rule), 200, headers);
});

function edgesOf(kind: string, width: string, height: string): Edges {
  return kind === "none" ? null : { kind, ...v.parse(GRID, { width, height }) };
}

async function applyRule(c: Context, ruleFor: (board: Board) => Rule): Promise<Response> {
  const { scheduler } = c.var;
  return answer(c, await act(c.var, (game) => changeRule(game, scheduler, ruleFor(game.board))));
}

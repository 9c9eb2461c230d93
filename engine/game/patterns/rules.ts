/** Changing a board's rule or its edges. Each is an edit, and can be undone. */
import { encloses } from "../../cells/geometry.ts";
import { hasHigherStates } from "../../cells/states.ts";
import { exactPopulation } from "../../cells/universe.ts";
import { showOff } from "../../library/soup.ts";
import { counted } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { keepsStates } from "../../rules/conversion.ts";
import { hasMarks, type RuleTable, ruleTableOf } from "../../rules/law.ts";
import { canHaveMarks, withMarks, withoutMarks } from "../../rules/marks.ts";
import type { NamedRule } from "../../rules/named.ts";
import { parseRule, type Rule, spellRule, tryRule, withTopology } from "../../rules/rule.ts";
import { gridOf, isBounded } from "../../rules/topology.ts";
import { ruleTablesOf } from "../../rules/world.ts";
import { edited } from "../actions/history.ts";
import { openRunning } from "../actions/starters.ts";
import { viewOfWorld } from "../actions/view.ts";
import { type Board, worldsOf } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { cellDrawnAt, isStaggered } from "../view/plane.ts";
import { centreOfView } from "../view/view.ts";
import { type Edges, withEdges } from "./edges.ts";

/** Generations a second at which a rule is shown off. */
const SHOW_SPEED = 5;

/** The view is fitted anew if the grid gets another size, or changes to or from hexagons. */
export async function changeRule(game: Game, jobs: Jobs, rule: Rule): Promise<Outcome> {
  const { board: { now }, viewer, screen } = game;
  const { topology } = rule;
  const old = now.rule.topology;
  const keepsAll = encloses(gridOf(topology), now.universe.bounds) &&
    (!hasHigherStates(now.universe) || keepsStates(now.rule, rule));
  const focus = cellDrawnAt(now.rule, centreOfView(viewer.view, screen));
  const universe = keepsAll ? now.universe : await jobs.run("refit", now, rule, focus);
  const world = { ...now, rule, universe };
  const lost = exactPopulation(now.universe) - exactPopulation(universe);
  const note = lost
    ? ` Removed ${counted(lost, "cell")} that it has no place or state for; Undo restores them.`
    : "";
  const isResized = topology.width !== old.width || topology.height !== old.height;
  const needsView = isBounded(topology) && isResized || isStaggered(rule) !== isStaggered(now.rule);
  const view = needsView ? viewOfWorld(world, screen) : undefined;
  return edited(game, world, `Rule ${spellRule(rule)}.${note}`, view);
}

/**
 * The rule that a text names. It keeps the board's marks, unless it `isExact`. A topology in the
 * text comes before `edges`. `offered` is the table that a collection has under that name.
 */
export function typedRule(
  board: Board,
  text: string,
  edges: Edges | "keep",
  isExact = false,
  offered?: RuleTable,
): Rule {
  const old = board.now.rule;
  const parsed = parseRule(text, ruleTablesIn(board).concat(offered ?? []));
  const rule = hasMarks(old) && !isExact ? withMarks(parsed, old.marks) : parsed;
  if (text.includes(":")) return rule;
  const { topology } = edges === "keep" ? old : withEdges(old, edges, board.now.universe.bounds);
  return withTopology(rule, topology);
}

export function withHistory(rule: Rule, isOn: boolean): Rule {
  if (!isOn) return withoutMarks(rule);
  if (hasMarks(rule) || canHaveMarks(rule)) return withMarks(rule, "History");
  throw new Refusal("History needs a rule of two states, under which empty space does not flash.");
}

export function showRule(game: Game, named: NamedRule): Outcome {
  const world = showOff(named);
  return openRunning(game, world, viewOfWorld(world, game.screen), SHOW_SPEED);
}

/**
 * The rule tables of a board and of its history, the present one first. An earlier rule table that
 * is named like a built-in rule is left out, or typing that name could not give the built-in rule.
 */
export function ruleTablesIn(board: Board): RuleTable[] {
  const present = ruleTableOf(board.now.rule);
  const all = ruleTablesOf(worldsOf([board, ...board.undo.toReversed(), ...board.redo]));
  return all.filter((ruleTable) => ruleTable === present || !tryRule(ruleTable.name));
}

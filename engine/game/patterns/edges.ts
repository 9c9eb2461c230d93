/** Giving a board edges. A side that the player has not chosen is made to hold the pattern. */
import type { Box } from "../../cells/geometry.ts";
import { digits } from "../../numbers.ts";
import { TooLarge } from "../../refusal.ts";
import { ruleTableOf } from "../../rules/law.ts";
import { parseRule, type Rule } from "../../rules/rule.ts";
import { isBounded, MAX_GRID_SIDE, UNBOUNDED } from "../../rules/topology.ts";
import { SCREENS } from "../view/screen.ts";

/** `kind` is Golly's letter for the topology. Null stands for the open plane. */
export type Edges = { kind: string; width?: number; height?: number } | null;

/** The cells left free on each side of a pattern: a quarter of its length, or at least these. */
const LEAST_ROOM = 10;

/**
 * `bounds` are those of the board's cells. Edges cannot say a shift or the side of a twist, so the
 * same edges again keep those.
 */
export function withEdges(rule: Rule, edges: Edges, bounds: Box): Rule {
  if (!edges) return { ...rule, topology: UNBOUNDED };
  const { kind } = edges;
  const old = rule.topology;
  // When only the kind is changed, the page sends the old size along. A sphere may not fit it.
  const isOldSize = edges.width === old.width && edges.height === old.height;
  const chosen = isBounded(old) && isOldSize ? { kind } : edges;
  const mayBeEndless = isBounded(old) && (kind === "P" || kind === "T");
  const side = (oldSide: number, first: number, last: number, least: number) =>
    oldSide || (mayBeEndless ? 0 : sideAround(first, last, least));
  const width = chosen.width ?? side(old.width, bounds.left, bounds.right, SCREENS.desktop.columns);
  const height = chosen.height ?? side(old.height, bounds.top, bounds.bottom, SCREENS.desktop.rows);
  if (old.kind === kind && old.width === width && old.height === height) return rule;
  const size = kind === "S" ? chosen.width ?? Math.max(width, height) : `${width},${height}`;
  const ruleTable = ruleTableOf(rule);
  return parseRule(`${rule.name}:${kind}${size}`, ruleTable && [ruleTable]);
}

/** The length of a side that holds the cells from `first` to `last`, with room at both ends. */
function sideAround(first: number, last: number, least: number): number {
  const length = last - first + 1;
  if (length > MAX_GRID_SIDE) {
    throw new TooLarge(
      `No grid holds this pattern: edges can be at most ${digits(MAX_GRID_SIDE)} cells apart.`,
    );
  }
  const room = Math.max(LEAST_ROOM, Math.ceil(length / 4));
  const ifCentred = Math.max(least, length + 2 * room);
  const inPlace = 2 * Math.max(-first, last + 1);
  // Cells that an edge would cut off are moved to the middle. Others need their room where they are.
  const side = inPlace > ifCentred + 1 ? ifCentred : Math.max(ifCentred, inPlace + 2 * room);
  return Math.min(side, MAX_GRID_SIDE);
}

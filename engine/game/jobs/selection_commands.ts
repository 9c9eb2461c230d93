/** What the commands of a selection do to the cells. On a large board, a worker does it. */
import { crop, difference, union } from "../../cells/combine.ts";
import { type Box, boxAt, centreOf, encloses, grown } from "../../cells/geometry.ts";
import { heightOf, hull, movedBox, type Point, widthOf } from "../../cells/geometry.ts";
import { translate } from "../../cells/transform.ts";
import { EMPTY, equals, type Universe } from "../../cells/universe.ts";
import { type Recipe, soup } from "../../library/soup.ts";
import { sidesOf, type Turn, turnOnce } from "../../library/turning.ts";
import { Refusal } from "../../refusal.ts";
import { overlay } from "../../rules/overlay.ts";
import { gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import { nextPhase } from "../../steppers/advance.ts";

export type Command =
  | { readonly do: "delete" | "crop" | "flip" | "rotate" | "advance" }
  | { readonly do: "move"; readonly x: number; readonly y: number; readonly overlap?: Overlap }
  | { readonly do: "fill"; readonly recipe: Recipe };

/**
 * What the board does not show of a selection that has been moved over other cells. With it, the
 * next move can tell the two apart: a glider is nudged across a block, and both stay whole.
 */
export interface Overlap {
  /** The board's other cells that lie within the selection. They stay where they are. */
  readonly covered: Universe;
  /** The selection's own cells that lie on one of those, or beyond the edge. They move on. */
  readonly lifted: Universe;
}

export interface CommandResult {
  /** The whole board, or null if that is as it was. */
  readonly universe: Universe | null;
  /** Where the selection is now. */
  readonly box: Box;
  /** Cells that went beyond the edge. */
  readonly lost: number;
  /** Null unless a move has left the selection over other cells, or partly beyond the edge. */
  readonly overlap: Overlap | null;
}

/** Lifts the cells in a box, changes them, and adds them to the rest again. */
export function runCommand(world: World, before: Box, command: Command): CommandResult {
  const [inside, rest] = lift(world.universe, before, command);
  const [cells, box] = changed({ ...world, universe: inside }, before, command);
  const { topology } = world.rule;
  const placed = crop(cells, gridOf(topology));
  const lost = cells.population - placed.population;
  if (placed !== cells && topology.kind !== "P" && command.do !== "fill") throw acrossEdge();
  const universe = overlay(rest, placed, world.rule);
  const covered = command.do === "move" ? crop(rest, box) : EMPTY;
  const overlap = command.do === "move" && (covered.population > 0 || placed !== cells)
    ? { covered, lifted: difference(cells, difference(placed, covered)) }
    : null;
  return { universe: equals(universe, world.universe) ? null : universe, box, lost, overlap };
}

/** The cells that a command works on, and the cells that it leaves on the board. */
function lift(universe: Universe, box: Box, command: Command): [Universe, Universe] {
  const inside = crop(universe, box);
  const outside = command.do === "crop" ? EMPTY : difference(universe, inside);
  if (command.do !== "move" || !command.overlap) return [inside, outside];
  const { covered, lifted } = command.overlap;
  return [union(difference(inside, covered), lifted), union(outside, covered)];
}

function changed(world: World, box: Box, command: Command): [Universe, Box] {
  const cells = world.universe;
  switch (command.do) {
    case "delete":
      return [EMPTY, box];
    case "crop":
      return [cells, box];
    case "fill":
      return [soup(box, command.recipe), box];
    case "move":
      return [translate(cells, command.x, command.y), movedBox(box, command.x, command.y)];
    case "flip":
    case "rotate":
      return (sidesOf(world.rule) === 6 ? turnHexagons : turnSquares)(cells, box, command.do);
    case "advance": {
      const next = nextPhase(world);
      if (next.population === 0) return [next, box];
      if (!encloses(grown(box, 1), next.bounds)) throw acrossEdge();
      return [next, hull(box, next.bounds)];
    }
  }
}

/** The box turns with its cells. */
function turnSquares(cells: Universe, box: Box, how: Turn): [Universe, Box] {
  const { left, top, right, bottom } = cells.bounds;
  const turned = turnOnce(cells, how, 4);
  if (how === "flip") return [placedAt(turned, [box.left + box.right - right, top]), box];
  // Where the centre lies between cells, this rounds as Golly does, and four turns come home.
  const lead = Math.floor((widthOf(box) - 1) / 2) - Math.floor((heightOf(box) - 1) / 2);
  const to = boxAt([box.left + lead, box.top - lead], heightOf(box), widthOf(box));
  return [placedAt(turned, [to.left + box.bottom - bottom, to.top + left - box.left]), to];
}

/**
 * On hexagons a turned rectangle is no longer a rectangle, and a box around it would grow with
 * every turn. So the cells keep the centre of their bounds, and their new bounds are selected.
 */
function turnHexagons(cells: Universe, box: Box, how: Turn): [Universe, Box] {
  if (cells.population === 0) return [cells, box];
  const turned = translate(turnOnce(cells, how, 6), ...centreOf(cells.bounds));
  return [turned, turned.bounds];
}

function placedAt(cells: Universe, [left, top]: Point): Universe {
  return translate(cells, left - cells.bounds.left, top - cells.bounds.top);
}

function acrossEdge(): Refusal {
  return new Refusal(
    "That would take cells across the edge, and a selection cannot lie on both sides of it. " +
      "Cut them and place them there instead.",
  );
}

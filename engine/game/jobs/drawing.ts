/** What edits do to the cells. All of it takes longer as a board or a tool grows. */
import { Builder, fromCells } from "../../cells/builder.ts";
import { changedCells, crop, difference, union } from "../../cells/combine.ts";
import {
  type Box,
  centreOf,
  encloses,
  heightOf,
  movedBox,
  type Point,
  widthOf,
} from "../../cells/geometry.ts";
import { cellsInState } from "../../cells/states.ts";
import { translate } from "../../cells/transform.ts";
import { equals, exactPopulation, type Universe } from "../../cells/universe.ts";
import { type Orientation, turn } from "../../library/shapes.ts";
import { sidesOf } from "../../library/turning.ts";
import { digits } from "../../numbers.ts";
import { TooLarge } from "../../refusal.ts";
import { converted } from "../../rules/conversion.ts";
import { hasMarks, type Law } from "../../rules/law.ts";
import { deadCells, overlay } from "../../rules/overlay.ts";
import type { Rule } from "../../rules/rule.ts";
import { fold, gridOf, type Topology } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import type { Placing } from "../viewer.ts";

export type Drawing =
  | {
    kind: "shape";
    cells: Universe;
    orientation: Orientation;
    at: Point;
    madeFor: Law;
    placing: Placing;
  }
  | { kind: "stroke"; points: readonly Point[]; state: number };

const MAX_FOLDED_BOX = 1_000_000;

export interface Drawn {
  /** The whole board, or null if that is as it was. */
  readonly universe: Universe | null;
  /** For a shape, how many of its cells were left out. For a stroke, how many cells it changed. */
  readonly count: number | bigint;
}

export function applyDrawing({ universe: before, rule }: World, drawing: Drawing): Drawn {
  const ifChanged = (after: Universe) => {
    const isAsMany = exactPopulation(after) === exactPopulation(before);
    const goesOneWay = rule.states === 2 &&
      (drawing.kind === "stroke" || drawing.placing === "add");
    return isAsMany && (goesOneWay || equals(after, before)) ? null : after;
  };
  if (drawing.kind === "shape") {
    const turned = turn(drawing.cells, drawing.orientation, sidesOf(rule));
    const { left, top } = turned.bounds;
    const [x, y] = drawing.at;
    const cells = converted(turned, drawing.madeFor, rule);
    const placed = foldedOntoGrid(translate(cells, x - left, y - top), rule);
    const box = movedBox(turned.bounds, x - left, y - top);
    const after = {
      add: () => overlay(before, placed, rule),
      overwrite: () => union(withoutBox(before, box, rule.topology), placed),
      toggle: () =>
        difference(overlay(before, placed, rule), difference(placed, changedCells(before, placed))),
    }[drawing.placing]();
    return {
      universe: ifChanged(after),
      count: (hasMarks(drawing.madeFor) ? cells : turned).population - placed.population,
    };
  }
  const { points, state } = drawing;
  const inside = crop(fromCells(points.map(([x, y]) => [x, y, state || 1])), gridOf(rule.topology));
  const after = state ? union(before, inside) : difference(before, inside);
  const count = state
    ? exactPopulation(cellsInState(after, state)) - exactPopulation(cellsInState(before, state))
    : exactPopulation(before) - exactPopulation(after);
  return { universe: ifChanged(after), count };
}

/** A shape that is longer than the grid lands on itself, and its live cells stay on top. */
function foldedOntoGrid(cells: Universe, rule: Rule): Universe {
  if (encloses(gridOf(rule.topology), cells.bounds)) return cells;
  const dead = deadCells(cells, rule);
  return union(fold(dead, rule.topology), fold(difference(cells, dead), rule.topology));
}

/** A box that reaches across a joined edge is emptied on the other side too. */
function withoutBox(universe: Universe, box: Box, topology: Topology): Universe {
  if (topology.kind === "P" || encloses(gridOf(topology), box)) {
    return difference(universe, crop(universe, box));
  }
  if (widthOf(box) * heightOf(box) > MAX_FOLDED_BOX) {
    throw new TooLarge(
      `Across an edge, a shape overwrites at most ${digits(MAX_FOLDED_BOX)} cells.`,
    );
  }
  const builder = new Builder();
  for (let y = box.top; y <= box.bottom; y++) builder.add(box.left, y, widthOf(box));
  return difference(universe, fold(builder.finish(), topology));
}

/**
 * The cells that a world keeps under another rule. If a new edge would cut some off, the pattern is
 * first moved to the middle of the grid. One that is too large keeps the part around `focus`.
 */
export function refit(world: World, rule: Rule, focus: Point): Universe {
  const universe = converted(world.universe, world.rule, rule);
  const { bounds } = universe;
  const grid = gridOf(rule.topology);
  if (encloses(grid, bounds)) return universe;
  const [middleX, middleY] = centreOf(bounds);
  const x = widthOf(bounds) <= widthOf(grid) ? middleX : focus[0];
  const y = heightOf(bounds) <= heightOf(grid) ? middleY : focus[1];
  return crop(translate(universe, -x, -y), grid);
}

/** The box around the cells in which two universes differ. It shows others where an edit was. */
export function changedBox(a: Universe, b: Universe): Box | null {
  const { population, bounds } = changedCells(a, b);
  return population > 0 ? bounds : null;
}

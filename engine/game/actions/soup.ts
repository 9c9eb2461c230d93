/** Random cells: as the tool, in the selection, or in place of the board. */
import {
  type Box,
  boxAround,
  boxAt,
  centreOf,
  heightOf,
  overlap,
  widthOf,
} from "../../cells/geometry.ts";
import { describeSoup, type Recipe, usualRecipe } from "../../library/soup.ts";
import { MAX_SOUP_SIDE } from "../../limits.ts";
import { gridOf } from "../../rules/topology.ts";
import { NAMELESS } from "../../rules/world.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { cellDrawnAt } from "../view/plane.ts";
import { centreOfView, viewportOf } from "../view/view.ts";
import { open } from "./edits.ts";
import { changeSelection } from "./selection.ts";
import { usePattern } from "./tools.ts";

export interface SoupOptions extends Partial<Recipe> {
  readonly as?: "board" | "tool";
  /** A soup with only a width or only a height is square. */
  readonly width?: number;
  readonly height?: number;
  /** A soup that is given its corner replaces the board, whatever is selected. */
  readonly left?: number;
  readonly top?: number;
}

export async function makeSoup(game: Game, jobs: Jobs, options: SoupOptions): Promise<Outcome> {
  const { board, viewer } = game;
  const { as, width, height = width, left, top } = options;
  const recipe = recipeOf(options);
  const box = placeForSoup(game, options);
  const details = describeSoup(box, recipe);
  if (viewer.selection && as !== "tool" && (left ?? top) === undefined) {
    const resized = { ...game, viewer: { ...viewer, selection: box } };
    const filled = await changeSelection(resized, jobs, { do: "fill", recipe });
    return { ...filled, message: `Filled the selection at random: ${details}.` };
  }
  const universe = await jobs.run("soup", box, recipe);
  const about = { ...NAMELESS, name: "Random soup", comments: [details] };
  const world = { universe, rule: board.now.rule, generation: 0, about };
  if (as === "tool") return usePattern(game, world);
  return open(game, world, height ? undefined : viewer.view);
}

export function recipeOf(options: SoupOptions): Recipe {
  const usual = usualRecipe();
  const { density = usual.density, symmetry = usual.symmetry, seed = usual.seed } = options;
  return { density, symmetry, seed };
}

/** A soup fills the selection or else the view, or lies in its middle. It stays within the grid. */
export function placeForSoup(game: Game, options: SoupOptions): Box {
  let { width = options.height, height = options.width } = options;
  const { board: { now: { rule } }, viewer: { view, selection }, screen } = game;
  const shown = viewportOf(view, screen).box;
  const grid = gridOf(rule.topology);
  width ??= selection ? widthOf(selection) : Math.min(widthOf(shown), MAX_SOUP_SIDE);
  height ??= selection ? heightOf(selection) : Math.min(heightOf(shown), MAX_SOUP_SIDE);
  const centre = selection ? centreOf(selection) : cellDrawnAt(rule, centreOfView(view, screen));
  const around = boxAround(centre, width, height);
  const { left = around.left, top = around.top } = options;
  return overlap(boxAt([left, top], width, height), grid) ??
    overlap(boxAround([0, 0], width, height), grid)!;
}

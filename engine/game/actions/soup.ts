/** Random cells: as the tool, in the selection, or in place of the board. */
import { type Box, boxAround, centreOf, heightOf, overlap, widthOf } from "../../cells/geometry.ts";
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

/** A soup with only a width or only a height is square. */
interface SoupOptions extends Partial<Recipe> {
  readonly as?: "board" | "tool";
  readonly width?: number;
  readonly height?: number;
}

export async function makeSoup(game: Game, jobs: Jobs, options: SoupOptions): Promise<Outcome> {
  const { board, viewer } = game;
  const usual = usualRecipe();
  const { density = usual.density, symmetry = usual.symmetry, seed = usual.seed } = options;
  const recipe = { density, symmetry, seed };
  const { as, width, height = width } = options;
  const box = placeForSoup(game, width ?? height, height);
  const details = describeSoup(box, recipe);
  if (viewer.selection && as !== "tool") {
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

/** A soup fills the selection or else the view, or lies in its middle. It stays within the grid. */
function placeForSoup(game: Game, width?: number, height?: number): Box {
  const { board: { now: { rule } }, viewer: { view, selection }, screen } = game;
  const shown = viewportOf(view, screen).box;
  const grid = gridOf(rule.topology);
  width ??= selection ? widthOf(selection) : Math.min(widthOf(shown), MAX_SOUP_SIDE);
  height ??= selection ? heightOf(selection) : Math.min(heightOf(shown), MAX_SOUP_SIDE);
  const centre = selection ? centreOf(selection) : cellDrawnAt(rule, centreOfView(view, screen));
  return overlap(boxAround(centre, width, height), grid) ??
    overlap(boxAround([0, 0], width, height), grid)!;
}

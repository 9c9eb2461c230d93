/** Actions that change the cells or the rule. Each can be undone. */
import { confine, gridOf, isBounded } from "../rules/topology.ts";
import type { Game } from "./game.ts";
import { centreOf, contains, encloses, heightOf, type Point, widthOf } from "../cells/geometry.ts";
import { edited } from "./history.ts";
import { viewOfWorld } from "./looking.ts";
import { Refusal } from "../refusal.ts";
import { type Rule, spellRule } from "../rules/rule.ts";
import { fromCells, mapCells } from "../cells/builder.ts";
import { shapeOf } from "./tools.ts";
import { difference, isAlive, union } from "../cells/universe.ts";
import type { Screen, View } from "./view.ts";
import { counted } from "../numbers.ts";
import { EMPTY_WORLD, type World } from "../rules/world.ts";

/** Toggles a single cell, or adds the selected shape with its top-left cell here. */
export function click(game: Game, x: number, y: number): Game {
  const { universe, rule: { topology } } = game.now, grid = gridOf(topology);
  if (!contains(grid, x, y)) throw new Refusal(`The cell ${x}, ${y} is beyond the edge.`);
  if (game.singleCells) return stroke(game, [[x, y]], !isAlive(universe, x, y));
  const { name, cells } = shapeOf(game);
  const placed = mapCells(cells, (dx, dy) => confine(x + dx, y + dy, grid, topology.wraps));
  const world = { ...game.now, universe: union(universe, placed) };
  return edited(game, world, `Placed ${name} at ${x}, ${y}.`);
}

/** Paints or erases cells. Those beyond the edge are passed over. */
export function stroke(game: Game, cells: readonly Point[], paint: boolean): Game {
  if (!game.drawing) throw new Refusal("Strokes need drawing mode. Enable it first.");
  const before = game.now.universe, grid = gridOf(game.now.rule.topology);
  const inside = fromCells(cells.filter(([x, y]) => contains(grid, x, y)));
  const universe = (paint ? union : difference)(before, inside);
  const what = cells.length === 1
    ? `the cell at ${cells[0].join(", ")}`
    : counted(Math.abs(universe.population - before.population), "cell");
  return edited(game, { ...game.now, universe }, `${paint ? "Drew" : "Erased"} ${what}.`);
}

export function clear(game: Game): Game {
  return edited(game, { ...EMPTY_WORLD, rule: game.now.rule }, "Cleared the board.");
}

/** Replaces the board. */
export function open(game: Game, world: World, view: View): Game {
  const name = world.about.name || "a pattern";
  return edited(
    game,
    world,
    `Opened ${name}: ${counted(world.universe.population, "cell")}.`,
    view,
  );
}

/**
 * The world under another rule. Cells that a new edge would cut off are first moved to the middle:
 * all of them if they fit, else those around `focus`.
 */
export function underRule(world: World, rule: Rule, focus: Point): World {
  const { bounds } = world.universe, grid = gridOf(rule.topology);
  if (encloses(grid, bounds)) return { ...world, rule };
  const fits = widthOf(bounds) <= widthOf(grid) && heightOf(bounds) <= heightOf(grid);
  const [dx, dy] = fits ? centreOf(bounds) : focus;
  const universe = mapCells(world.universe, (x, y) => confine(x - dx, y - dy, grid, false));
  return { ...world, rule, universe };
}

/** Takes up the result of `underRule`, and brings a new edge into view. */
export function changeRule(game: Game, world: World, screen: Screen): Game {
  const { topology } = world.rule, old = game.now.rule.topology;
  const resized = isBounded(topology) &&
    (topology.width !== old.width || topology.height !== old.height);
  const lost = game.now.universe.population - world.universe.population;
  const note = lost ? ` Removed ${counted(lost, "cell")} beyond the edge; Undo restores them.` : "";
  const view = resized ? viewOfWorld(world, screen) : undefined;
  return edited(game, world, `Rule ${spellRule(world.rule)}.${note}`, view);
}

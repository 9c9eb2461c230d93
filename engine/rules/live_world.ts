/** Analysis sees a world with marks as its live cells, and the walls that can kill them. */
import { union } from "../cells/combine.ts";
import { cellsInState, oddCells } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { hasMarks } from "./law.ts";
import { WALL, WIPED_MARKS, withoutMarks } from "./marks.ts";
import type { World } from "./world.ts";

export interface Walls {
  readonly cells: Universe;
  /**
   * Where Super's WIPED_MARKS were at `generation`. Beside a wall they prevent one birth and then
   * vanish, so they matter for the first step.
   */
  readonly wiped: Universe;
  readonly generation: number;
}

/** The live cells, under the rule without marks. They live and die as they would with the marks. */
export function liveWorld(world: World): World {
  const { universe, rule, generation } = world;
  if (!hasMarks(rule)) return world;
  const cells = cellsInState(universe, WALL);
  const wiped = () => WIPED_MARKS.map((state) => cellsInState(universe, state)).reduce(union);
  const walls = cells.population > 0 ? { cells, wiped: wiped(), generation } : undefined;
  return { ...world, universe: oddCells(universe), rule: { ...withoutMarks(rule), walls } };
}

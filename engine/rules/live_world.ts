/** Analysis sees a world with marks as its live cells, and the walls that can kill them. */
import { difference } from "../cells/combine.ts";
import { cellsInState, oddCells } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { hasMarks } from "./law.ts";
import { WALL, withoutMarks } from "./marks.ts";
import type { World } from "./world.ts";

export interface Walls {
  readonly cells: Universe;
  /**
   * All dead marks as they were at `generation`, walls included. Beside a wall, some of Super's
   * marks prevent one birth and then vanish, so they matter for the first step.
   */
  readonly marks: Universe;
  readonly generation: number;
}

/** The live cells, under the rule without marks. They live and die as they would with the marks. */
export function liveWorld(world: World): World {
  const { universe, rule, generation } = world;
  if (!hasMarks(rule)) return world;
  const live = oddCells(universe);
  const cells = cellsInState(universe, WALL);
  const walls = cells.population > 0
    ? { cells, marks: difference(universe, live), generation }
    : undefined;
  return { ...world, universe: live, rule: { ...withoutMarks(rule), walls } };
}

/** What is analysed of a world that has marks: its live cells, and the walls that can kill them. */
import { difference } from "../cells/combine.ts";
import { cellsInState, oddCells } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { hasMarks } from "./law.ts";
import { WALL, withoutMarks } from "./marks.ts";
import type { World } from "./world.ts";

export interface Walls {
  readonly cells: Universe;
  /**
   * The dead marks of one generation, walls included. Beside a wall, some of Super's hold off a
   * birth once, and are then gone.
   */
  readonly marks: Universe;
  readonly generation: number;
}

/** Under the rule without marks, whose cells then live and die as they would with them. */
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

/** Laying cells over others, where a state may stand for something that is not live. */
import { crop, difference, union } from "../cells/combine.ts";
import { cellsInState, hasHigherStates, intersection, oddCells } from "../cells/states.ts";
import { EMPTY, type Universe } from "../cells/universe.ts";
import { hasDyingStates, hasMarks, type Law } from "./law.ts";
import { ENVELOPES, WALL } from "./marks.ts";

/**
 * Adds cells and removes none. An added live cell always shows. A dead mark or a dying cell gives
 * way to a live cell and to a wall, and an envelope gives way to anything.
 */
export function overlay(below: Universe, added: Universe, law: Law): Universe {
  const dead = deadCells(added, law);
  if (dead.population === 0) return union(below, added);
  const near = crop(below, dead.bounds);
  const marks = (cells: Universe, states: number[]) =>
    hasMarks(law) ? states.map((state) => cellsInState(cells, state)).reduce(union) : EMPTY;
  const firm = union(difference(near, deadCells(near, law)), marks(near, [WALL]));
  const hidden = union(intersection(dead, firm), intersection(marks(dead, ENVELOPES), near));
  return union(below, difference(added, hidden));
}

/** The dead marks or the dying cells, in their states. */
export function deadCells(cells: Universe, law: Law): Universe {
  if (!hasHigherStates(cells)) return EMPTY;
  if (hasMarks(law)) return difference(cells, oddCells(cells));
  return hasDyingStates(law) ? difference(cells, cellsInState(cells, 1)) : EMPTY;
}

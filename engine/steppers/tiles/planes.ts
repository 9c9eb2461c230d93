/**
 * What the bit planes of a tile hold. The first always has the live cells.
 *
 * | World                  | Further planes                                            |
 * | ---------------------- | --------------------------------------------------------- |
 * | Generations, or marks  | The `stateDigits` of its universe                         |
 * | Live cells among walls | The walls, and for one step the marks that they will wipe |
 */
import { hasLookup, hasMarks, stateDigitsOf } from "../../rules/law.ts";
import { MARKED_STATES, WALL, WIPED_MARKS } from "../../rules/marks.ts";
import type { World } from "../../rules/world.ts";

export interface Planes {
  readonly count: number;
  /** So many of them, from the first, hold the world's universe. */
  readonly shown: number;
  /** With marks or walls, the states that each plane holds. A state in no plane is forgotten. */
  readonly marks?: readonly (readonly number[])[];
}

/** For live cells among walls. */
export const WALL_PLANE = 1;
export const WIPED_PLANE = 2;

/** Super fits while it has no state beyond History's, since it then never gets one. */
export function fitsTiles(world: World): boolean {
  const { rule } = world;
  return hasMarks(rule) ? highestMark(world) < MARKED_STATES.History : hasLookup(rule);
}

export function planesFor(world: World): Planes {
  const { rule, generation } = world;
  if (rule.walls) {
    const wipes = rule.walls.generation === generation && rule.walls.wiped.population > 0;
    const marks = [[1], [WALL], ...wipes ? [[WIPED_MARKS[0]]] : []];
    return { count: marks.length, shown: 1, marks };
  }
  const marks = hasMarks(rule) ? marksUpTo(highestMark(world)) : undefined;
  const count = marks?.length ?? 1 + stateDigitsOf(rule);
  return { count, shown: count, marks };
}

/**
 * No state that the world will ever have is higher. States 1 and 2 lead only to each other, and so
 * do 3 and 4. So a soup with its envelope needs two planes, and not four.
 */
function highestMark({ universe, rule }: World): number {
  return Math.min(Math.max(2, 2 ** universe.stateDigits.length), rule.states - 1);
}

function marksUpTo(highest: number): number[][] {
  const states = Array.from({ length: highest }, (_, i) => i + 1);
  const digits = Array.from(
    { length: Math.ceil(Math.log2(highest)) },
    (_, place) => states.filter((state) => state - 1 >> place & 1),
  );
  return [states.filter((state) => state % 2), ...digits];
}

/** Does to many soups what a player does to one: run it until it settles, and take its census. */
import { censusOfAsh } from "../analysis/ash.ts";
import { type Haul, haulOfFailure, haulOfSoup, sumOfHauls } from "../analysis/haul.ts";
import { settle, type Slice } from "../analysis/settle.ts";
import type { Box } from "../cells/geometry.ts";
import { TooLarge } from "../refusal.ts";
import type { Rule } from "../rules/rule.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import { type Recipe, soup } from "./soup.ts";

/** `count` soups, whose seeds go up from that of the recipe. */
export interface Soups {
  readonly rule: Rule;
  readonly box: Box;
  readonly recipe: Recipe;
  readonly count: number;
}

export interface SearchedSoups {
  readonly haul: Haul;
  /** The next soup, if time ran out while it was settling. */
  readonly unfinished: Slice | null;
}

/** Each says whether time is up: for starting another soup, for settling, and for a census. */
interface Deadlines {
  readonly soups: () => boolean;
  readonly settling: () => boolean;
  readonly census: () => boolean;
}

/** Searches the soups from the first on, and always gets a little further. */
export function searchSoups(
  { rule, box, recipe, count }: Soups,
  unfinished: Slice | null,
  isLate: Deadlines,
): SearchedSoups {
  const hauls: Haul[] = [];
  do {
    const seed = recipe.seed + hauls.length;
    const world = unfinished?.world ??
      { ...EMPTY_WORLD, rule, universe: soup(box, { ...recipe, seed }) };
    const slice = settle(world, unfinished?.search ?? null, isLate.settling);
    unfinished = slice.ending ? null : slice;
    if (slice.ending?.kind === "settled") hauls.push(haulOfAsh(seed, slice, isLate.census));
    else if (slice.ending) hauls.push(haulOfFailure(seed, slice.ending.kind));
  } while (!unfinished && hauls.length < count && !isLate.soups());
  return { haul: sumOfHauls(hauls), unfinished };
}

function haulOfAsh(seed: number, { world }: Slice, shouldStop: () => boolean): Haul {
  try {
    return haulOfSoup(seed, world.generation, censusOfAsh(world, shouldStop));
  } catch (error) {
    if (error instanceof TooLarge) return haulOfFailure(seed, "too large");
    throw error;
  }
}

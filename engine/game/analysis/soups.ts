import type { Soups } from "../../library/soup_search.ts";
import { MAX_SEED } from "../../library/soup.ts";
import { digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { placeForSoup, recipeOf, type SoupOptions } from "../actions/soup.ts";
import type { Game } from "../game.ts";

export const MAX_SOUPS = 1_000_000;

/** The soups that `makeSoup` would make, one seed after another. */
export function soupsToSearch(game: Game, count: number, options: SoupOptions): Soups {
  // A random first seed would make each request a new search.
  const recipe = recipeOf({ ...options, seed: options.seed ?? 1 });
  if (recipe.seed + count - 1 > MAX_SEED) {
    throw new Refusal(`These soups would go past the last seed, ${digits(MAX_SEED)}.`);
  }
  return { rule: game.board.now.rule, box: placeForSoup(game, options), recipe, count };
}

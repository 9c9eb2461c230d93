/** A player's search of soups. It changes no record, and goes on only while it is asked for. */
import { createHash } from "node:crypto";
import { bytesOfHaul, NO_HAUL, sumOfHauls } from "../../engine/analysis/haul.ts";
import { heightOf, widthOf } from "../../engine/cells/geometry.ts";
import type { SearchedSoups, Soups } from "../../engine/library/soup_search.ts";
import { ruleTableOf } from "../../engine/rules/law.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { isBounded } from "../../engine/rules/topology.ts";
import { after, BUDGET, SLICE } from "../budget.ts";
import { LongJob } from "../long_job.ts";
import type { SavedGameContext } from "../saved_game.ts";

/** Searches on for about half a second, and gives all that has been found so far. */
export async function resumeSearch(
  context: SavedGameContext,
  soups: Soups,
): Promise<SearchedSoups> {
  const { caches, scheduler } = context;
  const key = keyOf(context, soups);
  const job = caches.soupSearches.get(key) ?? searchOf(soups);
  const isLate = after(BUDGET.jump - SLICE.soups / 2);
  do {
    const { haul, unfinished } = await job.resume(scheduler);
    const settling = unfinished?.search ? 2 * unfinished.search.ahead.bytes : 0;
    caches.soupSearches.set(key, job, bytesOfHaul(haul) + settling);
  } while (!job.isDone(job.progress) && !isLate());
  return job.progress;
}

export function searchedSoFar(context: SavedGameContext, soups: Soups): SearchedSoups {
  return (context.caches.soupSearches.get(keyOf(context, soups)) ?? searchOf(soups)).progress;
}

/** The worker is sent only the soups that are left, and what it finds is added here. */
function searchOf(soups: Soups): LongJob<SearchedSoups> {
  return new LongJob<SearchedSoups>(
    { haul: NO_HAUL, unfinished: null },
    async ({ haul, unfinished }, scheduler) => {
      const recipe = { ...soups.recipe, seed: soups.recipe.seed + haul.soups };
      const rest = { ...soups, recipe, count: soups.count - haul.soups };
      const more = await scheduler.run("searchSoups", rest, unfinished);
      return { ...more, haul: sumOfHauls([haul, more.haul]) };
    },
    ({ haul }) => haul.soups === soups.count,
  );
}

/** All that decides what a search finds. Where the soups lie does so only on a grid with an edge. */
function keyOf({ source }: SavedGameContext, { rule, box, recipe, count }: Soups): string {
  const place = isBounded(rule.topology) ? box : [widthOf(box), heightOf(box)];
  const law = [spellRule(rule), ruleTableOf(rule)?.text];
  const all = JSON.stringify([source.stored.playerId, law, place, recipe, count]);
  return createHash("sha256").update(all).digest("base64");
}

import { oddPopulation } from "../cells/states.ts";
import { EMPTY, exactPopulation, type Universe } from "../cells/universe.ts";
import { MAX_GENERATION } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { hasLookup, hasMarks, type RuleTable, ruleTableOf } from "./law.ts";
import { isSameRule, LIFE, type Rule } from "./rule.ts";

/** What a pattern's file says about it. All of it is plain text. */
export interface About {
  readonly name: string;
  readonly author: string;
  readonly comments: readonly string[];
}

/** A universe under a rule at one generation: what is shown, undone, exported and shared. */
export interface World {
  readonly universe: Universe;
  readonly rule: Rule;
  readonly generation: number;
  readonly about: About;
}

export const NAMELESS: About = { name: "", author: "", comments: [] };
export const EMPTY_WORLD: World = { universe: EMPTY, rule: LIFE, generation: 0, about: NAMELESS };

export function checkGeneration(generation: number): void {
  if (generation <= MAX_GENERATION) return;
  throw new TooLarge(`Generations are counted up to ${digits(MAX_GENERATION)}.`);
}

/** Counts every cell that is not in state 0, dying ones included, except dead marks. */
export function populationOf({ universe, rule }: World): bigint {
  return hasMarks(rule) ? oddPopulation(universe) : exactPopulation(universe);
}

/** Each rule table that these worlds have, once. */
export function ruleTablesOf(worlds: readonly World[]): RuleTable[] {
  return [...new Set(worlds.flatMap(({ rule }) => ruleTableOf(rule) ?? []))];
}

/** Loading a board again makes new world objects, but they share their `universe` and `about`. */
export function isSameWorld(a: World, b: World): boolean {
  return a === b || a.universe === b.universe && a.about === b.about &&
      a.generation === b.generation && isSameRule(a.rule, b.rule);
}

/** Roughly the memory that these worlds take, with what they have in common counted once. */
export function bytesOf(worlds: readonly World[]): number {
  let bytes = 200 * worlds.length;
  for (const universe of new Set(worlds.map((world) => world.universe))) bytes += universe.bytes;
  const lookups = new Set(worlds.map(({ rule }) => hasLookup(rule) ? rule.lookup : null));
  for (const lookup of lookups) bytes += lookup?.length ?? 0;
  for (const { text } of ruleTablesOf(worlds)) bytes += text.length;
  for (const { comments } of new Set(worlds.map((world) => world.about))) {
    for (const comment of comments) bytes += 32 + comment.length;
  }
  return bytes;
}

import { type Classic, CLASSICS } from "./classics.ts";
import { readPattern } from "../formats/read.ts";
import { digits } from "../numbers.ts";
import type { World } from "../rules/world.ts";

export interface Entry extends Classic {
  readonly id: string;
  readonly group: string;
  /** Its period, speed or lifespan, in words. */
  readonly claim: string;
  readonly world: World;
}

export const LIBRARY: readonly Entry[] = Object.entries(CLASSICS).flatMap(([group, classics]) =>
  classics.map((classic) => {
    const { name, discoverer = "", description, runs } = classic;
    const { universe, rule, generation } = readPattern(runs);
    const about = { name, author: discoverer, comments: [description] };
    const id = name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
    const world = { universe, rule, generation, about };
    return { ...classic, id, group, claim: claimOf(classic), world };
  })
);

function claimOf({ period, speed, lifespan }: Classic): string {
  if (lifespan) return `settles at generation ${digits(lifespan)}`;
  if (period === 1) return "never changes";
  return `period ${period}${speed ? `, speed ${speed}` : ""}`;
}

/** The entries that mention every word of a query. */
export function searchLibrary(query: string): Entry[] {
  const words = query.toLowerCase().split(/\s+/);
  return LIBRARY.filter(({ name, group, discoverer, claim, description }) => {
    const text = [name, group, discoverer, claim, description].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

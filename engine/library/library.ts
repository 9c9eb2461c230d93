import { type Classic, CLASSICS } from "./classics.ts";
import { readPattern } from "../formats/read.ts";
import { digits } from "../numbers.ts";
import type { World } from "../rules/world.ts";

export interface Entry extends Classic {
  readonly id: string;
  readonly group: string;
  /** Its period, speed, lifespan or the like, in words. */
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

/** What a newcomer most enjoys. */
export const FAVOURITES = [
  ...["gosper-glider-gun", "pulsar", "acorn", "copperhead", "koks-galaxy", "max"],
  ...["space-rake", "pentadecathlon", "r-pentomino"],
];

function claimOf({ period, speed, lifespan, repeatTime, isQuadratic }: Classic): string {
  if (isQuadratic) return "quadratic growth";
  if (repeatTime) return `repeat time ${repeatTime}`;
  if (lifespan) return `settles at generation ${digits(lifespan)}`;
  if (period === 1) return "never changes";
  return `period ${period}${speed ? `, speed ${speed}` : ""}`;
}

/** Without accents, apostrophes and hyphens, and with "period 30" as the one word "p30". */
function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’‘`´-]|,(?=\d)/gu, "");
  return plain.replace(/\b(?:period|p) ?(?=\d)/g, "p").match(/[\p{L}\d/]+/gu) ?? [];
}

/** The entries that mention every word of a query. A word with a number has to match whole. */
export function searchLibrary(query: string): Entry[] {
  const wanted = wordsOf(query);
  if (wanted.length === 0) return [...LIBRARY];
  return LIBRARY.filter(({ name, alias, group, discoverer, claim, description, period }) => {
    const text = [
      name,
      alias,
      group,
      discoverer,
      claim,
      description,
      period && `period ${period} ${period}`,
    ];
    const words = [...wordsOf(text.join(" ")), wordsOf(name).join("")];
    return wanted.every((term) =>
      words.some((word) => /\d$/.test(term) ? word === term : word.includes(term))
    );
  });
}

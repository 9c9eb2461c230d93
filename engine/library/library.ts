import { type Classic, CLASSICS } from "../classics/classics.ts";
import { readPattern } from "../formats/read.ts";
import { digits } from "../numbers.ts";
import type { World } from "../rules/world.ts";

export interface Entry extends Classic {
  readonly id: string;
  readonly group: string;
  /** Its period, speed, lifespan or the like, in words. */
  readonly claim: string;
  /** Parsed on each use, so that an entry costs nothing until somebody wants it. */
  readonly world: World;
}

export const LIBRARY: readonly Entry[] = Object.entries(CLASSICS).flatMap(([group, classics]) =>
  classics.map(withPeriod).map((classic) => ({
    id: classic.name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-"),
    ...classic,
    group,
    claim: claimOf(classic),
    get world() {
      return worldOf(classic);
    },
  }))
);

/** `xs4_33` is a still life, and `xp2_7` and `xq4_153` have the periods 2 and 4. */
function withPeriod(classic: Classic): Classic {
  const [, kind, number] = /^x([spq])(\d+)_/.exec(classic.apgcode ?? classic.cells) ?? [];
  return kind ? { ...classic, period: kind === "s" ? 1 : Number(number) } : classic;
}

function worldOf({ name, discoverer = "", description, cells }: Classic): World {
  const { universe, rule, generation } = readPattern(cells);
  const about = { name, author: discoverer, comments: [description] };
  return { universe, rule, generation, about };
}

function claimOf(classic: Classic): string {
  const { period, speed, lifespan, turn, repeatTime, eats, delay, isQuadratic } = classic;
  return [
    period && (period === 1 ? "never changes" : `period ${period}`),
    speed && `speed ${speed}`,
    lifespan && `settles at generation ${digits(lifespan)}`,
    turn && `turns a glider ${turn}°`,
    repeatTime && `repeat time ${repeatTime}`,
    eats && `eats a ${eats}`,
    delay && `puts out a Herschel at generation ${delay}`,
    isQuadratic && "quadratic growth",
  ].filter(Boolean).join(", ");
}

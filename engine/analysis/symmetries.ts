import { LRUCache } from "lru-cache";
import { AROUND } from "../cells/geometry.ts";
import { hasLookup, type Law, type RangeLaw } from "../rules/law.ts";
import { bitOf, NEIGHBOURHOODS } from "../rules/neighbourhood.ts";
import { shapeOf } from "../rules/ranges/neighbourhoods.ts";

/** Takes x,y to ax+by, cx+dy. */
export type Symmetry = readonly [a: number, b: number, c: number, d: number];

const CANDIDATES = AROUND.flatMap(([a, b]) => AROUND.map(([c, d]): Symmetry => [a, b, c, d]))
  .filter(([a, b, c, d]) => Math.abs(a * d - b * c) === 1);

/** By the name of the law, since each job brings its own copy of that. */
const known = new LRUCache<string, Symmetry[]>({ max: 64 });

/** Spelt weights are few, and a shape that has a letter is alike at every range. */
function keepsWeights(law: RangeLaw, [a, b, c, d]: Symmetry): boolean {
  const r = typeof law.shape === "string" ? Math.min(law.reach, 3) : law.reach;
  const { weight } = shapeOf(law);
  const at = (x: number, y: number) =>
    Math.max(Math.abs(x), Math.abs(y)) > r ? 0 : +weight(x, y, r);
  const steps = Array.from({ length: 2 * r + 1 }, (_, i) => i - r);
  return steps.every((y) => steps.every((x) => at(x, y) === at(a * x + b * y, c * x + d * y)));
}

/**
 * The turns and mirrorings that leave a law as it is: 8 for Life, 12 on hexagons, 1 at the least.
 * A rule table is taken to have all those of its grid.
 */
export function symmetriesOf(law: Law): Symmetry[] {
  const mask = NEIGHBOURHOODS[law.neighbourhood].mask | bitOf(0, 0);
  const imageOf = ([a, b, c, d]: Symmetry, block: number) =>
    AROUND.filter(([x, y]) => block & mask & bitOf(x, y))
      .reduce((image, [x, y]) => image | bitOf(a * x + b * y, c * x + d * y), 0);
  const ofGrid = () => CANDIDATES.filter((symmetry) => imageOf(symmetry, mask) === mask);
  if (law.kind === "range") return ofGrid().filter((symmetry) => keepsWeights(law, symmetry));
  if (!hasLookup(law)) return ofGrid();
  const { lookup } = law;
  const holds = (symmetry: Symmetry) =>
    lookup.every((next, block) => next === lookup[imageOf(symmetry, block)]);
  if (!known.has(law.name)) known.set(law.name, ofGrid().filter(holds));
  return known.get(law.name)!;
}

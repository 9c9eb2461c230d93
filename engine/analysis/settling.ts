/** The search for the generation at which a world settles: its limits, progress and endings. */
import { heightOf, widthOf } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { counted, digits } from "../numbers.ts";
import { gridOf } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import type { Growth } from "./repetition.ts";

export const SETTLING = {
  /** The longest period of the population. */
  maxPeriod: 1024,
  /** The most memory for tiles, about 5,000 of them, or else for the nodes of the cells. */
  maxBytes: 1_700_000,
  /**
   * How long the population may repeat without a proof, in generations times bytes and slowness.
   */
  maxQuietWork: 1e10,
  maxGenerations: 1_000_000,
};

/** What one slice hands to the next. */
export interface Search {
  /** The generation at which it began. */
  readonly start: number;
  /** The world settles no earlier than this generation, which is where the board is. */
  readonly since: number;
  /** How far it has looked, and the cells there. */
  readonly reached: number;
  readonly ahead: Universe;
  /** The last 2,000 or so populations, up to that of `reached`. */
  readonly populations: readonly number[];
  /** Steady growth before this generation may be a stream of gliders on its way to an eater. */
  readonly patientUntil: number;
  /** How many generations the population has to repeat for before the next try at a proof. */
  readonly proofAt: number;
  /** The `growthLimitOf` the first world. */
  readonly maxPopulation: number;
}

export type Ending =
  | { readonly kind: "settled" | "too large" | "restless" }
  | { readonly kind: "grows"; readonly growth: Growth | null }
  | { readonly kind: "unproved"; readonly generations: number };

export function startSearch(world: World): Search {
  const { generation, universe, universe: { bounds } } = world;
  const crossing = 4 * Math.max(widthOf(bounds), heightOf(bounds));
  return {
    start: generation,
    since: generation,
    reached: generation,
    ahead: universe,
    populations: [universe.population],
    patientUntil: generation + crossing + SETTLING.maxPeriod,
    proofAt: 0,
    maxPopulation: growthLimitOf(world),
  };
}

/** More cells than this are taken for growth, steady or not. A finite grid has no such limit. */
export function growthLimitOf({ universe, rule }: World): number {
  const grid = gridOf(rule.topology);
  const isEndless = widthOf(grid) * heightOf(grid) === Infinity;
  return isEndless ? 20_000 + 10 * universe.population : Infinity;
}

export function describeGrowth({ cells, period }: Growth): string {
  return `by ${counted(cells, "cell")} every ${counted(period, "generation").replace(/^1 /, "")}`;
}

export function describeEnding(ending: Ending, { generation, universe }: World): string {
  switch (ending.kind) {
    case "settled":
      return `${universe.population ? "Settled" : "Died out"} at generation ${digits(generation)}.`;
    case "grows":
      return ending.growth
        ? `Gave up: the pattern keeps growing, ${describeGrowth(ending.growth)}.`
        : "Gave up: the pattern keeps growing.";
    case "too large":
      return "Gave up: the pattern is too large to follow generation by generation.";
    case "restless":
      return `Gave up: after ${digits(SETTLING.maxGenerations)} generations the population ` +
        `has no period up to ${digits(SETTLING.maxPeriod)}.`;
    case "unproved":
      return `Gave up: the population repeats for the next ${digits(ending.generations)} ` +
        "generations, but something that moves may yet change that.";
  }
}

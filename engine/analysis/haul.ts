/** What a search of soups has found: their censuses added up, and the soups that stand out. */
import { byCount, type Census, type Counted, MAX_KINDS } from "./census.ts";
import type { Ending } from "./settling.ts";

/** Why settling gave up. */
export type Failure = Exclude<Ending["kind"], "settled">;

/** How often something happened, and the seed of the first soup in which it did. */
export interface Occurrences {
  readonly count: number;
  readonly seed: number;
}

export interface Haul extends Omit<Census, "generation" | "kinds"> {
  /** How many soups are finished, whether they settled or not. */
  readonly soups: number;
  /** The commonest first. */
  readonly kinds: readonly (Counted & Occurrences)[];
  /** Objects whose kind first turned up when the list of kinds was full. */
  readonly unlistedObjects: number;
  /** The soups that took longest to settle, the longest first. */
  readonly longest: readonly { readonly seed: number; readonly generation: number }[];
  readonly failures: readonly (Occurrences & { readonly why: Failure })[];
}

const LONGEST_LISTED = 5;

export const NO_HAUL: Haul = {
  soups: 0,
  kinds: [],
  unlistedObjects: 0,
  unsettledCells: 0,
  edgeBoundCells: 0,
  unexaminedCells: 0,
  longest: [],
  failures: [],
};

/** The haul of one soup that settled at `generation`. */
export function haulOfSoup(seed: number, generation: number, census: Census): Haul {
  const { generation: _, kinds, ...cells } = census;
  return {
    ...NO_HAUL,
    ...cells,
    soups: 1,
    kinds: kinds.map(({ places: _, ...kind }) => ({ ...kind, seed })),
    longest: [{ seed, generation }],
  };
}

export function haulOfFailure(seed: number, why: Failure): Haul {
  return { ...NO_HAUL, soups: 1, failures: [{ why, seed, count: 1 }] };
}

/** Adds up hauls, which must be in the order of their seeds. */
export function sumOfHauls(hauls: readonly Haul[]): Haul {
  const kinds = addedUp(hauls.flatMap(({ kinds }) => kinds), ({ code }) => code);
  const unlisted = kinds.splice(MAX_KINDS);
  return {
    soups: sum(hauls, "soups"),
    kinds: kinds.sort(byCount),
    unlistedObjects: sum(hauls, "unlistedObjects") + sum(unlisted, "count"),
    unsettledCells: sum(hauls, "unsettledCells"),
    edgeBoundCells: sum(hauls, "edgeBoundCells"),
    unexaminedCells: sum(hauls, "unexaminedCells"),
    longest: hauls.flatMap(({ longest }) => longest)
      .sort((a, b) => b.generation - a.generation).slice(0, LONGEST_LISTED),
    failures: addedUp(hauls.flatMap(({ failures }) => failures), ({ why }) => why),
  };
}

/** The first entry of each key, with the count of all that have that key. */
function addedUp<T extends Occurrences>(entries: T[], keyOf: (entry: T) => string): T[] {
  return [...Map.groupBy(entries, keyOf).values()]
    .map((alike) => ({ ...alike[0], count: sum(alike, "count") }));
}

function sum<Field extends string>(all: readonly Record<Field, number>[], field: Field): number {
  return all.reduce((total, one) => total + one[field], 0);
}

/** Roughly the memory that a haul takes. */
export function bytesOfHaul({ kinds }: Haul): number {
  return kinds.reduce((bytes, { code, picture }) => bytes + code.length + picture.bytes, 2000);
}

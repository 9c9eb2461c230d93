/** What wonders and puzzles are built from: the library's patterns, and a few ways to combine them. */
import { union } from "../cells/combine.ts";
import type { Universe } from "../cells/universe.ts";
import { LIBRARY } from "./library.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";

/** The cells of a library entry, with their top-left corner at 0,0. */
export function part(id: string): Universe {
  return LIBRARY.find((entry) => entry.id === id)!.world.universe;
}

export function together(...parts: Universe[]): Universe {
  return parts.reduce((all, cells) => union(all, cells));
}

/** What the cells have become after so many generations of Life. */
export function after(generations: number, cells: Universe): Universe {
  return advance({ ...EMPTY_WORLD, universe: cells }, generations).universe;
}

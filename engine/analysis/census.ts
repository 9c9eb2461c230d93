/** Counts the objects of a world by kind. */
import { type Box, movedBox } from "../cells/geometry.ts";
import { liveWorld } from "../rules/live_world.ts";
import type { World } from "../rules/world.ts";
import { dissect, type Species } from "./dissect.ts";
import { separate } from "./separate.ts";

/** How many objects of one kind have their places listed. */
export const MAX_PLACES = 1000;
/** Each kind has a picture, and a row of the report. The census ends once it has so many. */
export const MAX_KINDS = 1000;
/** An object whose cells times its period are at most this is examined even when time is up. */
const SMALL = 20;

export interface Counted extends Species {
  readonly count: number;
}

export interface Kind extends Counted {
  /** The bounds of each such object, topmost first. Across a joined edge they reach beyond it. */
  readonly places: readonly Box[];
}

/** Every live cell is in one object, or in one of the three counts. */
export interface Census {
  /** The generation at which the objects were counted. */
  readonly generation: number;
  /** The commonest first. */
  readonly kinds: readonly Kind[];
  readonly unsettledCells: number;
  /** Cells that repeat only against a wall or around the grid, and so have no apgcode. */
  readonly edgeBoundCells: number;
  /** Cells that were still in doubt when time or memory ran out. */
  readonly unexaminedCells: number;
}

/** The objects of one kind so far. */
interface Tally {
  readonly species: Species;
  count: number;
  places: Box[];
}

/** It refuses a world that has too many cells. */
export function takeCensus(world: World, shouldStop: () => boolean = () => false): Census {
  world = liveWorld(world);
  const { found, edgeBound, rest, isComplete } = separate(world, shouldStop, true);
  const tallies = new Map<string, Tally>();
  let unexaminedCells = isComplete ? 0 : rest;
  const commonestFirst = [...Map.groupBy(found, ({ specimen }) => specimen)].sort(([, a], [, b]) =>
    b.length - a.length
  );
  for (const [specimen, copies] of commonestFirst) {
    // Small objects are quick, and counting them makes even a stopped census useful.
    const isSmall = specimen.cells.length * specimen.cycle.period <= SMALL;
    const hasRoom = tallies.size < MAX_KINDS;
    const items = hasRoom ? dissect(specimen, isSmall ? () => false : shouldStop) : null;
    if (!items) unexaminedCells += copies.length * specimen.cells.length;
    for (const { species, bounds } of items ?? []) {
      const tally = tallies.get(species.code) ?? { species, count: 0, places: [] };
      tallies.set(species.code, tally);
      tally.count += copies.length;
      for (const { x, y } of copies) {
        tally.places.push(movedBox(bounds, x, y));
        if (tally.places.length > 2 * MAX_PLACES) tally.places = topmost(tally.places);
      }
    }
  }
  const kinds = [...tallies.values()]
    .map(({ species, count, places }) => ({ ...species, count, places: topmost(places) }))
    .sort(byCount);
  const unsettledCells = isComplete ? rest : 0;
  const { generation } = world;
  return { generation, kinds, unsettledCells, edgeBoundCells: edgeBound, unexaminedCells };
}

/** Sorts the commonest kind first. */
export function byCount(a: Counted, b: Counted): number {
  return b.count - a.count || (a.code < b.code ? -1 : 1);
}

function topmost(places: Box[]): Box[] {
  return places.sort((a, b) => a.top - b.top || a.left - b.left).slice(0, MAX_PLACES);
}

/** Counts the objects of a world by kind. */
import { type Box, movedBox } from "../cells/geometry.ts";
import { normalize } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { Refusal } from "../refusal.ts";
import { hasDyingStates, ruleTableOf } from "../rules/law.ts";
import { liveWorld } from "../rules/live_world.ts";
import { LIFE } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import type { Cycle } from "./cycle.ts";
import { dissect, type Item } from "./dissect.ts";
import { NAMES } from "./names.ts";
import { onPlane, phasesOf } from "./phases.ts";
import { separate } from "./separate.ts";

/** How many objects of one kind have their places listed. */
export const MAX_PLACES = 1000;
/** Each kind has a picture, and a row of the report. The census ends once it has so many. */
export const MAX_KINDS = 1000;
/** An object whose cells times its period are at most this is examined even when time is up. */
const SMALL = 20;

export interface Kind {
  /** Its apgcode. */
  readonly code: string;
  readonly name: string | null;
  readonly count: number;
  /** With the top-left corner of its bounds at 0,0. */
  readonly picture: Universe;
  /** The cycle of the object in the picture. */
  readonly cycle: Cycle;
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
  readonly first: Item;
  count: number;
  places: Box[];
}

/** It refuses a world that has too many cells, dying cells or a rule table. */
export function takeCensus(world: World, shouldStop: () => boolean = () => false): Census {
  world = liveWorld(world);
  if (ruleTableOf(world.rule)) {
    throw new Refusal(
      "A census cannot be taken under a rule table. Identify works under any rule.",
    );
  }
  if (hasDyingStates(world.rule)) throw new Refusal("A census needs a rule without dying cells.");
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
    for (const item of items ?? []) {
      const tally = tallies.get(item.code) ?? { first: item, count: 0, places: [] };
      tallies.set(item.code, tally);
      tally.count += copies.length;
      for (const { x, y } of copies) {
        tally.places.push(movedBox(item.bounds, x, y));
        if (tally.places.length > 2 * MAX_PLACES) tally.places = topmost(tally.places);
      }
    }
  }
  const kinds = Array.from(tallies.values(), (tally) => kindOf(world, tally))
    .sort((a, b) => b.count - a.count || (a.code < b.code ? -1 : 1));
  const unsettledCells = isComplete ? rest : 0;
  const { generation } = world;
  return { generation, kinds, unsettledCells, edgeBoundCells: edgeBound, unexaminedCells };
}

function topmost(places: Box[]): Box[] {
  return places.sort((a, b) => a.top - b.top || a.left - b.left).slice(0, MAX_PLACES);
}

function kindOf(world: World, { first: { code, cycle, picture }, count, places }: Tally): Kind {
  const isNamed = code in NAMES && isAsInLife({ ...onPlane(world), universe: picture }, cycle);
  const name = isNamed ? NAMES[code] : null;
  return { code, name, count, picture: normalize(picture), cycle, places: topmost(places) };
}

/** An apgcode spells one phase, so under another rule it may not be the object of that name. */
function isAsInLife(world: World, { period }: Cycle): boolean {
  const inLife = [...phasesOf({ ...world, rule: LIFE }, period + 1)];
  return [...phasesOf(world, period + 1)].every((phase, age) => equals(phase, inLife[age]));
}

/** Counts the objects of a world by kind. */
import type { Box } from "../cells/geometry.ts";
import { normalize } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { LIFE } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import { boxOf, movedBox } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { NAMES } from "./names.ts";
import { type Found, onPlane, separate } from "./separate.ts";
import { phasesOf } from "./watch.ts";

/** How many objects of one kind have their places listed. */
export const MAX_PLACES = 1000;

export interface Kind {
  /** Its apgcode. */
  readonly code: string;
  readonly name: string | null;
  readonly count: number;
  /** With the top-left corner of its bounds at 0,0. */
  readonly picture: Universe;
  /** Of the one in the picture. */
  readonly cycle: Cycle;
  /** Their bounds now, from the top. One that lies across a joined edge reaches beyond it. */
  readonly places: readonly Box[];
}

/** Every live cell is in one object, or in one of the three counts. */
export interface Census {
  /** The commonest first. */
  readonly kinds: readonly Kind[];
  readonly unsettledCells: number;
  /** Those that repeat only against a wall or around the grid, and so have no apgcode. */
  readonly edgeBoundCells: number;
  /** Those that were still in doubt when it was stopped. */
  readonly unexaminedCells: number;
}

/** It refuses a world that has too many cells. */
export function takeCensus(world: World, shouldStop: () => boolean = () => false): Census {
  const { objects, edgeBound, rest, wasStopped } = separate(world, shouldStop);
  const kinds = [...Map.groupBy(objects, ({ specimen }) => specimen.code).values()]
    .map((found) => kindOf(world, found))
    .sort((a, b) => b.count - a.count || (a.code < b.code ? -1 : 1));
  return {
    kinds,
    unsettledCells: wasStopped ? 0 : rest.length,
    edgeBoundCells: edgeBound.length,
    unexaminedCells: wasStopped ? rest.length : 0,
  };
}

function kindOf(world: World, found: Found[]): Kind {
  const { code, cycle, picture } = found[0].specimen;
  const isNamed = code in NAMES && isAsInLife({ ...onPlane(world), universe: picture }, cycle);
  const places = found.map(({ specimen, x, y }) => movedBox(boxOf(specimen.cells), x, y))
    .sort((a, b) => a.top - b.top || a.left - b.left).slice(0, MAX_PLACES);
  const name = isNamed ? NAMES[code] : null;
  return { code, name, count: found.length, picture: normalize(picture), cycle, places };
}

/** A code spells one phase, so under another rule it may belong to a different object. */
function isAsInLife(world: World, { period }: Cycle): boolean {
  const inLife = [...phasesOf({ ...world, rule: LIFE }, period + 1)];
  return [...phasesOf(world, period + 1)].every((phase, age) => equals(phase, inLife[age]));
}

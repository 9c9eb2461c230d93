import { runUntilRepeat } from "../analysis/phases.ts";
import { fromRows } from "../cells/builder.ts";
import { normalize } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { type Sides, turnOnce } from "./turning.ts";

export interface Shape {
  readonly name: string;
  readonly cells: Universe;
}

/** A shape added here gets its button, its key, its phases and its line of help. */
export const SHAPES = {
  block: { name: "Block", cells: fromRows("OO/OO") },
  beehive: { name: "Beehive", cells: fromRows(".OO./O..O/.OO.") },
  blinker: { name: "Blinker", cells: fromRows("OOO") },
  toad: { name: "Toad", cells: fromRows(".OOO/OOO.") },
  glider: { name: "Glider", cells: fromRows("..O/O.O/.OO") },
} satisfies Record<string, Shape>;

/** A shape is taken so many generations on in Life, then mirrored, and then turned clockwise. */
export interface Orientation {
  readonly mirrored: boolean;
  /** Each is a quarter on squares, and a sixth on hexagons. */
  readonly turns: number;
  readonly phase?: number;
}

export const UPRIGHT: Orientation = { mirrored: false, turns: 0 };

/** A shape that has not come back by then, such as a gun, starts again. */
const MAX_PHASES = 256;
const periods = new WeakMap<Universe, number>();

/** A shape has as many phases as its period in Life. */
function countPhases(cells: Universe): number {
  const period = periods.get(cells) ??
    runUntilRepeat({ ...EMPTY_WORLD, universe: cells }, MAX_PHASES, () => false).cycle?.period ??
    MAX_PHASES;
  periods.set(cells, period);
  return period;
}

/**
 * An orientation as the number that forms send and boards store. Bits 0, 1 and 5 are the turns, bit
 * 2 is the mirroring, and bits 3, 4 and those from 6 up are the phase.
 */
export function numberOf({ mirrored, turns, phase = 0 }: Orientation): number {
  return turns & 3 | Number(mirrored) << 2 | (phase & 3) << 3 | turns >> 2 << 5 | phase >> 2 << 6;
}

export function orientationAt(number: number): Orientation {
  const phase = number >> 3 & 3 | number >> 6 << 2;
  const turns = number & 3 | (number >> 5 & 1) << 2;
  return { mirrored: (number & 4) !== 0, turns, ...phase && { phase } };
}

/** The highest number of an orientation that a form may send for any of the shapes. */
export function lastOrientation(): number {
  const phases = Math.max(...Object.values(SHAPES).map(({ cells }) => countPhases(cells)));
  return numberOf({ mirrored: true, turns: 7, phase: phases - 1 | 3 });
}

export function rotated(way: Orientation, sides: Sides): Orientation {
  return { ...way, turns: (way.turns + 1) % sides };
}

/** Left and right change places, as the shape is seen now. */
export function flipped(way: Orientation, sides: Sides): Orientation {
  return { ...way, mirrored: !way.mirrored, turns: (sides - way.turns % sides) % sides };
}

export function advanced(way: Orientation, cells: Universe): Orientation {
  return { ...way, phase: ((way.phase ?? 0) + 1) % countPhases(cells) };
}

/** Every answer draws each shape, so the way that it was last turned is remembered. */
const oriented = new WeakMap<Universe, { way: number; sides: Sides; cells: Universe }>();

/** Like `turn`, but cached, and with the top-left corner at 0,0. Only for small patterns. */
export function orient(cells: Universe, orientation: Orientation, sides: Sides): Universe {
  const way = numberOf(orientation);
  const known = oriented.get(cells);
  if (known?.way === way && known.sides === sides) return known.cells;
  const turned = normalize(turn(cells, orientation, sides));
  oriented.set(cells, { way, sides, cells: turned });
  return turned;
}

export function turn(cells: Universe, way: Orientation, sides: Sides): Universe {
  const { mirrored, turns, phase } = way;
  if (phase) cells = normalize(advance({ ...EMPTY_WORLD, universe: cells }, phase).universe);
  if (mirrored) cells = turnOnce(cells, "flip", sides);
  for (let turn = 0; turn < turns % sides; turn++) cells = turnOnce(cells, "rotate", sides);
  return cells;
}

import { fromRows } from "../cells/builder.ts";
import { mirror, rotate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";

export interface Shape {
  readonly name: string;
  /** With the top-left corner of its bounds at 0,0. */
  readonly cells: Universe;
}

/** A shape added here gets its button, its key and its line of help. */
export const SHAPES = {
  block: { name: "Block", cells: fromRows("OO/OO") },
  beehive: { name: "Beehive", cells: fromRows(".OO./O..O/.OO.") },
  blinker: { name: "Blinker", cells: fromRows("OOO") },
  toad: { name: "Toad", cells: fromRows(".OOO/OOO.") },
  glider: { name: "Glider", cells: fromRows("..O/O.O/.OO") },
} satisfies Record<string, Shape>;

/** A shape is mirrored first, if at all, and then given its clockwise quarter turns. */
export interface Orientation {
  readonly mirrored: boolean;
  readonly turns: number;
}

export const UPRIGHT: Orientation = { mirrored: false, turns: 0 };

export const ORIENTATIONS: readonly Orientation[] = [false, true].flatMap((mirrored) =>
  [0, 1, 2, 3].map((turns) => ({ mirrored, turns }))
);

/** Its place in ORIENTATIONS, by which forms and the store name it. */
export function numberOf({ mirrored, turns }: Orientation): number {
  return (mirrored ? 4 : 0) + turns;
}

export function rotated({ mirrored, turns }: Orientation): Orientation {
  return { mirrored, turns: (turns + 1) % 4 };
}

/** Left and right change places, as the shape is seen now. */
export function flipped({ mirrored, turns }: Orientation): Orientation {
  return { mirrored: !mirrored, turns: (4 - turns) % 4 };
}

export function orient({ name, cells }: Shape, { mirrored, turns }: Orientation): Shape {
  if (mirrored) cells = mirror(cells);
  for (let turn = 0; turn < turns; turn++) cells = rotate(cells);
  return { name, cells };
}

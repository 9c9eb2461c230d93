import { fromRows, mapCells } from "../cells/builder.ts";
import type { Universe } from "../cells/universe.ts";

export interface Shape {
  readonly name: string;
  /** With the top-left corner of its picture at 0,0. */
  readonly cells: Universe;
}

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

export function rotated({ mirrored, turns }: Orientation): Orientation {
  return { mirrored, turns: (turns + 1) % 4 };
}

/** Left and right change places, as the shape is seen now. */
export function flipped({ mirrored, turns }: Orientation): Orientation {
  return { mirrored: !mirrored, turns: (4 - turns) % 4 };
}

export function orient(shape: Shape, { mirrored, turns }: Orientation): Shape {
  if (!mirrored && turns === 0) return shape;
  const { right, bottom } = shape.cells.bounds;
  const cells = mapCells(shape.cells, (x, y) => {
    if (mirrored) x = right - x;
    if (turns >= 2) [x, y] = [right - x, bottom - y];
    return turns % 2 ? [bottom - y, x] : [x, y];
  });
  return { ...shape, cells };
}

/** The neighbourhoods of Larger than Life, by the letter that Golly gives each. */
import type { Point } from "../../cells/geometry.ts";

/** How much a cell at dx,dy counts, within the range `r`. The middle cell counts too. */
export type Weight = (dx: number, dy: number, r: number) => number | boolean;

export interface Shape {
  readonly weight: Weight;
  /** The directions of its straight edges. A stepper keeps running sums along those. */
  readonly edges: readonly Point[];
  readonly isHexagonal?: boolean;
}

const { abs } = Math;
const RIGHT: Point = [1, 0];
const DOWN: Point = [0, 1];
const DOWN_RIGHT: Point = [1, 1];
const DOWN_LEFT: Point = [-1, 1];
const SQUARE = [RIGHT, DOWN];
const DIAMOND = [DOWN_RIGHT, DOWN_LEFT];
const HEXAGON = [...SQUARE, DOWN_RIGHT];
const CHEQUERED: Point[] = [[2, 0], [0, 2]];

const isMiddle = (dx: number, dy: number) => dx === 0 && dy === 0;

export const SHAPES: Record<string, Shape> = {
  // Moore and von Neumann.
  "M": { weight: () => 1, edges: SQUARE },
  "N": { weight: (dx, dy, r) => abs(dx) + abs(dy) <= r, edges: DIAMOND },
  // A circle of the radius r + 1/2, and one of the radius r.
  "C": { weight: (dx, dy, r) => dx * dx + dy * dy <= r * r + r, edges: [RIGHT] },
  "2": { weight: (dx, dy, r) => dx * dx + dy * dy <= r * r, edges: [RIGHT] },
  // Each of these looks like its letter.
  "+": { weight: (dx, dy) => dx * dy === 0, edges: SQUARE },
  "X": { weight: (dx, dy) => abs(dx) === abs(dy), edges: DIAMOND },
  "*": { weight: (dx, dy) => dx * dy === 0 || abs(dx) === abs(dy), edges: [...SQUARE, ...DIAMOND] },
  "#": { weight: (dx, dy) => abs(dx) === 1 || abs(dy) === 1 || isMiddle(dx, dy), edges: SQUARE },
  // The two colours of a chessboard.
  "B": { weight: (dx, dy) => (dx + dy) % 2 !== 0 || isMiddle(dx, dy), edges: CHEQUERED },
  "D": { weight: (dx, dy) => (dx + dy) % 2 === 0, edges: CHEQUERED },
  // Gaussian. Golly counts the middle cell once more.
  "G": {
    weight: (dx, dy, r) => (r + 1 - abs(dx)) * (r + 1 - abs(dy)) + +isMiddle(dx, dy),
    edges: [...SQUARE, ...SQUARE],
  },
  // On the sheared grid: a hexagon, an asterisk and a tripod.
  "H": { weight: (dx, dy, r) => abs(dx - dy) <= r, edges: HEXAGON, isHexagonal: true },
  "A": { weight: (dx, dy) => dx * dy === 0 || dx === dy, edges: HEXAGON, isHexagonal: true },
  // Golly draws this one on squares.
  "3": {
    weight: (dx, dy) => dx === dy ? dx >= 0 : dx * dy === 0 && dx + dy < 0,
    edges: HEXAGON,
  },
};

/** A shape that a rule spells out: the weights of its square, in reading order. */
function listedShape(weights: readonly number[]): Shape {
  return { weight: (dx, dy, r) => weights[(dy + r) * (2 * r + 1) + dx + r], edges: [] };
}

export function shapeOf({ shape }: { readonly shape: string | readonly number[] }): Shape {
  return typeof shape === "string" ? SHAPES[shape] : listedShape(shape);
}

/** Turns a law into logic gates. Their inputs are a block's nine cells, as its lookup has them. */
import { decompose } from "./decompose.ts";
import { gate, INPUTS, partsOf, type Signal, tabulate } from "./signal.ts";

const CELLS = INPUTS.toReversed();
const [NW, N, NE, W, CELL, E, SW, S, SE] = CELLS;

/** Adds two or three bits, and gives the two binary digits of their sum, lowest first. */
function add(a: Signal, b: Signal, c?: Signal): [Signal, Signal] {
  if (!c) return [gate("xor", a, b), gate("and", a, b)];
  const [ones, twos] = add(a, b);
  return [gate("xor", ones, c), gate("or", twos, gate("and", ones, c))];
}

/**
 * The binary digits of the number of neighbours. Rows are summed first, and all alike, because a
 * kernel then needs each row's sum only once for the three rows that it touches.
 */
function countNeighbours(): Signal[] {
  const above = add(NW, NE, N);
  const beside = add(W, E);
  const below = add(SW, SE, S);
  const [ones, carry] = add(above[0], below[0], beside[0]);
  const outer = add(above[1], below[1]);
  const inner = add(beside[1], carry);
  const [twos, pairedTwos] = add(outer[0], inner[0]);
  const [someFours, eights] = add(outer[1], inner[1]);
  return [ones, twos, gate("xor", someFours, pairedTwos), eights];
}
const [ONES, TWOS, FOURS, EIGHTS] = countNeighbours();

/** Orders in which `decompose` tries signals. The last suits laws that ignore some neighbours. */
const ORDERS = [
  [TWOS, FOURS, ONES, EIGHTS, CELL, N, S, W, E, NW, SE, NE, SW],
  [CELL, FOURS, TWOS, ONES, EIGHTS, N, S, W, E, NW, SE, NE, SW],
  CELLS,
];

/** The signal that a cell lives next, of as few gates as can be found quickly. */
export function circuitOf(lookup: Uint8Array): Signal {
  const truth = tabulate((block) => lookup[block]);
  return ORDERS.map((order) => decompose(truth, order))
    .reduce((best, other) => partsOf(other).size < partsOf(best).size ? other : best);
}

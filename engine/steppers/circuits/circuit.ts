/** Turns a law into logic gates. Their inputs are a block's nine cells, as its lookup has them. */
import { BLOCKS } from "../../rules/neighbourhood.ts";
import { CircuitSearch } from "./search.ts";
import { and, INPUTS, or, type Signal, xor } from "./signal.ts";

const [NW, N, NE, W, CELL, E, SW, S, SE] = INPUTS.toReversed();

/** Adds two or three bits, and gives the two binary digits of their sum, lowest first. */
function add(a: Signal, b: Signal, c?: Signal): [Signal, Signal] {
  if (!c) return [xor(a, b), and(a, b)];
  const [ones, twos] = add(a, b);
  return [xor(ones, c), or(twos, and(ones, c))];
}

/**
 * The binary digits of the number of neighbours. Rows are summed first, and all alike, because a
 * kernel then needs each row's sum only once for the three rows that it touches.
 */
function totalisticFeatures(): Signal[] {
  const above = add(NW, NE, N);
  const beside = add(W, E);
  const below = add(SW, SE, S);
  const [ones, carry] = add(above[0], below[0], beside[0]);
  const outer = add(above[1], below[1]);
  const inner = add(beside[1], carry);
  const [twos, pairedTwos] = add(outer[0], inner[0]);
  // Where `twos` is 1, `someFours` is the digit of the fours already, which saves Life two gates.
  const [someFours, eights] = add(outer[1], inner[1]);
  return [CELL, ones, twos, someFours, xor(someFours, pairedTwos), eights];
}

/** What can be said of four cells in a ring, however it is turned or mirrored. */
function ringOf(a: Signal, b: Signal, c: Signal, d: Signal) {
  const [one, other] = [add(a, c), add(b, d)];
  const [ones, twoAdjacent] = add(one[0], other[0]);
  const [oneOppositePair, fours] = add(one[1], other[1]);
  return { ones, twoAdjacent, oneOppositePair, fours, twos: or(twoAdjacent, oneOppositePair) };
}

/** No turn or mirror changes these, and together they tell all of Hensel's letters apart. */
function isotropicFeatures(): Signal[] {
  const edges = ringOf(N, E, S, W);
  const corners = ringOf(NW, NE, SE, SW);
  const [ones, carry] = add(edges.ones, corners.ones);
  const [twos, pairedTwos] = add(edges.twos, corners.twos, carry);
  const fours = xor(xor(edges.fours, corners.fours), pairedTwos);
  // Whether the pairs of an edge and a corner that touch are odd in number.
  const hasOddContacts = [[N, NW, NE], [E, NE, SE], [S, SE, SW], [W, SW, NW]]
    .map(([edge, left, right]) => and(edge, xor(left, right))).reduce(xor);
  const hasFullCorner = or(and(N, or(and(W, NW), and(E, NE))), and(S, or(and(W, SW), and(E, SE))));
  const hasFullSide = or(and(NW, or(and(N, NE), and(W, SW))), and(SE, or(and(E, NE), and(S, SW))));
  const rings = [...Object.values(edges), ...Object.values(corners)];
  return [CELL, ...rings, ones, twos, fours, hasOddContacts, hasFullCorner, hasFullSide];
}

/** The cells themselves suit any law. The number of hexagonal neighbours shortens many. */
function generalFeatures(): Signal[] {
  const [upper, lower] = [add(NW, N, W), add(SE, S, E)];
  const [ones, carry] = add(upper[0], lower[0]);
  return [...INPUTS, ones, ...add(upper[1], lower[1], carry)];
}

const ALL_BLOCKS = Array.from({ length: BLOCKS }, (_, block) => block);
/** The first that suits a law gives it the fewest gates. */
const SEARCHES = [totalisticFeatures(), isotropicFeatures(), generalFeatures()]
  .map((features) => new CircuitSearch(features, ALL_BLOCKS));

const circuits = new WeakMap<Uint8Array, Signal>();

/** The signal that a cell lives next. */
export function circuitOf(lookup: Uint8Array): Signal {
  if (!circuits.has(lookup)) {
    const lives = (block: number) => lookup[block];
    circuits.set(lookup, SEARCHES.find((search) => search.suits(lives))!.find(lives));
  }
  return circuits.get(lookup)!;
}

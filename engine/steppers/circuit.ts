/**
 * Turns a law into logic gates, so that a kernel can step a cell with every bit of a vector.
 *
 * A truth table has a bit for each of the 512 blocks of nine cells. A law's is set where the middle
 * cell lives next. Every signal has a truth table too, so finding gates is comparing those.
 */
import type { BlockLaw } from "../rules/law.ts";

export type TruthTable = bigint;

/** Named as in WebAssembly. `bitselect` gives `a` where `which` is 1, and `b` elsewhere. */
const GATES = {
  and: (a: TruthTable, b: TruthTable) => a & b,
  or: (a: TruthTable, b: TruthTable) => a | b,
  xor: (a: TruthTable, b: TruthTable) => a ^ b,
  andnot: (a: TruthTable, b: TruthTable) => a & ~b,
  bitselect: (a: TruthTable, b: TruthTable, which: TruthTable) => a & which | b & ~which,
};

export type Signal =
  & { readonly truth: TruthTable }
  & (
    | { readonly kind: "constant" }
    | { readonly kind: "cell"; readonly dx: number; readonly dy: number }
    | { readonly kind: keyof typeof GATES; readonly inputs: readonly Signal[] }
  );

const ALWAYS: Signal = { kind: "constant", truth: (1n << 512n) - 1n };
export const NEVER: Signal = { kind: "constant", truth: 0n };

function gate(kind: keyof typeof GATES, ...inputs: Signal[]): Signal {
  return { kind, inputs, truth: GATES[kind](inputs[0].truth, inputs[1].truth, inputs[2]?.truth) };
}

function tabulate(isSet: (neighbourhood: number) => number): TruthTable {
  let bits = "0b";
  for (let neighbourhood = 511; neighbourhood >= 0; neighbourhood--) bits += isSet(neighbourhood);
  return BigInt(bits);
}

export function truthTableOf({ lookup }: BlockLaw): TruthTable {
  return tabulate((cells) => lookup[cells]);
}

const CELLS = Array.from({ length: 9 }, (_, i): Signal => ({
  kind: "cell",
  dx: i % 3 - 1,
  dy: Math.floor(i / 3) - 1,
  truth: tabulate((cells) => cells >> 8 - i & 1),
}));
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

/** Adds to `found` a signal and all that it is made of, each after its inputs. */
export function partsOf(signal: Signal, found: Set<Signal> = new Set()): Set<Signal> {
  if (found.has(signal)) return found;
  if ("inputs" in signal) signal.inputs.forEach((input) => partsOf(input, found));
  return found.add(signal);
}

/** A signal with this truth table, of as few gates as can be found quickly. */
export function circuitOf(truth: TruthTable): Signal {
  return ORDERS.map((order) => decompose(truth, order))
    .reduce((best, other) => partsOf(other).size < partsOf(best).size ? other : best);
}

/**
 * Shannon's decomposition: splits the blocks by one signal after another, until the truth table of
 * those that are left, which `care` has a bit for, is a known signal or one gate away from some.
 */
function decompose(truth: TruthTable, order: readonly Signal[]): Signal {
  const atHand = new Set([NEVER, ALWAYS, ...CELLS]);
  for (const signal of order) partsOf(signal, atHand);

  const build = (care: TruthTable, depth: number): Signal => {
    const signals = [...atHand];
    const signal = findSignal(signals, truth, care) ?? findPair(signals, truth, care) ??
      split(care, depth);
    partsOf(signal, atHand);
    return signal;
  };
  const split = (care: TruthTable, depth: number): Signal => {
    const question = findSignal([...atHand], order[depth].truth, care)!;
    if (question.kind === "constant") return split(care, depth + 1);
    const yes = build(care & question.truth, depth + 1);
    return choose(question, yes, build(care & ~question.truth, depth + 1));
  };
  return build(ALWAYS.truth, 0);
}

function choose(question: Signal, yes: Signal, no: Signal): Signal {
  if (yes === no) return yes;
  if (no === NEVER) return gate("and", yes, question);
  if (yes === NEVER) return gate("andnot", no, question);
  if (yes === ALWAYS) return gate("or", no, question);
  return gate("bitselect", yes, no, question);
}

/** Inputs are listed before their gates, so the first that fits tends to be the cheapest. */
function findSignal(signals: Signal[], truth: TruthTable, care: TruthTable): Signal | undefined {
  const wanted = truth & care;
  return signals.find((signal) => (signal.truth & care) === wanted);
}

function findPair(signals: Signal[], truth: TruthTable, care: TruthTable): Signal | undefined {
  const on = truth & care;
  const off = care ^ on;
  const covering = signals.filter((signal) => (signal.truth & on) === on);
  const avoiding = signals.filter((signal) => (signal.truth & on) === 0n);
  const within = signals.filter((signal) => (signal.truth & off) === 0n);
  const pair = (kind: "and" | "andnot" | "or", firsts: Signal[], seconds: Signal[]) => {
    for (const a of firsts) {
      const b = seconds.find((b) => (GATES[kind](a.truth, b.truth) & care) === on);
      if (b) return gate(kind, a, b);
    }
  };
  return pair("and", covering, covering) ?? pair("andnot", covering, avoiding) ??
    pair("or", within, within) ?? pairByXor(signals, on, care);
}

function pairByXor(signals: Signal[], on: TruthTable, care: TruthTable): Signal | undefined {
  const truths = signals.map((signal) => signal.truth & care);
  for (const [i, truth] of truths.entries()) {
    const other = truths.indexOf(truth ^ on, i);
    if (other >= 0) return gate("xor", signals[i], signals[other]);
  }
}

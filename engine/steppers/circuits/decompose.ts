/** Finds gates for a truth table. */
import { ALWAYS, gate, GATES, NEVER, partsOf, type Signal, type TruthTable } from "./signal.ts";

/**
 * Shannon's decomposition: splits the blocks by one signal after another, until the truth table of
 * those that are left, which `care` has a bit for, is a known signal or one gate away from some.
 */
export function decompose(
  truth: TruthTable,
  order: readonly Signal[],
  care = ALWAYS.truth,
): Signal {
  const atHand = new Set([NEVER, ALWAYS]);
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
  return build(care, 0);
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

/**
 * Finds few gates for a function, as a decision tree. Each question splits the cases that are left.
 * The next one is that which tells most about the function's value, for the gates that it takes.
 */
import { countBits } from "../../cells/bits.ts";
import { ALWAYS, and, andNot, NEVER, or, type Signal, xor } from "./signal.ts";
import { type Answer, combine, type TruthTable, TruthTables } from "./truth_tables.ts";

interface Question {
  readonly signal: Signal;
  readonly truth: TruthTable;
  /** 0 for a feature, and 1 for a gate on two features. */
  readonly gates: number;
}

export class CircuitSearch {
  /** For each case, the first that the features cannot tell from it. Only those are searched. */
  readonly #standIns = new Map<number, number>();
  readonly #tables: TruthTables;
  readonly #questions: Question[];

  /** Circuits are made from the `features`, and are right in the given `cases` of the inputs. */
  constructor(features: readonly Signal[], cases: readonly number[]) {
    const all = new TruthTables(cases);
    const truths = features.map((feature) => all.of(feature));
    const firsts = new Map<number, number>();
    for (const [i, inputs] of cases.entries()) {
      const values = truths.reduce((bits, truth) => bits << 1 | truth[i >> 5] >> i & 1, 0);
      if (!firsts.has(values)) firsts.set(values, inputs);
      this.#standIns.set(inputs, firsts.get(values)!);
    }
    this.#tables = new TruthTables([...firsts.values()]);
    const costing = (gates: number) => (signal: Signal) => (
      { signal, truth: this.#tables.of(signal), gates }
    );
    this.#questions = [...features.map(costing(0)), ...pairsOf(features).map(costing(1))];
  }

  /** Whether the features tell enough about a case to give its answer. */
  suits(answer: Answer): boolean {
    return [...this.#standIns].every(([inputs, standIn]) => answer(inputs) === answer(standIn));
  }

  find(answer: Answer): Signal {
    const ones = this.#tables.tabulate(answer);
    const zeros = this.#tables.tabulate((inputs) => 1 - answer(inputs));
    return decide(ones, zeros, this.#questions);
  }
}

function pairsOf(features: readonly Signal[]): Signal[] {
  const gatesOn = (a: Signal, b: Signal) => [
    and(a, b),
    or(a, b),
    xor(a, b),
    andNot(a, b),
    andNot(b, a),
  ];
  return features.flatMap((a, i) => features.slice(0, i).flatMap((b) => gatesOn(a, b)));
}

/** A signal that is 1 in the cases `ones`, and 0 in the cases `zeros`. */
function decide(ones: TruthTable, zeros: TruthTable, questions: readonly Question[]): Signal {
  const [allOnes, allZeros] = [countShared(ones, ones), countShared(zeros, zeros)];
  if (allOnes === 0) return NEVER;
  if (allZeros === 0) return ALWAYS;
  const doubt = entropy(allOnes, allZeros);
  const useful: Question[] = [];
  let best = questions[0];
  let bestScore = -Infinity;
  for (const question of questions) {
    const yesOnes = countShared(question.truth, ones);
    const yesZeros = countShared(question.truth, zeros);
    if (yesOnes + yesZeros === 0 || yesOnes + yesZeros === allOnes + allZeros) continue;
    useful.push(question);
    const doubtIfYes = entropy(yesOnes, yesZeros);
    const doubtIfNo = entropy(allOnes - yesOnes, allZeros - yesZeros);
    // It takes about a gate to join each side that is still in doubt, and a little to ask at all.
    const gates = question.gates + Math.sign(doubtIfYes) + Math.sign(doubtIfNo) + 0.1;
    const score = (doubt - doubtIfYes - doubtIfNo) / gates;
    if (score > bestScore) [best, bestScore] = [question, score];
  }
  const side = (gate: "and" | "andnot") =>
    decide(combine(gate, ones, best.truth), combine(gate, zeros, best.truth), useful);
  return choose(best.signal, side("and"), side("andnot"));
}

function choose(question: Signal, yes: Signal, no: Signal): Signal {
  if (yes === ALWAYS) return no === NEVER ? question : or(no, question);
  if (yes === NEVER) return andNot(no, question);
  if (no === NEVER) return and(yes, question);
  return or(no === ALWAYS ? yes : and(yes, question), andNot(no, question));
}

function countShared(a: TruthTable, b: TruthTable): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += countBits(a[i] & b[i]);
  return count;
}

const N_LOG_N = Float64Array.from({ length: 513 }, (_, n) => n && n * Math.log2(n));

/** The bits that it takes to say which of some cases are the ones. It is 0 if all are alike. */
function entropy(ones: number, zeros: number): number {
  return N_LOG_N[ones + zeros] - N_LOG_N[ones] - N_LOG_N[zeros];
}

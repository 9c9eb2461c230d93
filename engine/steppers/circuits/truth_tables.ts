import { GATES, type Signal } from "./signal.ts";

/** A bit for each of a list of cases, 32 to a word. */
export type TruthTable = Int32Array;

/** Gives 1 or 0 for a case. */
export type Answer = (inputs: number) => number;

/** What signals give in some cases. A case is a number whose bit i is the value of input i. */
export class TruthTables {
  readonly #known = new Map<Signal, TruthTable>();

  constructor(readonly cases: readonly number[]) {}

  tabulate(answer: Answer): TruthTable {
    const table = new Int32Array(Math.ceil(this.cases.length / 32));
    this.cases.forEach((inputs, i) => table[i >> 5] |= answer(inputs) << i);
    return table;
  }

  of(signal: Signal): TruthTable {
    if (!this.#known.has(signal)) this.#known.set(signal, this.#compute(signal));
    return this.#known.get(signal)!;
  }

  #compute(signal: Signal): TruthTable {
    if (signal.kind === "constant") return this.tabulate(() => signal.bits & 1);
    if (signal.kind === "input") return this.tabulate((inputs) => inputs >> signal.index & 1);
    return combine(signal.kind, this.of(signal.inputs[0]), this.of(signal.inputs[1]));
  }
}

export function combine(kind: keyof typeof GATES, a: TruthTable, b: TruthTable): TruthTable {
  return a.map((word, i) => GATES[kind](word, b[i]));
}

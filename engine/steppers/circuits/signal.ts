/**
 * Logic gates over nine inputs, so that a kernel can step a cell with every bit of a vector.
 *
 * A truth table has a bit for each of the 512 values that the inputs can have together. Every
 * signal has its truth table, so finding gates for a function is comparing those.
 */
export type TruthTable = bigint;

/** Named as in WebAssembly. `bitselect` gives `a` where `which` is 1, and `b` elsewhere. */
export const GATES = {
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
    | { readonly kind: "input"; readonly index: number }
    | { readonly kind: keyof typeof GATES; readonly inputs: readonly Signal[] }
  );

export const ALWAYS: Signal = { kind: "constant", truth: (1n << 512n) - 1n };
export const NEVER: Signal = { kind: "constant", truth: 0n };

export function gate(kind: keyof typeof GATES, ...inputs: Signal[]): Signal {
  return { kind, inputs, truth: GATES[kind](inputs[0].truth, inputs[1].truth, inputs[2]?.truth) };
}

/** `isSet` is given the inputs as a number, whose bit i is input i. It answers 1 or 0. */
export function tabulate(isSet: (inputs: number) => number): TruthTable {
  let bits = "0b";
  for (let inputs = 511; inputs >= 0; inputs--) bits += isSet(inputs);
  return BigInt(bits);
}

export const INPUTS: readonly Signal[] = Array.from({ length: 9 }, (_, index) => ({
  kind: "input",
  index,
  truth: tabulate((inputs) => inputs >> index & 1),
}));

/** Adds to `found` a signal and all that it is made of, each after its inputs. */
export function partsOf(signal: Signal, found: Set<Signal> = new Set()): Set<Signal> {
  if (found.has(signal)) return found;
  if ("inputs" in signal) signal.inputs.forEach((input) => partsOf(input, found));
  return found.add(signal);
}

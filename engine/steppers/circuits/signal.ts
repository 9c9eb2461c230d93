/** Logic gates over nine inputs, so that a kernel can step a cell with every bit of a vector. */

/** Named as in WebAssembly. */
export const GATES = {
  and: (a: number, b: number) => a & b,
  or: (a: number, b: number) => a | b,
  xor: (a: number, b: number) => a ^ b,
  andnot: (a: number, b: number) => a & ~b,
};

export type Signal =
  | { readonly kind: "constant"; readonly bits: number }
  | { readonly kind: "input"; readonly index: number }
  | { readonly kind: keyof typeof GATES; readonly inputs: readonly [Signal, Signal] };

export const ALWAYS: Signal = { kind: "constant", bits: -1 };
export const NEVER: Signal = { kind: "constant", bits: 0 };
export const INPUTS = Array.from({ length: 9 }, (_, index): Signal => ({ kind: "input", index }));

export const and = (a: Signal, b: Signal): Signal => ({ kind: "and", inputs: [a, b] });
export const or = (a: Signal, b: Signal): Signal => ({ kind: "or", inputs: [a, b] });
export const xor = (a: Signal, b: Signal): Signal => ({ kind: "xor", inputs: [a, b] });
export const andNot = (a: Signal, b: Signal): Signal => ({ kind: "andnot", inputs: [a, b] });

/** Adds to `found` a signal and all that it is made of, each after its inputs. */
export function partsOf(signal: Signal, found: Set<Signal> = new Set()): Set<Signal> {
  if (found.has(signal)) return found;
  if ("inputs" in signal) signal.inputs.forEach((input) => partsOf(input, found));
  return found.add(signal);
}

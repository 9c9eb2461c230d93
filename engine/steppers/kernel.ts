/**
 * Writes a rule's circuit as WebAssembly text that steps a block of 32 by 32 cells.
 *
 * A row is a 32-bit lane whose lowest bit is the leftmost cell. A block is eight vectors, and
 * vector i holds rows i, i+8, i+16 and i+24 in lanes 0 to 3. So the rows above and below those of
 * one vector are simply the vectors before and after it, and lanes move only at the two ends. Byte
 * 4*k+j of vector i is row i of the leaf that is j from the left and k from the top.
 */
import { LRUCache } from "lru-cache";
import compile from "watr/compile";
import { type BlockLaw, lawsToRun, type MarkedLaw } from "../rules/law.ts";
import { circuitOf } from "./circuits/circuit.ts";
import { INPUTS, partsOf, type Signal } from "./circuits/signal.ts";
import { type Code, type Share, withLocals, writeCircuit } from "./circuits/write.ts";
import { shuffle } from "./wat.ts";

export const VECTORS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];
/** Room for all the named rules, and for the laws of all the runs that a worker keeps. */
const CACHED_LAWS = 64;
/**
 * A circuit of more signals is not written out for each vector, but called as a function. That is
 * much quicker to compile, and the calls cost little beside so many gates.
 */
const MOST_SIGNALS_INLINE = 56;

/**
 * Takes the block in the locals `$R0` to `$R7` one generation on. Its outermost cells become
 * garbage, so after n generations all but a rim of n cells are right. The module needs
 * `functionsOf`.
 */
export function stepBlock(law: BlockLaw): string {
  const row = (i: number) => `(local.get $R${i})`;
  const cells = (i: number, dx: number): string => {
    if (dx) return `(i32x4.${dx < 0 ? "shl" : "shr_u"} ${cells(i, 0)} (i32.const 1))`;
    return i < 0 ? lanesFrom(3, row(7), row(7)) : i > 7 ? lanesFrom(1, row(0), row(0)) : row(i);
  };
  // The results wait on the stack until the old rows are no longer needed.
  const { code } = stepVectors(law, cells, (_, next) => next);
  return code + VECTORS.map((i) => `(local.set $R${7 - i})`).join("");
}

/**
 * Computes the next generation of vectors 0 to 7. `cells` gives an expression for the cells that
 * lie `dx` to the right of those of vector i, from -1 to 8. `use` gives the code that takes a
 * result. What several vectors need, such as the sum of a row, is computed once.
 */
export function stepVectors(
  law: BlockLaw | MarkedLaw,
  cells: (i: number, dx: number, share: Share) => string,
  use: (i: number, next: string, share: Share) => string,
): Code {
  const circuit = circuitOf(law.lookup);
  return withLocals((share, append) => {
    for (const i of VECTORS) {
      // The inputs run from the south-east to the north-west.
      const cell = (input: number) => cells(i + 1 - Math.floor(input / 3), 1 - input % 3, share);
      const next = isInline(circuit)
        ? writeCircuit(circuit, cell, share)
        : share(`(call ${nameOf(law)} ${INPUTS.map((_, input) => share(cell(input))).join(" ")})`);
      append(use(i, next, share));
    }
  });
}

/** The functions that the code of a law's even and odd generations calls. */
export function functionsOf(law: BlockLaw | MarkedLaw): string {
  return [...new Set(lawsToRun(law))].map((each) => {
    const circuit = circuitOf(each.lookup);
    if (isInline(circuit)) return "";
    const { locals, code } = withLocals((share, append) =>
      append(writeCircuit(circuit, (input) => `(local.get ${input})`, share))
    );
    const parameters = "v128 ".repeat(INPUTS.length);
    return `(func ${nameOf(each)} (param ${parameters}) (result v128) ${locals} ${code})`;
  }).join("");
}

const isInline = (circuit: Signal) => partsOf(circuit).size <= MOST_SIGNALS_INLINE;
const nameOf = (law: BlockLaw | MarkedLaw) => `$"${law.name}"`;

/** Takes two vectors as one list of eight lanes, and gives the four from lane `first` on. */
export function lanesFrom(first: number, low: string, high: string): string {
  return shuffle(low, high, 4, [0, 1, 2, 3].map((lane) => first + lane));
}

export function compileModule(text: string): WebAssembly.Module {
  return new WebAssembly.Module(compile(text) as Uint8Array<ArrayBuffer>);
}

/** The exports of a module, whose imports all come from `host`. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  host: WebAssembly.ModuleImports,
): Exports {
  // The copy has the same shape for every instance, so V8 keeps the callers' optimised code.
  return { ...new WebAssembly.Instance(module, { host }).exports } as Exports;
}

/** Compiles the module text that `write` gives for a law, and remembers the latest few. */
export function kernelCache<Law extends { readonly name: string }>(
  write: (law: Law) => string,
): (law: Law) => WebAssembly.Module {
  const modules = new LRUCache<string, WebAssembly.Module, () => string>({
    max: CACHED_LAWS,
    memoMethod: (_key, _stale, { context: text }) => compileModule(text()),
  });
  return (law) => modules.memo(law.name, { context: () => write(law) });
}

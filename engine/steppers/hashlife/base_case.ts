import { alternates, type BlockLaw, lawsToRun } from "../../rules/law.ts";
import { type Code, kernelCache, stepBlock, VECTORS } from "../kernel.ts";
import { RECORD_WORDS } from "./records.ts";

/**
 * Steps four leaves in `words` by 1 to 8 generations, starting from an even (0) or odd (1)
 * `parity`. The middle leaf is the first eight words of the result, which the next call overwrites.
 */
export type BaseCase = (
  words: Int32Array,
  nw: number,
  ne: number,
  sw: number,
  se: number,
  generations: number,
  parity: number,
) => Int32Array;

/** Vector i of the memory holds word i of each leaf. This shuffle puts it in kernel.ts's order. */
const BLOCK_BYTES = "0 1 4 5 2 3 6 7 8 9 12 13 10 11 14 15";
/** The bytes of a block's vector that lie in its middle, which are a word of a leaf. */
const MIDDLE_BYTES = "5 6 9 10 0 0 0 0 0 0 0 0 0 0 0 0";

function stepByParity(law: BlockLaw): Code {
  const [first, second] = lawsToRun(law);
  const even = stepBlock(first);
  if (!alternates(law)) return even;
  const odd = stepBlock(second);
  return {
    locals: odd.locals.length > even.locals.length ? odd.locals : even.locals,
    code: `(if (local.get $parity) (then ${odd.code}) (else ${even.code}))
      (local.set $parity (i32.eqz (local.get $parity)))`,
  };
}

const kernelOf = kernelCache((law) => {
  const { locals, code } = stepByParity(law);
  const each = (write: (i: number) => string) => VECTORS.map(write).join("\n");
  const pick = (bytes: string, i: number) =>
    `(i8x16.shuffle ${bytes} (local.get $r${i}) (local.get $r${i}))`;
  return `(module
    (import "host" "memory" (memory 1))
    (func (export "step") (param $generations i32) (param $parity i32)
      ${each((i) => `(local $r${i} v128)`)} ${locals}
      ${each((i) => `(local.set $r${i} (v128.load (i32.const ${16 * i})))`)}
      ${each((i) => `(local.set $r${i} ${pick(BLOCK_BYTES, i)})`)}
      (loop $again
        ${code}
        (br_if $again (local.tee $generations (i32.sub (local.get $generations) (i32.const 1)))))
      ${each((i) => `(v128.store32_lane 0 (i32.const ${4 * i}) ${pick(MIDDLE_BYTES, i)})`)}))`;
});

const memory = new WebAssembly.Memory({ initial: 1 });
const block = new Int32Array(memory.buffer);

export function baseCaseOf(law: BlockLaw): BaseCase {
  const { exports } = new WebAssembly.Instance(kernelOf(law), { host: { memory } });
  const step = exports.step as (generations: number, parity: number) => void;
  return (words, nw, ne, sw, se, generations, parity) => {
    for (let i = 0; i < RECORD_WORDS; i++) {
      block[4 * i] = words[nw << 3 | i];
      block[4 * i + 1] = words[ne << 3 | i];
      block[4 * i + 2] = words[sw << 3 | i];
      block[4 * i + 3] = words[se << 3 | i];
    }
    step(generations, parity);
    return block;
  };
}

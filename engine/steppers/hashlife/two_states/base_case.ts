/** Steps four leaves of two states as one block of kernel.ts, by up to eight generations. */
import { alternates, type BlockLaw, lawsToRun } from "../../../rules/law.ts";
import { functionsOf, kernelCache, stepBlock, VECTORS } from "../../kernel.ts";
import { func, get, grow, int, set, shuffle } from "../../wat.ts";
import { CELLS, inList, RECORD_WORDS, vectorOf } from "../layout.ts";
import { forEachSquare } from "../squares.ts";

/** The bytes of a block's vector that lie in its middle, which are a word of a leaf. */
const MIDDLE_BYTES = [5, 6, 9, 10];

/** Vector i of the block has word i of each leaf: two bytes of the west, then two of the east. */
function blockVector(i: number): string {
  const row = (west: string, east: string) => {
    const [a, b] = [west, east].map((leaf) => vectorOf(get(leaf), i >> 2));
    return shuffle(a, b, 2, i & 2 ? [4, 12, 5, 13, 6, 14, 7, 15] : [0, 8, 1, 9, 2, 10, 3, 11]);
  };
  return shuffle(row("nw", "ne"), row("sw", "se"), 8, i & 1 ? [1, 3] : [0, 2]);
}

const READ_BLOCK = VECTORS.map((i) => set(`R${i}`, blockVector(i))).join("");
const WRITE_MIDDLE = VECTORS.map((i) => {
  const word = shuffle(get(`R${i}`), get(`R${i}`), 1, MIDDLE_BYTES);
  return `(i32.store ${inList(CELLS, RECORD_WORDS, i)} (i32x4.extract_lane 0 ${word}))`;
}).join("");

function stepByParity(law: BlockLaw): string {
  const [even, odd] = lawsToRun(law);
  if (!alternates(law)) return stepBlock(even);
  return `(if ${get("isOdd")} (then ${stepBlock(odd)}) (else ${stepBlock(even)}))
    ${set("isOdd", `(i32.eqz ${get("isOdd")})`)}`;
}

function step(law: BlockLaw): string {
  const ownStep = `(select ${get("step")} ${int(3)} (i32.lt_s ${get("step")} ${int(3)}))`;
  return `
    ${set("generations", `(i32.shl ${int(1)} ${ownStep})`)}
    ${set("isOdd", get("parity"))}
    (loop $again
      ${stepByParity(law)}
      ${grow("generations", int(-1))}
      (br_if $again ${get("generations")}))`;
}

export const baseCaseFor: (law: BlockLaw) => WebAssembly.Module = kernelCache((law) => `
  (import "host" "memory" (memory 1))
  ${functionsOf(law)}
  ${func("step", "count step parity", forEachSquare(READ_BLOCK + step(law) + WRITE_MIDDLE))}
  ${func("middle", "count", forEachSquare(READ_BLOCK + WRITE_MIDDLE))}`);

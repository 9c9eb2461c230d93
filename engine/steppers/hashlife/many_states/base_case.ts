/**
 * Steps four leaves of many states by one or two generations, cell by cell. The law is asked for
 * the next state of a block of nine, so this runs History, Super, rule tables and Generations
 * alike.
 *
 * Asking is slow, and most patterns have few different blocks, so the answers are cached. An entry
 * is four words: the three rows of a block, and the law's tag above the byte of the next state.
 */
import type { Law } from "../../../rules/law.ts";
import { CENTRE, NEIGHBOURHOODS } from "../../../rules/neighbourhood.ts";
import { transitionOf } from "../../../rules/transition.ts";
import { compileModule, instantiate } from "../../kernel.ts";
import { func, get, grow, int, loop, plus, set, shuffle } from "../../wat.ts";
import { BLOCK_CACHE, BLOCK_CACHE_BITS, CELLS, GRIDS, inList, RECORD_WORDS } from "../layout.ts";
import { vectorOf, wordOf } from "../layout.ts";
import type { BaseCase } from "../leaves.ts";
import { forEachSquare } from "../squares.ts";

/** Under a large rule table so many answers can take milliseconds, so the clock is then checked. */
const ANSWERS_A_CHECK = 256;
/** Three grids of 8 by 8 states, in reading order: the present and the next two generations. */
const [NOW, NEXT, AFTER_NEXT] = [0, 1, 2].map((generation) => GRIDS + 64 * generation);
const ROWS = ["above", "beside", "below"];
const FACTORS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35];

const inEntry = (word: number) => `offset=${BLOCK_CACHE + 4 * word} ${get("entry")}`;

/** Sets `$next` to the next state of the block whose top-left cell is at `$cell`. */
const NEXT_STATE = (() => {
  const row = (i: number) =>
    `(i32.and (i32.load offset=${8 * i} ${get("cell")}) ${get(`${ROWS[i]}Mask`)})`;
  const hash = ROWS.map((name, i) => `(i32.mul ${get(name)} ${int(FACTORS[i] | 0)})`)
    .reduce((a, b) => `(i32.add ${a} ${b})`, get("tag"));
  const differences = ROWS.map((name, i) => `(i32.xor ${get(name)} (i32.load ${inEntry(i)}))`)
    .reduce((a, b) => `(i32.or ${a} ${b})`, `(i32.shr_u ${get("next")} ${int(8)})`);
  return `
    ${ROWS.map((name, i) => set(name, row(i))).join("")}
    ${set("entry", `(i32.shl (i32.shr_u ${hash} ${int(32 - BLOCK_CACHE_BITS)}) ${int(4)})`)}
    ${set("next", `(i32.xor (i32.load ${inEntry(3)}) ${get("tag")})`)}
    (if ${differences} (then
      ${set("next", `(call $ask ${ROWS.map(get).join("")})`)}
      ${ROWS.map((name, i) => `(i32.store ${inEntry(i)} ${get(name)})`).join("")}
      (i32.store ${inEntry(3)} (i32.or ${get("tag")} ${get("next")}))))`;
})();

/** Steps a square of `side` cells, into the same place of the next grid. */
const STEP_SQUARE = (() => {
  const constants = [...ROWS.map((row) => `${row}Mask`), "tag"];
  const readConstants = constants.map((name) => set(name, `(global.get $${name})`)).join("");
  const stepCell = `
    ${set("cell", plus("corner", get("x")))}
    ${NEXT_STATE}
    (i32.store8 offset=${64 + 9} ${get("cell")} ${get("next")})`;
  const stepRow = loop("x", 1, "side", stepCell) + grow("corner", int(8));
  return func("stepSquare", "corner side", readConstants + loop("y", 1, "side", stepRow));
})();

/** A vector of a grid is two rows. They are a row of quadrants of the west and east leaves. */
const READ_GRID = [0, 1, 2, 3].map((i) => {
  const [west, east] = (i < 2 ? ["nw", "ne"] : ["sw", "se"]).map((leaf) => vectorOf(get(leaf), 0));
  const pairs = [0, 2, 8, 10, 1, 3, 9, 11].map((pair) => pair + 4 * (i % 2));
  return `(v128.store ${int(NOW + 16 * i)} ${shuffle(west, east, 2, pairs)})`;
}).join("");

function writeLeaf(quadrants: string): string {
  return `(v128.store ${inList(CELLS, RECORD_WORDS)} ${quadrants})
    (v128.store ${inList(CELLS, RECORD_WORDS, 4)} (v128.const i64x2 0 0))`;
}

function writeMiddleOf(grid: number): string {
  const [upper, lower] = [16, 32].map((at) => `(v128.load ${int(grid + at)})`);
  return writeLeaf(shuffle(upper, lower, 2, [1, 5, 2, 6, 9, 13, 10, 14]));
}

/** Steps all of a grid but a rim. */
const stepWithin = (grid: number, rim: number): string =>
  `(call $stepSquare ${int(grid + 9 * (rim - 1))} ${int(8 - 2 * rim)})`;

const STEP = `${READ_GRID}
  (if ${get("step")}
    (then ${stepWithin(NOW, 1)} ${stepWithin(NEXT, 2)} ${writeMiddleOf(AFTER_NEXT)})
    (else ${stepWithin(NOW, 2)} ${writeMiddleOf(NEXT)}))`;

const MIDDLE = writeLeaf(
  ["nw", "ne", "sw", "se"].reduce(
    (vector, leaf, i) => `(i32x4.replace_lane ${i} ${vector} ${wordOf(get(leaf), 3 - i)})`,
    "(v128.const i64x2 0 0)",
  ),
);

let module: WebAssembly.Module | undefined;

export function baseCaseOf(
  law: Law,
  memory: WebAssembly.Memory,
  tag: number,
  hurry: () => void,
): BaseCase {
  module ??= compileModule(`
    (import "host" "memory" (memory 1))
    (import "host" "ask" (func $ask (param i32 i32 i32) (result i32)))
    (import "host" "tag" (global $tag i32))
    ${ROWS.map((row) => `(import "host" "${row}Mask" (global $${row}Mask i32))`).join("")}
    ${STEP_SQUARE}
    ${func("step", "count step", forEachSquare(STEP))}
    ${func("middle", "count", forEachSquare(MIDDLE))}`);

  const transition = transitionOf(law);
  const block = new Uint8Array(9);
  let answers = 0;
  const ask = (above: number, beside: number, below: number): number => {
    for (let x = 0; x < 3; x++) {
      block[x] = above >> 8 * x;
      block[x + 3] = beside >> 8 * x;
      block[x + 6] = below >> 8 * x;
    }
    if (++answers % ANSWERS_A_CHECK === 0) hurry();
    return transition(block);
  };
  const [aboveMask, besideMask, belowMask] = [0, 1, 2].map((y) => rowMask(law, y));
  return instantiate(module, { memory, ask, tag: tag << 2, aboveMask, besideMask, belowMask });
}

/** Keeps the bytes of a block's row that the law looks at, so that more blocks are alike. */
function rowMask({ neighbourhood }: Law, y: number): number {
  const seen = NEIGHBOURHOODS[neighbourhood].mask | CENTRE;
  return [0, 1, 2].reduce((mask, x) => seen >> 8 - 3 * y - x & 1 ? mask | 255 << 8 * x : mask, 0);
}

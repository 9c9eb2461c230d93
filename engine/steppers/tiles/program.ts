/** The WebAssembly that steps the tiles that are awake, and wakes those that a change touches. */
import type { Rule } from "../../rules/rule.ts";
import { kernelCache, lanesFrom, stepVectors, VECTORS } from "../kernel.ts";
import { BLOCK, CHANGED, DIRECTIONS, END, LINKS, MASK, NEXT, VOID } from "./layout.ts";

export interface Program {
  /** Takes up a tile whose cells have just been written in phase 0. */
  prime(tile: number): void;
  /** Computes the other phase from this one, and returns how many tiles that took. */
  step(phase: number): number;
}

export const programFor: (rule: Rule) => WebAssembly.Module = kernelCache((rule) => `
  (import "host" "memory" (memory 1))
  (import "host" "addNeighbour" (func $addNeighbour (param i32 i32) (result i32)))
  ${PRIME} ${STEP} ${stepTileFunction(rule)} ${WAKE_AROUND}`);

const get = (name: string) => `(local.get $${name})`;
const bytes = (words: string) => `(i32.shl ${words} (i32.const 2))`;
const field = (offset: number) => `(i32.load offset=${4 * offset} ${get("at")})`;
const vector = (block: string, i: number) => `(v128.load offset=${16 * i} ${get(block)})`;
const nameOf = (dx: number, dy: number) => `block${dx + 1}${dy + 1}`;

const PRIME = `
  (func (export "prime") (param $tile i32) (local $at i32)
    (local.set $at ${bytes(get("tile"))})
    ${
  VECTORS.map((i) => `(v128.store offset=${4 * BLOCK + 16 * i} ${get("at")} ${vector("at", i)})`)
    .join("")
}
    (call $wakeAround ${get("tile")} (i32.const 0) ${field(0)} ${field(BLOCK - 1)}
      ${VECTORS.map((i) => vector("at", i)).reduce((a, b) => `(v128.or ${a} ${b})`)}))`;

const STEP = `
  (func (export "step") (param $phase i32) (result i32)
    (local $tile i32) (local $at i32) (local $count i32)
    (local.set $at ${bytes(`(i32.add (i32.const ${VOID}) ${get("phase")})`)})
    (local.set $tile ${field(NEXT)})
    (i32.store offset=${4 * NEXT} ${get("at")} (i32.const ${END}))
    (loop $tiles
      (if (i32.ne ${get("tile")} (i32.const ${END})) (then
        (call $stepTile ${get("tile")} ${get("phase")})
        (local.set $at ${bytes(`(i32.add ${get("tile")} ${get("phase")})`)})
        (local.set $tile ${field(NEXT)})
        (i32.store offset=${4 * NEXT} ${get("at")} (i32.const 0))
        (local.set $count (i32.add ${get("count")} (i32.const 1)))
        (br $tiles))))
    ${get("count")})`;

/** Vector i of the tile that is `dx` to the right. Those at -1 and 8 take a row from the next. */
function rows(i: number, dx: number): string {
  if (i < 0) return lanesFrom(3, vector(nameOf(dx, -1), 7), vector(nameOf(dx, 0), 7));
  if (i > 7) return lanesFrom(1, vector(nameOf(dx, 0), 0), vector(nameOf(dx, 1), 0));
  return vector(nameOf(dx, 0), i);
}

function cells(i: number, dx: number): string {
  if (dx === 0) return rows(i, 0);
  const [own, other] = dx < 0 ? ["shl", "shr_u"] : ["shr_u", "shl"];
  return `(v128.or (i32x4.${own} ${rows(i, 0)} (i32.const 1))
    (i32x4.${other} ${rows(i, dx)} (i32.const 31)))`;
}

function stepTileFunction(rule: Rule): string {
  const { locals, code } = stepVectors(rule, cells, (i, next) => `
    (local.set $old ${vector("to", i)})
    (local.set $change (v128.and (v128.xor ${next} ${get("old")}) ${vector("mask", i)}))
    (v128.store offset=${16 * i} ${get("to")} (v128.xor ${get("old")} ${get("change")}))
    (local.set $all (v128.or ${get("all")} ${get("change")}))
    ${i === 0 ? `(local.set $top (i32x4.extract_lane 0 ${get("change")}))` : ""}`);
  const blockOf = (tile: string) => bytes(`(i32.add ${tile} ${get("from")})`);
  const around = DIRECTIONS.map(({ dx, dy }) => nameOf(dx, dy));
  return `
  (func $stepTile (param $tile i32) (param $phase i32)
    ${
    ["at", "from", "to", "mask", "top", nameOf(0, 0), ...around].map((name) =>
      `(local $${name} i32)`
    ).join("")
  }
    (local $old v128) (local $change v128) (local $all v128) ${locals}
    (local.set $at ${bytes(get("tile"))})
    (local.set $from (i32.mul ${get("phase")} (i32.const ${BLOCK})))
    (local.set $to ${
    bytes(`(i32.add ${get("tile")} (i32.xor ${get("from")} (i32.const ${BLOCK})))`)
  })
    (local.set $mask ${bytes(field(MASK))})
    (local.set $${nameOf(0, 0)} ${blockOf(get("tile"))})
    ${around.map((name, i) => `(local.set $${name} ${blockOf(field(LINKS + i))})`).join("")}
    ${code}
    (call $wakeAround ${get("tile")} (i32.xor ${get("phase")} (i32.const 1))
      ${get("top")} (i32x4.extract_lane 3 ${get("change")}) ${get("all")}))`;
}

/** Whether the changes, in the top row, the bottom row and all rows, touch a neighbour. */
function touches(dx: number, dy: number): string {
  if (dy === 0) {
    return `(i32x4.bitmask ${dx > 0 ? get("all") : `(i32x4.shl ${get("all")} (i32.const 31))`})`;
  }
  const columns = [1, -1, 1 << 31][dx + 1];
  return `(i32.and ${get(dy < 0 ? "top" : "bottom")} (i32.const ${columns}))`;
}

/** Puts `$other` on the list unless it is there, without a branch: none could be predicted. */
const WAKE = `
  (local.set $entry ${bytes(`(i32.add ${get("other")} ${get("phase")})`)})
  (local.set $next (i32.load offset=${4 * NEXT} ${get("entry")}))
  (i32.store offset=${4 * NEXT} ${get("entry")} (select ${get("next")} ${get("first")} ${
  get("next")
}))
  (local.set $first (select ${get("first")} ${get("other")} ${get("next")}))`;

const WAKE_AROUND = `
  (func $wakeAround (param $tile i32) (param $phase i32)
    (param $top i32) (param $bottom i32) (param $all v128)
    (local $at i32) (local $first i32) (local $other i32) (local $entry i32) (local $next i32)
    (local.set $at ${bytes(get("tile"))})
    (i32.store offset=${4 * CHANGED} ${get("at")} (v128.any_true ${get("all")}))
    (br_if 0 (i32.eqz (v128.any_true ${get("all")})))
    (local.set $first (i32.load offset=${4 * (VOID + NEXT)} ${bytes(get("phase"))}))
    (local.set $other ${get("tile")})
    ${WAKE}
    ${
  DIRECTIONS.map(({ dx, dy }, i) => `
      (local.set $other (select ${field(LINKS + i)} ${get("tile")} ${touches(dx, dy)}))
      (if (i32.eq ${get("other")} (i32.const ${VOID}))
        (then (local.set $other (call $addNeighbour ${get("tile")} (i32.const ${i})))))
      ${WAKE}`).join("")
}
    (i32.store offset=${4 * (VOID + NEXT)} ${bytes(get("phase"))} ${get("first")}))`;

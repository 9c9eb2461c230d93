/** The WebAssembly module that steps tiles under one rule. */
import type { Rule } from "../../rules/rule.ts";
import { kernelCache, lanesFrom, stepVectors } from "../kernel.ts";
import { BLOCK, DIRECTIONS, LINKS, MASK } from "./layout.ts";
import { WAKING } from "./waking.ts";
import { address, get, int, ints, load, loadVector, storeVector } from "./wat.ts";

export interface Program {
  /** Takes up a tile whose cells have just been written in phase 0. */
  prime(tile: number): void;
  /** Computes the other phase from this one, and returns how many tiles that took. */
  step(phase: number): number;
}

export const programFor: (rule: Rule) => WebAssembly.Module = kernelCache((rule) => `
  (import "host" "memory" (memory 1))
  (import "host" "addNeighbour" (func $addNeighbour (param i32 i32) (result i32)))
  ${WAKING}
  ${stepTile(rule)}`);

/** The local with the address of the current cells of the tile, or of one beside it. */
const block = (dx: number, dy: number): string => `block${dx + 1}${dy + 1}`;

function stepTile(rule: Rule): string {
  const { locals, code } = stepVectors(rule, cells, write);
  const locate = (dx: number, dy: number, tile: string) =>
    `(local.set $${block(dx, dy)} ${address(tile, get("from"))})`;
  return `
    (func $stepTile (param $tile i32) (param $phase i32)
      ${ints("at", "from", "to", "mask", "top", block(0, 0))}
      ${ints(...DIRECTIONS.map(({ dx, dy }) => block(dx, dy)))}
      (local $old v128) (local $change v128) (local $all v128) ${locals}
      (local.set $at ${address(get("tile"))})
      (local.set $from (i32.mul ${get("phase")} ${int(BLOCK)}))
      (local.set $to ${address(get("tile"), `(i32.xor ${get("from")} ${int(BLOCK)})`)})
      (local.set $mask ${address(load("at", MASK))})
      ${locate(0, 0, get("tile"))}
      ${DIRECTIONS.map(({ dx, dy }, i) => locate(dx, dy, load("at", LINKS + i))).join("")}
      ${code}
      (call $wakeAround ${get("tile")} (i32.xor ${get("phase")} ${int(1)})
        ${get("top")} (i32x4.extract_lane 3 ${get("change")}) ${get("all")}))`;
}

/** Vector i of the tile that is `dx` to the right. Those at -1 and 8 take a row from the next. */
function rows(i: number, dx: number): string {
  if (i < 0) return lanesFrom(3, loadVector(block(dx, -1), 7), loadVector(block(dx, 0), 7));
  if (i > 7) return lanesFrom(1, loadVector(block(dx, 0), 0), loadVector(block(dx, 1), 0));
  return loadVector(block(dx, 0), i);
}

function cells(i: number, dx: number, share: (expression: string) => string): string {
  const middle = share(rows(i, 0));
  if (dx === 0) return middle;
  const [own, other] = dx < 0 ? ["shl", "shr_u"] : ["shr_u", "shl"];
  return `(v128.or (i32x4.${own} ${middle} ${int(1)}) (i32x4.${other} ${rows(i, dx)} ${int(31)}))`;
}

/** Overwrites the cells of vector i that are on the grid, and notes which of them that changed. */
function write(i: number, next: string): string {
  return `
    (local.set $old ${loadVector("to", i)})
    (local.set $change (v128.and (v128.xor ${next} ${get("old")}) ${loadVector("mask", i)}))
    ${storeVector("to", i, `(v128.xor ${get("old")} ${get("change")})`)}
    (local.set $all (v128.or ${get("all")} ${get("change")}))
    ${i === 0 ? `(local.set $top (i32x4.extract_lane 0 ${get("change")}))` : ""}`;
}

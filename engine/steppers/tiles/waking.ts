/** The WebAssembly that keeps the lists of the tiles that are awake. */
import type { Point } from "../../cells/geometry.ts";
import { VECTORS } from "../kernel.ts";
import { address, get, int, ints, load, loadVector, splat, store, storeVector } from "../wat.ts";
import { BLOCK, CHANGED, DIRECTIONS, END, LINKS, NEXT, VOID } from "./layout.ts";

/** Empties a phase's list, and calls `$stepTile` for each tile on it. */
const STEP = `
  (func (export "step") (param $phase i32) (result i32) ${ints("tile", "entry", "count")}
    (local.set $entry ${address(int(VOID), get("phase"))})
    (local.set $tile ${load("entry", NEXT)})
    ${store("entry", NEXT, int(END))}
    (loop $tiles
      (if (i32.ne ${get("tile")} ${int(END)}) (then
        (call $stepTile ${get("tile")} ${get("phase")})
        (local.set $entry ${address(get("tile"), get("phase"))})
        (local.set $tile ${load("entry", NEXT)})
        ${store("entry", NEXT, int(0))}
        (local.set $count (i32.add ${get("count")} ${int(1)}))
        (br $tiles))))
    ${get("count")})`;

const VECTORS_OF_TILE = VECTORS.map((i) => loadVector("at", i));

/** Copies phase 0 to phase 1, and counts every live cell as a change. */
const PRIME = `
  (func (export "prime") (param $tile i32) ${ints("at")}
    (local.set $at ${address(get("tile"))})
    ${VECTORS_OF_TILE.map((vector, i) => storeVector("at", BLOCK / 4 + i, vector)).join("")}
    (call $wakeAround ${get("tile")} ${int(0)} ${load("at", 0)} ${load("at", BLOCK - 1)}
      ${VECTORS_OF_TILE.reduce((a, b) => `(v128.or ${a} ${b})`)}))`;

/** For a tile that has been changed from outside: wakes it and all its neighbours. */
const WAKE_ALL = `
  (func (export "wake") (param $tile i32) (param $phase i32)
    (call $wakeAround ${get("tile")} ${get("phase")} ${int(-1)} ${int(-1)} ${splat("i32x4", -1)}))`;

/** Whether the changes touch a neighbour. */
function touches(dx: number, dy: number): string {
  if (dy) return `(i32.and ${get(dy < 0 ? "top" : "bottom")} ${int([1, -1, 1 << 31][dx + 1])})`;
  return `(i32x4.bitmask (i32x4.shl ${get("all")} ${int(dx < 0 ? 31 : 0)}))`;
}

/** Puts `$other` first on the list unless it is on it, without a branch to mispredict. */
const WAKE = `
  (local.set $entry ${address(get("other"), get("phase"))})
  (local.set $next ${load("entry", NEXT)})
  ${store("entry", NEXT, `(select ${get("next")} ${get("first")} ${get("next")})`)}
  (local.set $first (select ${get("first")} ${get("other")} ${get("next")}))`;

/**
 * Changes seldom touch a corner, so an `if` is cheap there. Whether they touch a side is hard for
 * the CPU to predict, so that takes no `if`: an untouched side wakes the tile itself again.
 */
function wakeNeighbour([dx, dy]: Point, index: number): string {
  const link = load("at", LINKS + index);
  const wake = (tile: string) => `
    (local.set $other ${tile})
    (if (i32.eq ${get("other")} ${int(VOID)}) (then
      (local.set $other (call $addNeighbour ${get("tile")} ${int(index)}))))
    ${WAKE}`;
  return dx && dy
    ? `(if ${touches(dx, dy)} (then ${wake(link)}))`
    : wake(`(select ${link} ${get("tile")} ${touches(dx, dy)})`);
}

/** Wakes a tile and its neighbours, given the changes in its top row, bottom row and all rows. */
const WAKE_AROUND = `
  (func $wakeAround (param $tile i32) (param $phase i32)
    (param $top i32) (param $bottom i32) (param $all v128)
    ${ints("at", "list", "first", "other", "entry", "next")}
    (local.set $at ${address(get("tile"))})
    ${store("at", CHANGED, `(v128.any_true ${get("all")})`)}
    (if (v128.any_true ${get("all")}) (then
      (local.set $list ${address(int(VOID), get("phase"))})
      (local.set $first ${load("list", NEXT)})
      (local.set $other ${get("tile")})
      ${WAKE}
      ${DIRECTIONS.map(wakeNeighbour).join("")}
      ${store("list", NEXT, get("first"))})))`;

export const WAKING: string = STEP + PRIME + WAKE_ALL + WAKE_AROUND;

/** The WebAssembly module that steps tiles under one law. */
import { type BlockLaw, stateDigitsOf } from "../../rules/law.ts";
import { kernelCache, lanesFrom, stepVectors, VECTORS } from "../kernel.ts";
import { add, address, func, get, grow, int, ints } from "../wat.ts";
import { load, loadVector, storeVector, vectors } from "../wat.ts";
import { BLOCK, DIRECTIONS, FIRST_TILE, LINKS, MASK, planesOf, recordOf } from "./layout.ts";
import { WAKING } from "./waking.ts";

export interface Program {
  /** Readies a tile whose cells have just been written in phase 0, and wakes it. */
  prime(tile: number): void;
  /** Wakes a tile and its neighbours, for the step from this phase. */
  wake(tile: number, phase: number): void;
  /** Computes the other phase from this one, and returns how many tiles that took. */
  step(phase: number): number;
  /** The cells of a phase, dying ones included, in all the tiles before the word `end`. */
  count(phase: number, end: number): number;
}

export const programFor: (law: BlockLaw) => WebAssembly.Module = kernelCache((law) => `
  (import "host" "memory" (memory 1))
  (import "host" "addNeighbour" (func $addNeighbour (param i32 i32) (result i32)))
  ${WAKING}
  ${stepTile(law)}
  ${count(law)}`);

/** A freed tile is all zeros, so it can be counted along with the others. */
function count(law: BlockLaw): string {
  const digits = stateDigitsOf(law);
  const bitsOfBytes = (i: number) => {
    const cells = planesOf(digits).map((plane) => loadVector("at", plane / 4 + i))
      .reduce((a, b) => `(v128.or ${a} ${b})`);
    return `(i8x16.popcnt (v128.and ${cells} ${loadVector("mask", i)}))`;
  };
  const ofTile = VECTORS.map(bitsOfBytes).reduce((a, b) => `(i8x16.add ${a} ${b})`);
  const lanes = [0, 1, 2, 3].map((lane) => `(i32x4.extract_lane ${lane} ${get("Sum")})`);
  const body = `
    (local.set $tile ${int(FIRST_TILE)})
    (loop $tiles
      (if (i32.lt_s ${get("tile")} ${get("end")}) (then
        (local.set $at ${address(get("tile"))})
        (local.set $mask ${address(load("at", MASK))})
        ${grow("at", `(i32.mul ${get("phase")} ${int(4 * BLOCK)})`)}
        ${
    add("Sum", "i32x4", `(i32x4.extadd_pairwise_i16x8_u (i16x8.extadd_pairwise_i8x16_u ${ofTile}))`)
  }
        ${grow("tile", int(recordOf(digits)))}
        (br $tiles))))
    ${lanes.reduce((a, b) => `(i32.add ${a} ${b})`)}`;
  return func("count", "phase end", body, 1);
}

/** The local with the address of the current cells of the tile, or of one beside it. */
const block = (dx: number, dy: number): string => `block${dx + 1}${dy + 1}`;

function stepTile(law: BlockLaw): string {
  const { locals, code } = stepVectors(law, cells, (i, lives) => writeVector(law, i, lives));
  const locate = (dx: number, dy: number, tile: string) =>
    `(local.set $${block(dx, dy)} ${address(tile, get("from"))})`;
  return `
    (func $stepTile (param $tile i32) (param $phase i32)
      ${ints("at", "from", "to", "mask", "top", block(0, 0))}
      ${ints(...DIRECTIONS.map(([dx, dy]) => block(dx, dy)))}
      ${vectors("old", "flips", "change", "all", "dying", "carry", "last")} ${locals}
      (local.set $at ${address(get("tile"))})
      (local.set $from (i32.mul ${get("phase")} ${int(BLOCK)}))
      (local.set $to ${address(get("tile"), `(i32.xor ${get("from")} ${int(BLOCK)})`)})
      (local.set $mask ${address(load("at", MASK))})
      ${locate(0, 0, get("tile"))}
      ${DIRECTIONS.map(([dx, dy], i) => locate(dx, dy, load("at", LINKS + i))).join("")}
      ${code}
      (call $wakeAround ${get("tile")} (i32.xor ${get("phase")} ${int(1)})
        ${get("top")} (i32x4.extract_lane 3 ${get("change")}) ${get("all")}))`;
}

/** Vector i of the tile `dx` to the right. Vectors -1 and 8 borrow a row from above and below. */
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

/** Writes the next generation of vector i, and notes which of its cells that changed. */
function writeVector(law: BlockLaw, i: number, lives: string): string {
  return `
    ${law.states > 2 ? writeWithDying(law, i, lives) : write(0, i, lives)}
    (local.set $all (v128.or ${get("all")} ${get("change")}))
    ${i === 0 ? `(local.set $top (i32x4.extract_lane 0 ${get("change")}))` : ""}`;
}

/**
 * Dying cells, and those that fail to survive, go up a state until dead. None is born meanwhile.
 */
function writeWithDying(law: BlockLaw, i: number, lives: string): string {
  const planes = planesOf(stateDigitsOf(law));
  const [live, ...digits] = planes.map((plane) => loadVector(block(0, 0), plane / 4 + i));
  // No state is higher than the last, so no other has a 1 in all the digits where the last has.
  const onesOfLast = digits.filter((_, digit) => law.states - 2 >> digit & 1);
  const count = (digit: string, place: number) => `
    ${
    write(planes[place + 1], i, `(v128.andnot (v128.xor ${digit} ${get("carry")}) ${get("last")})`)
  }
    (local.set $carry (v128.and ${get("carry")} ${digit}))`;
  return `
    (local.set $dying ${digits.reduce((a, b) => `(v128.or ${a} ${b})`)})
    (local.set $last ${onesOfLast.reduce((a, b) => `(v128.and ${a} ${b})`)})
    (local.set $carry (v128.or ${get("dying")} (v128.andnot ${live} ${lives})))
    ${write(0, i, `(v128.andnot ${lives} ${get("dying")})`)}
    ${digits.map(count).join("")}`;
}

/** Overwrites the cells of a plane's vector i that are on the grid. Plane 0 comes first. */
function write(plane: number, i: number, next: string): string {
  return `
    (local.set $old ${loadVector("to", plane / 4 + i)})
    (local.set $flips (v128.and (v128.xor ${next} ${get("old")}) ${loadVector("mask", i)}))
    ${storeVector("to", plane / 4 + i, `(v128.xor ${get("old")} ${get("flips")})`)}
    (local.set $change ${plane ? `(v128.or ${get("change")} ${get("flips")})` : get("flips")})`;
}

/** The WebAssembly module that steps tiles under one law. */
import type { BlockLaw, MarkedLaw } from "../../rules/law.ts";
import type { Share } from "../circuits/write.ts";
import { functionsOf, kernelCache, stepVectors, VECTORS } from "../kernel.ts";
import { add, address, func, get, grow, int, ints } from "../wat.ts";
import { load, loadVector, storeVector, vectors } from "../wat.ts";
import { block, cellsAt, loadPlane } from "./blocks.ts";
import { dyingStep } from "./dying.ts";
import { BLOCK, DIRECTIONS, FIRST_TILE, LINKS, MASK } from "./layout.ts";
import { recordOf, startOfPlane, startsOfPlanes } from "./layout.ts";
import { markedStep } from "./marks.ts";
import type { Planes } from "./planes.ts";
import { WAKING } from "./waking.ts";

type TileLaw = BlockLaw | MarkedLaw;

export interface Program {
  /** Readies a tile whose cells have just been written in phase 0, and wakes it. */
  prime(tile: number): void;
  /** Wakes a tile and its neighbours, for the step from this phase. */
  wake(tile: number, phase: number): void;
  /** Computes the other phase from this one, and returns how many tiles that took. */
  step(phase: number): number;
  /** The cells of a phase, in any state, in all the tiles before the word `end`. */
  count(phase: number, end: number): number;
}

const compiled = kernelCache(({ law, planes }: { name: string; law: TileLaw; planes: Planes }) => `
  (import "host" "memory" (memory 1))
  (import "host" "addNeighbour" (func $addNeighbour (param i32 i32) (result i32)))
  ${WAKING}
  ${functionsOf(law)}
  ${stepTile(law, planes)}
  ${count(planes)}`);

export function programFor(law: TileLaw, planes: Planes): WebAssembly.Module {
  return compiled({ name: `${law.name} in ${planes.count} planes`, law, planes });
}

/** A freed tile is all zeros, so it can be counted along with the others. */
function count(planes: Planes): string {
  const bitsOfBytes = (i: number) => {
    const cells = startsOfPlanes(planes.shown).map((start) => loadVector("at", start / 4 + i))
      .reduce((a, b) => `(v128.or ${a} ${b})`);
    return `(i8x16.popcnt (v128.and ${cells} ${loadVector("mask", i)}))`;
  };
  const ofTile = VECTORS.map(bitsOfBytes).reduce((a, b) => `(i8x16.add ${a} ${b})`);
  const inFourLanes = `(i32x4.extadd_pairwise_i16x8_u (i16x8.extadd_pairwise_i8x16_u ${ofTile}))`;
  const lanes = [0, 1, 2, 3].map((lane) => `(i32x4.extract_lane ${lane} ${get("Sum")})`);
  const body = `
    (local.set $tile ${int(FIRST_TILE)})
    (loop $tiles
      (if (i32.lt_s ${get("tile")} ${get("end")}) (then
        (local.set $at ${address(get("tile"))})
        (local.set $mask ${address(load("at", MASK))})
        ${grow("at", `(i32.mul ${get("phase")} ${int(4 * BLOCK)})`)}
        ${add("Sum", "i32x4", inFourLanes)}
        ${grow("tile", int(recordOf(planes.count)))}
        (br $tiles))))
    ${lanes.reduce((a, b) => `(i32.add ${a} ${b})`)}`;
  return func("count", "phase end", body, 1);
}

function stepTile(law: TileLaw, { marks }: Planes): string {
  const stepPlanes = marks ? markedStep(marks, law.neighbourhood) : dyingStep(law);
  const cells = (i: number, dx: number, share: Share) => cellsAt(loadPlane(0), i, dx, share);
  const use = (i: number, lives: string, share: Share) =>
    writeVector(i, stepPlanes(i, lives, share));
  const { locals, code } = stepVectors(law, cells, use);
  const locate = (dx: number, dy: number, tile: string) =>
    `(local.set $${block(dx, dy)} ${address(tile, get("from"))})`;
  return `
    (func $stepTile (param $tile i32) (param $phase i32)
      ${ints("at", "from", "to", "mask", "top", block(0, 0))}
      ${ints(...DIRECTIONS.map(([dx, dy]) => block(dx, dy)))}
      ${vectors("old", "flips", "change", "all")} ${locals}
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

/** Writes the next value of each plane's vector i, and notes which of its cells that changed. */
function writeVector(i: number, planes: string[]): string {
  return `
    ${planes.map((next, plane) => write(plane, i, next)).join("")}
    (local.set $all (v128.or ${get("all")} ${get("change")}))
    ${i === 0 ? `(local.set $top (i32x4.extract_lane 0 ${get("change")}))` : ""}`;
}

/** Overwrites the cells of a plane's vector i that are on the grid. Plane 0 comes first. */
function write(plane: number, i: number, next: string): string {
  const vector = startOfPlane(plane) / 4 + i;
  return `
    (local.set $old ${loadVector("to", vector)})
    (local.set $flips (v128.and (v128.xor ${next} ${get("old")}) ${loadVector("mask", i)}))
    ${storeVector("to", vector, `(v128.xor ${get("old")} ${get("flips")})`)}
    (local.set $change ${plane ? `(v128.or ${get("change")} ${get("flips")})` : get("flips")})`;
}

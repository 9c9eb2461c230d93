/**
 * Writes the WebAssembly that steps a rectangle of cells under a Larger than Life rule.
 *
 * Cells are bytes, in rows of `$stride`, with a margin of the rule's range. Their running sums have
 * the same layout. A sum runs on from one row into the next, and may overflow: neither matters,
 * since only differences of sums are used.
 */
import type { Point } from "../../cells/geometry.ts";
import type { Counts, RangeLaw } from "../../rules/law.ts";
import { add, bytes, func, get, grow, int, loop, plus, splat } from "../wat.ts";
import type { Counting } from "./taps.ts";

/** All addresses are in bytes. */
export interface Program {
  /** Copies a rectangle of bytes. */
  copy(
    to: number,
    toStride: number,
    from: number,
    stride: number,
    width: number,
    height: number,
  ): void;
  /** Sums so many cells, a multiple of 16. */
  sum(sums: number, cells: number, stride: number, length: number): void;
  /**
   * Writes the next generation in rows of `width` rounded up to 16. `sums` and `cells` are those of
   * its first cell. Gives the left, top, right and bottom of the cells that are not empty.
   */
  step(
    next: number,
    sums: number,
    cells: number,
    stride: number,
    width: number,
    height: number,
  ): number[];
}

export function writeProgram(law: RangeLaw, counting: Counting): string {
  const copyRow = `(memory.copy ${get("to")} ${get("from")} ${get("width")})
    ${grow("to", get("toStride"))} ${grow("from", get("stride"))}`;
  return `(module (import "thread" "memory" (memory 1))
    ${func("copy", "to toStride from stride width height", loop("y", 1, "height", copyRow))}
    ${func("sum", "sums cells stride length", writeSum(law, counting))}
    ${func("step", "next sums cells stride width height", writeStep(law, counting), 4)})`;
}

/** The type of a vector of sums, and a number for each of the vectors that 16 cells take. */
function vectorsOf({ sumBytes }: Counting): { type: string; parts: number[] } {
  return sumBytes === 2 ? { type: "i16x8", parts: [0, 1] } : { type: "i32x4", parts: [0, 1, 2, 3] };
}

/** The distance in bytes between the sums of two cells. */
function distance([dx, dy]: Point, { sumBytes }: Counting): string {
  return `(i32.add ${int(sumBytes * dx)} (i32.mul ${int(sumBytes * dy)} ${get("stride")}))`;
}

function writeSum({ stateWeights }: RangeLaw, counting: Counting): string {
  const { edges, sumBytes } = counting;
  const { type, parts } = vectorsOf(counting);
  const weights = Array.from({ length: Math.ceil(stateWeights.length / 16) }, (_, block) => {
    const states = `(i8x16.sub (v128.load ${plus("cells", get("i"))}) ${
      splat("i8x16", 16 * block)
    })`;
    return `(i8x16.swizzle ${bytes((i) => stateWeights[16 * block + i] ?? 0)} ${states})`;
  }).reduce((a, b) => `(v128.or ${a} ${b})`);
  const half = (index: number) => index & 1 ? "high" : "low";
  const widened = (part: number) =>
    sumBytes === 2
      ? `(i16x8.extend_${half(part)}_i8x16_u ${get("Weights")})`
      : `(i32x4.extend_${half(part)}_i16x8_u (i16x8.extend_${half(part >> 1)}_i8x16_u ${
        get("Weights")
      }))`;

  // Sums along the rows stay in registers. The first of the others is added in the same pass.
  const along = edges.filter(([, dy]) => dy === 0);
  const [first, ...others] = edges.filter(([, dy]) => dy > 0);
  const earlier = `(v128.load (i32.sub ${get("at")} ${get("back")}))`;
  const store = (sums: string) => `(v128.store ${get("at")} ${sums}) ${grow("at", int(16))}`;
  const pass = (edge: Point, cells: number, body: string) => `
    (local.set $at ${get("sums")}) (local.set $back ${distance(edge, counting)})
    ${loop("i", cells, "length", body)}`;
  const sixteenCells = parts.map((part) => `
    (local.set $Sums ${widened(part)})
    ${along.map(([dx], i) => sumAlongRow(type, dx * sumBytes, `Carry${i}`)).join("")}
    ${store(first ? `(${type}.add ${get("Sums")} ${earlier})` : get("Sums"))}`).join("");
  const again = store(`(${type}.add (v128.load ${get("at")}) ${earlier})`);
  return pass(first ?? [0, 0], 16, `(local.set $Weights ${weights}) ${sixteenCells}`) +
    others.map((edge) => pass(edge, 16 / sumBytes, again)).join("");
}

/** Adds to each number in `$Sums` all those that lie a multiple of `step` bytes before it. */
function sumAlongRow(type: string, step: number, carry: string): string {
  const shuffle = (byteAt: (i: number) => number, low: string) =>
    `(i8x16.shuffle ${Array.from({ length: 16 }, (_, i) => byteAt(i)).join(" ")} ${low} ${
      get("Sums")
    })`;
  const shifts = [2, 4, 8].filter((shift) => shift >= step)
    .map((shift) => add("Sums", type, shuffle((i) => 16 - shift + i, splat("i8x16", 0))));
  return `${shifts.join("")} ${add("Sums", type, get(carry))}
    (local.set $${carry} ${shuffle((i) => 16 - step + i % step, get("Sums"))})`;
}

function writeStep({ births, survivals, states }: RangeLaw, counting: Counting): string {
  const { taps, sumBytes } = counting;
  const { type, parts } = vectorsOf(counting);
  const count = (part: number) =>
    taps.map(({ weight }, i) => {
      const sums = `(v128.load offset=${16 * part} ${plus("at", get(`tap${i}`))})`;
      return Math.abs(weight) === 1
        ? `${sums} (${type}.${weight > 0 ? "add" : "sub"})`
        : `(${type}.mul ${sums} ${splat(type, weight)}) (${type}.add)`;
    }).join("\n");
  const isState = (state: number) => `(i8x16.eq ${get("States")} ${splat("i8x16", state)})`;
  const one = splat("i8x16", 1);
  const faded = `(v128.andnot (i8x16.add ${get("States")} ${one})
    (v128.or ${isState(0)} ${isState(states - 1)}))`;
  const lives = `(v128.or (v128.and ${isState(0)} ${isAmong(births, counting)})
    (v128.and ${isState(1)} ${isAmong(survivals, counting)}))`;
  const sixteenCells = `
    (local.set $at ${plus("sums", `(i32.mul ${get("x")} ${int(sumBytes)})`)})
    ${parts.map((part) => `${splat(type, 0)} ${count(part)} (local.set $Counts${part})`).join("")}
    (local.set $States (v128.load ${plus("cells", get("x"))}))
    (local.set $States ${
    states > 2 ? `(v128.bitselect ${one} ${faded} ${lives})` : `(v128.and ${one} ${lives})`
  })
    (v128.store ${get("next")} ${get("States")}) ${grow("next", int(16))}
    (if (v128.any_true ${get("States")}) (then ${widenBounds(isState(0))}))`;
  const row = `${loop("x", 16, "width", sixteenCells)}
    ${grow("sums", distance([0, 1], counting))} ${grow("cells", get("stride"))}`;
  return `${taps.map(({ at }, i) => `(local.set $tap${i} ${distance(at, counting)})`).join("")}
    (local.set $left ${get("width")}) (local.set $top ${get("height")}) (local.set $right ${
    int(-1)
  })
    ${loop("y", 1, "height", row)}
    ${["left", "top", "right", "bottom"].map(get).join("")}`;
}

/** Takes in those of the sixteen cells at `$x` that lie within the width and are not `empty`. */
function widenBounds(empty: string): string {
  const keep = (name: string, compare: string, value: string) =>
    `(local.set $${name} (select ${value} ${get(name)} (i32.${compare}_s ${value} ${get(name)})))`;
  const within = `(i32.sub (i32.shl ${int(1)} ${get("rest")}) ${int(1)})`;
  return `
    (local.set $rest (i32.sub ${get("width")} ${get("x")})) ${keep("rest", "lt", int(16))}
    (local.set $occupied (i32.and ${within} (i32.xor (i8x16.bitmask ${empty}) ${int(-1)})))
    (if ${get("occupied")} (then
      ${keep("left", "lt", plus("x", `(i32.ctz ${get("occupied")})`))}
      ${keep("right", "gt", plus("x", `(i32.sub ${int(31)} (i32.clz ${get("occupied")}))`))}
      ${keep("top", "lt", get("y"))} (local.set $bottom ${get("y")})))`;
}

/** For sixteen cells, a byte of ones for each whose count is one of these. */
function isAmong(counts: Counts, counting: Counting): string {
  const { type, parts } = vectorsOf(counting);
  const [a, b, c, d] = parts.map((part) =>
    counts.map(([first, last]) =>
      `(${type}.le_u (${type}.sub ${get(`Counts${part}`)} ${splat(type, first)})
        ${splat(type, last - first)})`
    ).reduce((any, one) => `(v128.or ${any} ${one})`, splat(type, 0))
  );
  return counting.sumBytes === 2
    ? `(i8x16.narrow_i16x8_s ${a} ${b})`
    : `(i8x16.narrow_i16x8_s (i16x8.narrow_i32x4_s ${a} ${b}) (i16x8.narrow_i32x4_s ${c} ${d}))`;
}

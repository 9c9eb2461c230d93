import { Builder } from "../cells/builder.ts";
import { crop, difference, union } from "../cells/combine.ts";
import { type Box, type Point } from "../cells/geometry.ts";
import { hasHigherStates, statedRunsOf } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { mistake } from "./mistake.ts";

/** How one pair of opposite sides is joined. */
export interface Seam {
  readonly twisted: boolean;
  readonly shift: number;
}

/** How the plane ends. As in Golly, a width or height of 0 leaves that direction unbounded. */
export interface Topology {
  /** Plane, torus, Klein bottle, cross-surface or sphere. */
  readonly kind: "P" | "T" | "K" | "C" | "S";
  readonly width: number;
  readonly height: number;
  /** The seam of the top and the bottom, and that of the left and the right. */
  readonly seams: readonly [Seam, Seam];
}

const STRAIGHT: Seam = { twisted: false, shift: 0 };

export const UNBOUNDED: Topology = { kind: "P", width: 0, height: 0, seams: [STRAIGHT, STRAIGHT] };
export const MAX_GRID_SIDE = 2_000_000_000;
/** Cells are carried across a seam one by one, on the serving thread. */
const MAX_FOLDED = 100_000;

/** For each kind, what may follow its letter, and an example for the refusal. */
const SUFFIXES: Record<string, [RegExp, string]> = {
  P: [/^\d+(,\d+)?/, ":P75,50"],
  T: [/^\d+([-+]\d+(,\d+)?|,\d+([-+]\d+)?)?/, ":T75,50, or with one shift :T75+5,50"],
  K: [/^\d+(\*([-+]\d+)?(,\d+)?|,\d+(\*([-+]\d+)?)?)?/, ":K75*,50, with a * on one side"],
  C: [/^\d+(,\d+)?/, ":C75,50"],
  S: [/^\d+/, ":S50"],
};

export function isBounded({ width, height }: Topology): boolean {
  return width > 0 || height > 0;
}

/** Reads a rule from `at`, which is just after its colon. */
export function parseTopology(rule: string, at: number): Topology {
  const kind = rule[at].toUpperCase() as Topology["kind"];
  const text = rule.slice(at + 1);
  if (!SUFFIXES[kind]) throw mistake(rule, at, "a topology starts with P, T, K, C or S");
  const [form, example] = SUFFIXES[kind];
  const { length } = form.exec(text)?.[0] ?? "";
  if (length === 0 || length < text.length) {
    throw mistake(rule, at + 1 + length, `this topology is written as ${example}`);
  }
  const sides = text.split(",");
  const [width, height = width] = sides.map((side) => parseInt(side));
  const seams = [width, height].map((size, i): Seam => {
    const side = sides[i] ?? "";
    const shift = Number(/[-+]\d+/.exec(side) ?? 0) % size || 0;
    if (kind === "T") return { twisted: false, shift };
    const twisted = kind === "C" || side.includes("*") ||
      kind === "K" && i === 1 && !text.includes("*");
    // On a twisted seam, any shift is as good as 1 if the side is even, and as 0 if it is odd.
    return { twisted, shift: +(shift !== 0 && size % 2 === 0) };
  }) as [Seam, Seam];
  if (Math.max(width, height) > MAX_GRID_SIDE) {
    throw mistake(rule, at + 1, `edges can be at most ${digits(MAX_GRID_SIDE)} cells apart`);
  }
  if (!(width && height) && !/^[PT][\d,]*$/.test(kind + text)) {
    const cause = "only walls and a torus without a shift can have a side of 0";
    throw mistake(rule, at + 1 + (width ? sides[0].length + 1 : 0), cause);
  }
  return width || height ? { kind, width, height, seams } : UNBOUNDED;
}

export function spellTopology(topology: Topology): string {
  const { kind, width, height, seams } = topology;
  if (!isBounded(topology)) return "";
  const sides = [width, height].map((size, i) => {
    const { twisted, shift } = seams[i];
    return `${size}${twisted && kind === "K" ? "*" : ""}${shift > 0 ? "+" : ""}${shift || ""}`;
  });
  return `:${kind}${kind === "S" ? width : sides.join()}`;
}

/** The cells that a topology has, centred on 0,0 as Golly centres them. */
export function gridOf({ width, height }: Pick<Topology, "width" | "height">): Box {
  const first = (size: number) => size ? 0 - Math.floor(size / 2) : -Infinity;
  const last = (size: number) => size ? Math.ceil(size / 2) - 1 : Infinity;
  return { left: first(width), top: first(height), right: last(width), bottom: last(height) };
}

/** The cell of the grid that is seen at x,y, which may be beyond an edge. Null behind a wall. */
export function cellBehind(
  { kind, width, height, seams }: Topology,
  x: number,
  y: number,
): Point | null {
  const left = Math.floor(width / 2);
  const top = Math.floor(height / 2);
  let u = x + left;
  let v = y + top;
  const across = width && Math.floor(u / width);
  const down = height && Math.floor(v / height);
  if (!across && !down) return [x, y];
  if (kind === "P") return null;
  const wrap = (at: number, size: number) => size ? (at % size + size) % size : at;
  if (kind === "S") {
    // The top joins the left and the bottom joins the right. A corner lies beside itself.
    const mirror = (at: number, laps: number) => wrap(laps % 2 ? -1 - at : at, width);
    [u, v] = [mirror(u, across), mirror(v, down)];
    if (!across || !down) [u, v] = [v, u];
  } else {
    const along = (at: number, laps: number, { twisted, shift }: Seam) =>
      !twisted ? at + laps * shift : laps % 2 ? -1 - at - shift : at;
    [u, v] = [wrap(along(u, down, seams[0]), width), wrap(along(v, across, seams[1]), height)];
  }
  return [u - left, v - top];
}

/** Carries the cells beyond a seam across it, and drops those behind a wall. */
export function fold(universe: Universe, topology: Topology): Universe {
  const inside = crop(universe, gridOf(topology));
  if (topology.kind === "P" || inside === universe) return inside;
  const beyond = difference(universe, inside);
  if (beyond.population > MAX_FOLDED) {
    throw new TooLarge(`At most ${digits(MAX_FOLDED)} cells at once can reach across the edge.`);
  }
  // Two cells can land in one place. The first wins, or their states would mix into a third.
  const builder = new Builder();
  const taken = hasHigherStates(beyond) ? new Set<string>() : null;
  for (const [x, y, length, state] of statedRunsOf(beyond)) {
    for (let i = 0; i < length; i++) {
      const cell = cellBehind(topology, x + i, y)!;
      if (!taken?.has(`${cell}`)) builder.add(...cell, 1, state);
      taken?.add(`${cell}`);
    }
  }
  return union(builder.finish(), inside);
}

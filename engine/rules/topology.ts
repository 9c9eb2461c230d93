import { crop, difference, union } from "../cells/combine.ts";
import { type Box, EVERYWHERE } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { quote, Refusal } from "../refusal.ts";
import { digits } from "../numbers.ts";

/** How the plane ends. As in Golly, a width or height of 0 leaves that direction unbounded. */
export interface Topology {
  readonly wraps: boolean;
  readonly width: number;
  readonly height: number;
}

export const UNBOUNDED: Topology = { wraps: false, width: 0, height: 0 };
export const MAX_GRID_SIDE = 2_000_000_000;

const OTHER_TOPOLOGIES: Record<string, string> = {
  K: "a Klein bottle",
  C: "a cross-surface",
  S: "a sphere",
  T: "a shifted or twisted torus",
};

export function isBounded({ width, height }: Topology): boolean {
  return width > 0 || height > 0;
}

/** Reads what follows the colon of a rule: `T75,50`, `P75,50`, or `T75` for `T75,75`. */
export function parseTopology(text: string): Topology {
  const [, kind, width, height] = /^([TP])(\d+)(?:,(\d+))?$/i.exec(text) ?? [];
  if (!kind) {
    const other = /^([KCS]\d|T.*[-+*])/i.test(text) && OTHER_TOPOLOGIES[text[0].toUpperCase()];
    throw new Refusal(
      `The topology ${quote(`:${text}`)} ${other ? `is ${other}, which is not` : "is not"} ` +
        "supported. Use :T75,50 for wrap-around edges or :P75,50 for walls.",
    );
  }
  const topology = {
    wraps: /t/i.test(kind),
    width: Number(width),
    height: Number(height ?? width),
  };
  if (Math.max(topology.width, topology.height) > MAX_GRID_SIDE) {
    throw new Refusal(`Edges can be at most ${digits(MAX_GRID_SIDE)} cells apart.`);
  }
  return isBounded(topology) ? topology : UNBOUNDED;
}

export function spellTopology(topology: Topology): string {
  return isBounded(topology)
    ? `:${topology.wraps ? "T" : "P"}${topology.width},${topology.height}`
    : "";
}

/** The cells that a topology has, centred on 0,0 as Golly centres them. */
export function gridOf({ width, height }: Topology): Box {
  const first = (size: number) => size ? 0 - Math.floor(size / 2) : -Infinity;
  const last = (size: number) => size ? Math.ceil(size / 2) - 1 : Infinity;
  return { left: first(width), top: first(height), right: last(width), bottom: last(height) };
}

/** Each side of a grid, with the direction that leads out through it. */
const SIDES = [["left", -1, 0], ["right", 1, 0], ["top", 0, -1], ["bottom", 0, 1]] as const;

/** Carries the cells beyond a wrapping border around, and drops those behind a wall. */
export function fold(universe: Universe, topology: Topology): Universe {
  const grid = gridOf(topology);
  if (!topology.wraps) return crop(universe, grid);
  for (const [side, dx, dy] of SIDES) {
    const lap = dx ? topology.width : topology.height, outwards = dx + dy;
    // The cells may be millions of laps out, so each round brings back the further half of those.
    for (let excess; (excess = outwards * (universe.bounds[side] - grid[side])) > 0;) {
      const distance = lap * Math.ceil(excess / lap / 2);
      const reach = grid[side] + outwards * (distance - lap);
      const near = crop(universe, { ...EVERYWHERE, [side]: reach });
      universe = union(near, translate(difference(universe, near), -dx * distance, -dy * distance));
    }
  }
  return universe;
}

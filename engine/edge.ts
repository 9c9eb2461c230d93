import type { Box, Point } from "./geometry.ts";
import { quote, Refusal } from "./refusal.ts";
import { digits } from "./words.ts";

/** The end of the plane. As in Golly, a width or height of 0 leaves that direction unbounded. */
export interface Edge {
  readonly wraps: boolean;
  readonly width: number;
  readonly height: number;
}

export const UNBOUNDED: Edge = { wraps: false, width: 0, height: 0 };
export const MAX_EDGE_SIZE = 2_000_000_000;

const OTHER_TOPOLOGIES: Record<string, string> = {
  K: "a Klein bottle",
  C: "a cross-surface",
  S: "a sphere",
  T: "a shifted or twisted torus",
};

export function isBounded({ width, height }: Edge): boolean {
  return width > 0 || height > 0;
}

/** Reads what follows the colon of a rule: `T75,50`, `P75,50`, or `T75` for a square. */
export function parseEdge(text: string): Edge {
  const [, kind, width, height] = /^([TP])(\d+)(?:,(\d+))?$/i.exec(text) ?? [];
  if (!kind) {
    const other = /^([KCS]\d|T.*[-+*])/i.test(text) && OTHER_TOPOLOGIES[text[0].toUpperCase()];
    throw new Refusal(
      `The topology ${quote(`:${text}`)} ${other ? `is ${other}, which is not` : "is not"} ` +
        "supported. Use :T75,50 for wrap-around edges or :P75,50 for walls.",
    );
  }
  const edge = { wraps: /t/i.test(kind), width: Number(width), height: Number(height ?? width) };
  if (Math.max(edge.width, edge.height) > MAX_EDGE_SIZE) {
    throw new Refusal(`Edges can be at most ${digits(MAX_EDGE_SIZE)} cells apart.`);
  }
  return isBounded(edge) ? edge : UNBOUNDED;
}

export function formatEdge(edge: Edge): string {
  return isBounded(edge) ? `:${edge.wraps ? "T" : "P"}${edge.width},${edge.height}` : "";
}

/** The cells inside the edge, centred on 0,0 as Golly centres them. */
export function gridOf({ width, height }: Edge): Box {
  const first = (size: number) => size ? 0 - Math.floor(size / 2) : -Infinity;
  const last = (size: number) => size ? Math.ceil(size / 2) - 1 : Infinity;
  return { left: first(width), top: first(height), right: last(width), bottom: last(height) };
}

/** Where a position ends up: carried around a wrapping edge, or null behind a wall. */
export function confine(x: number, y: number, grid: Box, wraps: boolean): Point | null {
  x = confineAlong(x, grid.left, grid.right, wraps);
  y = confineAlong(y, grid.top, grid.bottom, wraps);
  return Number.isNaN(x + y) ? null : [x, y];
}

/** The same for one coordinate, with NaN behind a wall. */
export function confineAlong(at: number, first: number, last: number, wraps: boolean): number {
  if (at >= first && at <= last) return at;
  const size = last - first + 1;
  return wraps ? first + ((at - first) % size + size) % size : NaN;
}

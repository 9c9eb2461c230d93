/** Which part of the plane the table shows. The table's `td`s are called squares here. */
import { type Box, boxAt, centreOf, encloses, type Point } from "../../cells/geometry.ts";
import type { Viewport } from "../../cells/raster.ts";
import { MAX_COORDINATE } from "../../limits.ts";
import { MAX_ZOOM, type Screen, squaresOn } from "./screen.ts";

export { MAX_ZOOM, type Screen };

/** The top-left cell, and the zoom, in halves: 0 at first, above 0 closer, below 0 further out. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const HOME: View = { x: 0, y: 0, zoom: 0 };
/** Far enough out to show the whole plane. */
export const MIN_ZOOM = -48;

/** A cell is too small to aim at with fewer CSS pixels than this. A click then zooms in. */
export const LEAST_PIXELS_TO_EDIT = 4;

export function isSameView(a: View, b: View): boolean {
  return a.x === b.x && a.y === b.y && a.zoom === b.zoom;
}

/** The whole table. Its last column and row may be partly out of sight. */
export function viewportOf({ x, y, zoom }: View, screen: Screen): Viewport {
  const { across, down, scale } = squaresOn(screen, zoom);
  const [columns, rows] = [Math.ceil(across), Math.ceil(down)];
  return { box: boxAt([x, y], columns * scale, rows * scale), columns, rows, scale };
}

/** The cells that are wholly in sight. */
export function boxInSight({ x, y, zoom }: View, screen: Screen): Box {
  const [width, height] = sizeOf(zoom, screen);
  return boxAt([x, y], Math.floor(width), Math.floor(height));
}

/** The device pixels along the side of a square. For a named screen, this is an estimate. */
export function pixelsPerSquare({ zoom }: View, screen: Screen): number {
  return squaresOn(screen, zoom).devicePixels;
}

export function isTooFarToEdit({ zoom }: View, screen: Screen): boolean {
  const { scale, cssPixels } = squaresOn(screen, zoom);
  return scale > 1 && cssPixels / scale < LEAST_PIXELS_TO_EDIT;
}

/** The cells across and down that are in sight at a zoom, with any part of a cell. */
function sizeOf(zoom: number, screen: Screen): Point {
  const { across, down, scale } = squaresOn(screen, zoom);
  return [across * scale, down * scale];
}

export function centreOfView(view: View, screen: Screen): Point {
  return centreOf(boxInSight(view, screen));
}

export function centredOn([x, y]: Point, zoom: number, screen: Screen): View {
  const [halfWidth, halfHeight] = centreOfView({ ...HOME, zoom }, screen);
  const clamp = (at: number) => Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, at));
  return { x: clamp(x) - halfWidth, y: clamp(y) - halfHeight, zoom };
}

/** Moves the view by whole squares. */
export function panned(view: View, screen: Screen, [columns, rows]: Point): View {
  const { scale } = viewportOf(view, screen);
  const [x, y] = centreOfView(view, screen);
  return centredOn([x + columns * scale, y + rows * scale], view.zoom, screen);
}

/**
 * Zooms by some steps around a cell, by default the middle one. The cell stays where it is on the
 * board, or comes to lie `at` some fractions of the board's width and height.
 */
export function zoomed(view: View, screen: Screen, steps: number, cell?: Point, at?: Point): View {
  const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, view.zoom + steps));
  const before = sizeOf(view.zoom, screen);
  const after = sizeOf(zoom, screen);
  const centre = centreOfView(view, screen);
  const fixed = cell ?? centre;
  const [x, y] = !cell && !at ? centre : [view.x, view.y].map((start, axis) => {
    const kept = Math.round((fixed[axis] - start) * after[axis] / before[axis]);
    const offset = at ? Math.floor(at[axis] * after[axis]) : kept;
    return fixed[axis] - offset + Math.floor(after[axis] / 2);
  });
  return centredOn([x, y], zoom, screen);
}

/** The closest view, up to a given zoom, that shows all of a box. */
export function fitted(box: Box, screen: Screen, closest = 0): View {
  for (let zoom = closest;; zoom -= 0.5) {
    const view = centredOn(centreOf(box), zoom, screen);
    if (zoom === MIN_ZOOM || encloses(boxInSight(view, screen), box)) return view;
  }
}

/** Which part of the plane the table shows. The table's `td`s are called squares here. */
import { type Box, boxAt, centreOf, heightOf, type Point, widthOf } from "../cells/geometry.ts";
import { MAX_COORDINATE } from "../limits.ts";
import { forEachCell, type Universe } from "../cells/universe.ts";

/** The top-left cell, and the zoom: 0 at first, above 0 closer, below 0 further out. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const HOME: View = { x: 0, y: 0, zoom: 0 };
export const MAX_ZOOM = 2;
/** Far enough out to show the whole plane. */
export const MIN_ZOOM = -24;

/** The squares that each kind of screen shows at zoom 0. */
export const SCREENS = {
  desktop: { columns: 75, rows: 50 },
  phone: { columns: 25, rows: 30 },
} as const;

export type Screen = keyof typeof SCREENS;

/** A view on a screen: the cells it covers, in squares of `scale` by `scale` cells. */
export interface Viewport {
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
}

export function viewportOf({ x, y, zoom }: View, screen: Screen): Viewport {
  // Squares halve in size once; beyond that they stay as they are and stand for more cells.
  const fifths = zoom < 0 ? 10 : [5, 2, 1][zoom];
  const scale = zoom < 0 ? 1 << -zoom - 1 : 1;
  const columns = SCREENS[screen].columns * fifths / 5, rows = SCREENS[screen].rows * fifths / 5;
  return { box: boxAt([x, y], columns * scale, rows * scale), columns, rows, scale };
}

export function centreOfView(view: View, screen: Screen): Point {
  return centreOf(viewportOf(view, screen).box);
}

export function centredOn([x, y]: Point, zoom: number, screen: Screen): View {
  const [halfWidth, halfHeight] = centreOfView({ ...HOME, zoom }, screen);
  const clamp = (at: number) => Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, at));
  return { x: clamp(x) - halfWidth, y: clamp(y) - halfHeight, zoom };
}

/** Moves the view by whole squares. */
export function panned(view: View, screen: Screen, columns: number, rows: number): View {
  const { box, scale } = viewportOf(view, screen), [x, y] = centreOf(box);
  return centredOn([x + columns * scale, y + rows * scale], view.zoom, screen);
}

/** Zooms by some steps. The anchor cell, by default the middle one, stays where it is on screen. */
export function zoomed(view: View, screen: Screen, steps: number, anchor?: Point): View {
  const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, view.zoom + steps));
  const before = viewportOf(view, screen).box, after = viewportOf({ ...view, zoom }, screen).box;
  const [x, y] = centreOf(before), [anchorX, anchorY] = anchor ?? [x, y];
  const keep = (at: number, fixed: number) =>
    Math.round(fixed + (at - fixed) * widthOf(after) / widthOf(before));
  return centredOn([keep(x, anchorX), keep(y, anchorY)], zoom, screen);
}

/** The closest view, up to zoom 0, that shows all of a box. */
export function fitted(box: Box, screen: Screen): View {
  for (let zoom = 0;; zoom--) {
    const shown = viewportOf({ ...HOME, zoom }, screen).box;
    const fits = widthOf(box) <= widthOf(shown) && heightOf(box) <= heightOf(shown);
    if (fits || zoom === MIN_ZOOM) return centredOn(centreOf(box), zoom, screen);
  }
}

/** A universe seen through a viewport. */
export interface Raster {
  /** A bit for each square, in reading order, set where the square holds a live cell. */
  readonly squares: Int32Array;
  readonly cellsInView: number;
}

export function rasterize(universe: Universe, { box, columns, rows, scale }: Viewport): Raster {
  const squares = new Int32Array(Math.ceil(columns * rows / 32)), shift = Math.log2(scale) | 0;
  let cellsInView = 0;
  forEachCell(universe, (x, y) => {
    const square = (y - box.top >> shift) * columns + (x - box.left >> shift);
    squares[square >> 5] |= 1 << square;
    cellsInView++;
  }, box);
  return { squares, cellsInView };
}

/** Which part of the plane the table shows. The table's `td`s are called squares here. */
import { type Box, boxAt, centreOf, encloses, type Point } from "../../cells/geometry.ts";
import type { Viewport } from "../../cells/raster.ts";
import { MAX_COORDINATE } from "../../limits.ts";

/** The top-left cell, and the zoom, in halves: 0 at first, above 0 closer, below 0 further out. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const HOME: View = { x: 0, y: 0, zoom: 0 };
export const MAX_ZOOM = 2;
/** Beyond this, a square stands for several cells. */
export const FURTHEST_TO_EDIT = -1;
/** Far enough out to show the whole plane. */
export const MIN_ZOOM = -48;

/** The squares that each kind of screen shows at zoom 0. The stylesheets choose one. */
export const SCREENS = {
  desktop: { columns: 75, rows: 50 },
  wide: { columns: 90, rows: 50 },
  tablet: { columns: 50, rows: 45 },
  phone: { columns: 25, rows: 30 },
  square: { columns: 25, rows: 25 },
  sideways: { columns: 40, rows: 25 },
} as const;

export type Screen = keyof typeof SCREENS;

/** How many times those squares the table has, from MAX_ZOOM outwards. */
const SPANS = [0.2, 0.28, 0.4, 0.6, 1, 1.4, 2];

/** An index of SPANS. The last two alternate for ever, with squares that stand for more cells. */
function levelOf(zoom: number): number {
  return 2 * (MAX_ZOOM - (zoom < 0 ? zoom % 1 || -1 : zoom));
}

export function isSameView(a: View, b: View): boolean {
  return a.x === b.x && a.y === b.y && a.zoom === b.zoom;
}

export function viewportOf({ x, y, zoom }: View, screen: Screen): Viewport {
  const scale = 2 ** Math.max(0, Math.ceil(FURTHEST_TO_EDIT - zoom));
  const span = SPANS[levelOf(zoom)];
  const columns = Math.round(SCREENS[screen].columns * span);
  const rows = Math.round(SCREENS[screen].rows * span);
  return { box: boxAt([x, y], columns * scale, rows * scale), columns, rows, scale };
}

/** The device pixels along the side of a square. For a named screen, this is an estimate. */
export function pixelsPerSquare({ zoom }: View, _screen: Screen): number {
  return [70, 50, 35, 23, 14, 12, 8][levelOf(zoom)];
}

/** The cells across and down that a zoom shows. */
function sizeOf(zoom: number, screen: Screen): Point {
  const { columns, rows, scale } = viewportOf({ ...HOME, zoom }, screen);
  return [columns * scale, rows * scale];
}

export function centreOfView({ x, y, zoom }: View, screen: Screen): Point {
  return centreOf(boxAt([x, y], ...sizeOf(zoom, screen)));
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
 * table, or comes to lie `at` some fractions of the table's width and height.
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
    if (zoom === MIN_ZOOM || encloses(viewportOf(view, screen).box, box)) return view;
  }
}

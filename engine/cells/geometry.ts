/** x grows to the right and y downwards. */
export type Point = readonly [x: number, y: number];

/** A rectangle of cells, all four sides included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const EVERYWHERE: Box = {
  left: -Infinity,
  top: -Infinity,
  right: Infinity,
  bottom: Infinity,
};

export function boxAt([left, top]: Point, width: number, height: number): Box {
  return { left, top, right: left + width - 1, bottom: top + height - 1 };
}

export function widthOf(box: Box): number {
  return box.right - box.left + 1;
}

export function heightOf(box: Box): number {
  return box.bottom - box.top + 1;
}

/** The middle cell, or the one after the middle where a side is even. */
export function centreOf(box: Box): Point {
  return [box.left + Math.floor(widthOf(box) / 2), box.top + Math.floor(heightOf(box) / 2)];
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function encloses(outer: Box, inner: Box): boolean {
  return contains(outer, inner.left, inner.top) && contains(outer, inner.right, inner.bottom);
}

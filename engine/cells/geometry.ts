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

/** The steps from a cell to each of the nine in its block, itself included, in reading order. */
export const AROUND: readonly Point[] = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].map((dx): Point => [dx, dy])
);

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

export function boxAround([x, y]: Point, width: number, height: number): Box {
  return boxAt([x - Math.floor(width / 2), y - Math.floor(height / 2)], width, height);
}

export function movedBox({ left, top, right, bottom }: Box, dx: number, dy: number): Box {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

export function hull(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Null where they have no cell in common. */
export function overlap(a: Box, b: Box): Box | null {
  const left = Math.max(a.left, b.left);
  const right = Math.min(a.right, b.right);
  const top = Math.max(a.top, b.top);
  const bottom = Math.min(a.bottom, b.bottom);
  return left <= right && top <= bottom ? { left, top, right, bottom } : null;
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

// Conversions between the three kinds of point:
//   a cell      is a place on Life's plane;
//   a square    is a column and row of the table, and stands for many cells when zoomed out;
//   a position  is a place on the stage, in fractions of its width and height.
// The table may be up to a square larger than the stage, which cuts its last column and row.
// @ts-check
import { get, stage } from "./dom.js";

/** The table is replaced when the zoom changes, so it has to be looked up each time. */
export function table() {
  return get("#board", HTMLTableElement);
}

/** The part of the plane that the table shows. */
export function viewport() {
  const board = table();
  // The top-left cell, and the number of cells along the side of a square.
  const [left, top, scale] = (board.dataset.view ?? "").split(",").map(Number);
  // On a hexagonal grid, each row is drawn half a cell to the left of the one above.
  const skew = board.closest(".hex") ? 0.5 : 0;
  const columns = board.rows[0].cells.length;
  const rows = board.rows.length;
  // The cells in sight, with any part of a cell. Until the stage is measured, that is all of them.
  const width = scale * (Number(stage.style.getPropertyValue("--across")) || columns);
  const height = scale * (Number(stage.style.getPropertyValue("--down")) || rows);
  // The cells along the side of the cursor. Above 1 they are too small to aim at: a click zooms in.
  const step = board.closest(".tiny") ? scale : 1;
  return { left, top, scale, skew, columns, rows, width, height, step };
}

/**
 * @param {Point} cell
 * @param {number} [side] Counts in squares of so many cells, rather than in those of the table.
 * @returns {Point}
 */
export function squareOf({ x, y }, side) {
  const { left, top, scale, skew } = viewport();
  return {
    x: Math.floor((x - Math.floor(y * skew) - left) / (side ?? scale)),
    y: Math.floor((y - top) / (side ?? scale)),
  };
}

/**
 * @param {Point} position
 * @returns {Point}
 */
export function cellAt(position) {
  const { left, top, skew, width, height } = viewport();
  const y = top + Math.floor(position.y * height);
  return { x: left + Math.floor(position.x * width + y * skew), y };
}

/**
 * Whether all of a cell is on the stage, and not just in the table.
 * @param {Point} cell
 */
export function isInSight(cell) {
  const { width, height } = viewport();
  const { x, y } = squareOf(cell, 1);
  return x >= 0 && y >= 0 && x + 1 <= width && y + 1 <= height;
}

/**
 * The middle of a cell, or of the nearest cell in sight.
 * @param {Point} cell
 * @returns {Point}
 */
export function positionOf(cell) {
  const { width, height } = viewport();
  const { x, y } = squareOf(cell, 1);
  return {
    x: (Math.max(0, Math.min(x, Math.floor(width) - 1)) + 0.5) / width,
    y: (Math.max(0, Math.min(y, Math.floor(height) - 1)) + 0.5) / height,
  };
}

/**
 * @param {Point} pixel In the window, as a pointer event gives it.
 * @param {Element} within The stage stays put during a drag. #in-sight is as large, but moves.
 * @returns {Point}
 */
export function positionAt({ x, y }, within = get("#in-sight", HTMLElement)) {
  const { left, top, width, height } = within.getBoundingClientRect();
  return { x: (x - left) / width, y: (y - top) / height };
}

/**
 * The steps between two points, where a diagonal step counts as one.
 * @param {Point} a
 * @param {Point} b
 */
export function stepsBetween(a, b) {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

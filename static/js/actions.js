// The actions that both the pointer and the keyboard ask for.
// @ts-check
import { get } from "./dom.js";
import { viewport } from "./geometry.js";
import { toolFields } from "./optimistic.js";
import { post } from "./queue.js";
import { addToPreview, LIVE } from "./table.js";

/**
 * Zooms about a cell. With a position, it also pans to bring the cell there.
 * @param {number} steps Positive to zoom in, and 0 to pan only.
 * @param {Point} cell
 * @param {Point} [position]
 */
export function zoom(steps, cell, position) {
  const destination = position && { across: position.x, down: position.y };
  post("/zoom", { steps, ...cell, ...destination }, { edits: false });
}

/**
 * Uses the tool on a cell. Where cells are too small to aim at, it zooms in on the square instead.
 * @param {Point} cell
 */
export function clickCell({ x, y }) {
  const { left, top, step } = viewport();
  if (step > 1) zoom(1, { x: x - (x - left) % step, y: y - (y - top) % step });
  else placeTool({ x, y });
}

/** @param {Point} cell */
function placeTool(cell) {
  const fields = toolFields();
  const preview = { cells: [], name: LIVE };
  // Without these fields the tool is about to change, and its outline with it.
  if (fields.tool && viewport().scale === 1) addToPreview(preview, cellsOfTool(cell));
  post("/cells", { ...cell, ...fields }, { preview });
}

/**
 * The outline has a bar for each run of cells. Those of a very large tool are coarser, and not
 * read.
 * @param {Point} corner
 */
function cellsOfTool(corner) {
  const outline = get("#tool-outline", SVGElement).getAttribute("d") ?? "";
  return [...outline.matchAll(/M(\d+) (\d+)h(\d+)v1h/g)].flatMap((run) => {
    const [x, y, length] = run.slice(1).map(Number);
    return Array.from({ length }, (_, i) => ({ x: corner.x + x + i, y: corner.y + y }));
  });
}

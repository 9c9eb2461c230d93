// A drag with the Select tool. It moves the selection if it starts inside it, and otherwise
// selects.
// @ts-check
import { clickCell } from "./actions.js";
import { find, get } from "./dom.js";
import { squareOf, viewport } from "./geometry.js";
import { post } from "./queue.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Rectangle */

export class SelectionDrag {
  #from;
  #offset = { x: 0, y: 0 };
  /** The selection that is being moved, if any. */
  #moved;

  /** @param {Point} cell */
  constructor(cell) {
    this.#from = cell;
    this.#moved = selectionAround(cell);
  }

  /** @param {Point} cell */
  moveTo(cell) {
    this.#offset = { x: cell.x - this.#from.x, y: cell.y - this.#from.y };
    showOutline(this.#rectangle());
  }

  finish() {
    const { x, y } = this.#offset;
    if (x === 0 && y === 0) clickCell(this.#from);
    else if (this.#moved) post("/selection", { do: "move", x, y });
    else post("/select", this.#rectangle());
  }

  cancel() {
    hideOutline();
  }

  /** @returns {Rectangle} */
  #rectangle() {
    const { x, y } = this.#offset;
    const moved = this.#moved;
    if (moved) return { ...moved, x: moved.x + x, y: moved.y + y };
    return {
      x: this.#from.x + Math.min(x, 0),
      y: this.#from.y + Math.min(y, 0),
      width: Math.abs(x) + 1,
      height: Math.abs(y) + 1,
    };
  }
}

/**
 * @param {Point} cell
 * @returns {Rectangle | null}
 */
function selectionAround({ x, y }) {
  const edges = find("#selected", SVGElement)?.dataset.box;
  if (!edges) return null;
  const [left, top, right, bottom] = edges.split(",").map(Number);
  const isInside = x >= left && x <= right && y >= top && y <= bottom;
  return isInside ? { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } : null;
}

/** @param {Rectangle} rectangle */
function showOutline({ x, y, width, height }) {
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const { step } = viewport();
  const points = corners.map((corner) => squareOf(corner, step)).map(({ x, y }) => `${x},${y}`);
  get("#band", SVGElement).setAttribute("d", `M${points.join(" ")}z`);
}

function hideOutline() {
  get("#band", SVGElement).removeAttribute("d");
}

// The outline stays until the server has drawn the selection in its place.
document.addEventListener("life:idle", hideOutline);

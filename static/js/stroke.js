// A drag that paints or erases single cells. They show at once, and are sent when the drag ends.
// @ts-check
import { find, get } from "./dom.js";
import { squareOf, stepsBetween, viewport } from "./geometry.js";
import { post } from "./queue.js";
import { addToPreview, classOf, isInView, LIVE, removePreview } from "./table.js";

export class Stroke {
  /** @type {Preview} */
  #preview;
  #lastCell;
  /** Far out the table does not tell a cell's state, so the server decides whether to paint. */
  #isFar = viewport().scale > 1;

  /**
   * @param {Point} cell
   * @param {boolean} [erases] It also does if it starts on a cell like those that it would paint.
   */
  constructor(cell, erases) {
    const name = find("#palette [aria-pressed=true]", HTMLElement)?.dataset.square ?? LIVE;
    const startsOnSame = !this.#isFar && classOf(cell) === name;
    this.#preview = { cells: [], name: erases || startsOnSame ? "" : name };
    this.#lastCell = cell;
    this.#add([cell]);
  }

  /**
   * Adds a whole line of cells, because a fast pointer skips some.
   * @param {Point} to
   */
  moveTo(to) {
    const from = this.#lastCell;
    const steps = stepsBetween(from, to);
    const line = Array.from({ length: steps }, (_, i) => ({
      x: Math.round(from.x + (to.x - from.x) * (i + 1) / steps),
      y: Math.round(from.y + (to.y - from.y) * (i + 1) / steps),
    }));
    this.#add(line);
    this.#lastCell = to;
  }

  finish() {
    const preview = this.#preview;
    const { cells } = preview;
    const paint = preview.name !== "";
    /** @type {Fields} */
    const fields = this.#isFar && paint ? { tool: "cell" } : { tool: "cell", paint };
    if (cells.length === 0) {
      this.cancel();
    } else if (cells.length === 1) {
      post("/cells", { ...fields, ...cells[0] }, { preview });
    } else {
      const list = cells.map(({ x, y }) => `${x},${y}`).join(" ");
      post("/stroke", { ...fields, cells: list }, { preview });
    }
  }

  cancel() {
    removePreview(this.#preview);
    sketch([]);
  }

  /** @param {Point[]} cells */
  #add(cells) {
    if (!this.#isFar) return addToPreview(this.#preview, cells);
    this.#preview.cells.push(...cells.filter(isInView));
    sketch(this.#preview.cells);
  }
}

/**
 * Far out a square stands for several cells, so a stroke is drawn over the image instead.
 * @param {Point[]} cells
 */
function sketch(cells) {
  const squares = cells.map((cell) => squareOf(cell, 1)).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  get("#sketch", SVGElement).setAttribute("d", squares.join(""));
}

document.addEventListener("life:idle", () => sketch([]));

// Panning and zooming. The picture moves with the hand at once, by a CSS transform. The server is
// told every so often, and each table that it sends leaves less for the transform to do.
// @ts-check
import { get, stage } from "./dom.js";
import { cellAt, positionAt, stepsBetween, viewport } from "./geometry.js";

/** The server zooms by multiples of this. A whole step doubles the size of a cell. */
export const SMALLEST_STEP = 0.5;
const SEND_EVERY_MS = 120;

const plane = get("#plane", HTMLElement);

export class Navigation {
  #server;
  /**
   * The cell that is held, also as an exact point, and the position where it is to be.
   * @type {{ cell: Point, point: Point, position: Point, cellsAcross: number } | null}
   */
  #grip = null;
  #isHeld = false;
  #unsentSteps = 0;
  #sentAt = 0;
  #sentPosition = { x: 0, y: 0 };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {{ isBusy(): boolean, send(steps: number, cell: Point, position: Point): void }} server
   */
  constructor(server) {
    this.#server = server;
    document.addEventListener("life:updated", () => this.#transform());
  }

  /** @param {Point} pixel */
  grab(pixel) {
    const { left, top, width, height } = viewport();
    const onTable = positionAt(pixel);
    this.#grip = {
      cell: cellAt(onTable),
      point: { x: left + onTable.x * width, y: top + onTable.y * height },
      position: positionAt(pixel, stage),
      cellsAcross: this.#grip?.cellsAcross ?? width,
    };
    this.#sentPosition = this.#grip.position;
    this.#isHeld = true;
  }

  /**
   * @param {Point} pixel
   * @param {number} steps Further steps of zoom, positive for closer.
   */
  moveTo(pixel, steps = 0) {
    if (!this.#grip) return;
    this.#grip.position = positionAt(pixel, stage);
    this.#grip.cellsAcross /= 2 ** steps;
    this.#unsentSteps += steps;
    this.#transform();
    this.#send();
  }

  release() {
    this.#isHeld = false;
    this.#send(true);
  }

  #transform() {
    if (!this.#grip) return;
    const { point, position, cellsAcross } = this.#grip;
    const { left, top, scale, columns, rows, width, height } = viewport();
    const factor = width / cellsAcross;
    const x = (position.x * width - factor * (point.x - left)) / (columns * scale);
    const y = (position.y * height - factor * (point.y - top)) / (rows * scale);
    plane.style.transform = `translate(${100 * x}%, ${100 * y}%) scale(${factor})`;
  }

  /** One request at a time keeps a slow link from falling ever further behind. */
  #send(isLast = false) {
    clearTimeout(this.#timer);
    if (!this.#grip) return;
    this.#timer = setTimeout(() => this.#send(), SEND_EVERY_MS / 3);
    const isTooSoon = this.#server.isBusy() || performance.now() < this.#sentAt + SEND_EVERY_MS;
    if (isTooSoon && !isLast) return;
    if (!isLast && !this.#isHeld) {
      this.#grip = null;
      this.#unsentSteps = 0;
      plane.style.transform = "";
      return;
    }
    const { cell, position } = this.#grip;
    const steps = Math.round(this.#unsentSteps / SMALLEST_STEP) * SMALLEST_STEP;
    const hasMoved = stepsBetween(cellAt(position), cellAt(this.#sentPosition)) >= viewport().scale;
    if (!hasMoved && !steps) return;
    this.#unsentSteps -= steps;
    this.#sentAt = performance.now();
    this.#sentPosition = position;
    this.#server.send(steps, cell, position);
  }
}

// The cursor: the cell that a click or Enter acts on. It follows the pointer and the arrow keys.
// @ts-check
import { zoom } from "./actions.js";
import { find, get, setText, stage, textOf } from "./dom.js";
import { cellAt, isInSight, positionOf, squareOf, viewport } from "./geometry.js";
import { isBusy } from "./queue.js";
import { classOf, isInView, LIVE } from "./table.js";

let cursor = cellAt({ x: 0.5, y: 0.5 });
/**
 * Where the pointer is, for as long as the cursor follows it rather than the keys.
 * @type {Point | null}
 */
let pointerPosition = null;

export function cursorCell() {
  return cursor;
}

/** @param {Point} position */
export function moveCursorTo(position) {
  pointerPosition = position;
  update();
}

/**
 * Moves the cursor by its own size, and pans if that takes it out of view.
 * @param {Point} steps
 */
export function moveCursorBy({ x, y }) {
  const { step } = viewport();
  pointerPosition = null;
  cursor = { x: cursor.x + x * step, y: cursor.y + y * step };
  if (!isInSight(cursor)) zoom(0, cursor, positionOf(cursor));
  update();
  announce();
}

function update() {
  if (pointerPosition) cursor = cellAt(pointerPosition);
  // While a pan is on its way, the cursor may be ahead of the table.
  if (!isInView(cursor) && !isBusy()) cursor = cellAt(positionOf(cursor));
  setText("#coordinates", `${cursor.x.toLocaleString("en")}, ${cursor.y.toLocaleString("en")}`);
  setText("#reason", explanation());
  draw();
}

/** Under Explain, why the cell lives or dies. #why itself has the reason for an empty region. */
function explanation() {
  const { x, y } = squareOf(cursor);
  // Each group has a line of text for each row, and a reason for each number in those.
  for (const group of document.querySelectorAll("#why g")) {
    const neighbours = parseInt(group.textContent.split("\n")[y]?.[x]);
    if (neighbours >= 0) return group.getAttribute("data-why")?.split("|")[neighbours] ?? "";
  }
  return find("#why", SVGElement)?.dataset.why ?? "";
}

function draw() {
  const { columns, rows, scale, skew, step } = viewport();
  const { x, y } = squareOf(cursor, step);
  // On a hexagonal grid the odd rows are shifted, and the outline of the tool leans with them.
  const lean = step > 1 ? 0 : skew;
  const shift = cursor.y % 2 === 0 ? 0 : lean;
  const viewBox = `0 0 ${columns * scale / step} ${rows * scale / step}`;
  get("#pointer", SVGElement).setAttribute("viewBox", viewBox);
  get("#cursor", SVGElement).setAttribute("transform", `translate(${x - shift} ${y})`);
  get("#cursor use", SVGElement).setAttribute("transform", `matrix(1 0 ${-lean} 1 ${lean / 2} 0)`);
}

/** Tells a screen reader what is under the cursor. */
function announce() {
  if (!stage.matches(":focus-visible") || !isInView(cursor)) return;
  const square = classOf(cursor);
  const state = textOf("#reason") || find(`[data-square="${square}"]`, HTMLElement)?.title ||
    (square === LIVE ? "live" : "dead");
  // A square that stands for several cells cannot tell the state of one.
  const { scale, step } = viewport();
  setText("#cursor-status", textOf("#coordinates") + (step < scale ? "" : `: ${state}`));
}

update();
document.addEventListener("life:updated", update);
document.addEventListener("life:idle", announce);
stage.addEventListener("focus", announce);

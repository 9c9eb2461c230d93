// Turns the mouse, the pen and fingers on the board into gestures.
// @ts-check
import { clickCell, zoom } from "./actions.js";
import { cursorCell, moveCursorTo } from "./cursor.js";
import { find, stage } from "./dom.js";
import { isCatchingUp } from "./frames.js";
import { cellAt, positionAt, stepsBetween, viewport } from "./geometry.js";
import { Navigation } from "./navigation.js";
import { optimisticState } from "./optimistic.js";
import { isPolling } from "./poll.js";
import { isBusy } from "./queue.js";
import { SelectionDrag } from "./selection_drag.js";
import { Stroke } from "./stroke.js";
import { zoomByWheel } from "./wheel.js";

/**
 * A press that becomes a pan if it strays too far from the pixel where it started.
 * @typedef {{ kind: "click", cell: Point, start: Point }} Click
 *
 * Keeps a cell under the pointer. With two fingers, which are `spread` pixels apart, it zooms.
 * @typedef {{ kind: "pan", spread: number }} Pan
 *
 * A drag that belongs to the selected tool.
 * @typedef {{ kind: "tool", drag: Stroke | SelectionDrag }} ToolDrag
 *
 * @typedef {Click | Pan | ToolDrag} Gesture
 */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const CLICK_TOLERANCE_PX = 14;

/**
 * The pixel of each pointer that is down, by its id.
 * @type {Map<number, Point>}
 */
const pointers = new Map();
/** @type {Gesture | null} */
let gesture = null;
// A pan would cancel a poll, so it waits for one. Otherwise time would stand still during a drag.
const navigation = new Navigation({
  isBusy: () => isBusy() || isPolling() || isCatchingUp(),
  send: zoom,
});

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The pixel midway between the fingers, and the pixels between them. One finger has none. */
function measurePointers() {
  const [first, second = first] = pointers.values();
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, spread: distance(first, second) };
}

/**
 * @param {Point} pixel
 * @returns {Pan}
 */
function startPan(pixel) {
  navigation.grab(pixel);
  return { kind: "pan", spread: measurePointers().spread };
}

/**
 * @param {PointerEvent} event
 * @returns {Gesture}
 */
function startGesture(event) {
  const { middle } = measurePointers();
  const position = positionAt(middle);
  const cell = cellAt(position);
  if (pointers.size > 1 || event.button === MIDDLE_BUTTON || event.shiftKey) {
    return startPan(middle);
  }

  const isNewCell = stepsBetween(cell, cursorCell()) > 0;
  moveCursorTo(position);
  // A finger cannot hover, so under Explain its first tap on a cell only shows the reason.
  if (event.pointerType === "touch" && isNewCell && find("#why", SVGElement)) {
    return startPan(middle);
  }

  const { tool, isDrawing } = optimisticState();
  // In a lesson every click asks for the reason, unless the player has chosen to draw.
  if (find("#next", HTMLElement) && !isDrawing && tool !== "select") return startPan(middle);

  const erases = event.button === RIGHT_BUTTON;
  if (tool === "select" && !erases) return { kind: "tool", drag: new SelectionDrag(cell) };
  if ((erases || tool === "cell") && viewport().step === 1) {
    return { kind: "tool", drag: new Stroke(cell, erases) };
  }
  return { kind: "click", cell, start: event };
}

/** @param {Pan} pan */
function movePan(pan) {
  const { middle, spread } = measurePointers();
  navigation.moveTo(middle, pan.spread && spread ? Math.log2(spread / pan.spread) : 0);
  pan.spread = spread;
}

function cancelGesture() {
  if (gesture?.kind === "tool") gesture.drag.cancel();
  if (gesture?.kind === "pan") navigation.release();
  gesture = null;
}

stage.addEventListener("pointerdown", (event) => {
  if (event.button === RIGHT_BUTTON && !optimisticState().isDrawing) return;
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  // A second finger turns whatever the first was doing into a pinch.
  cancelGesture();
  gesture = startGesture(event);
});

stage.addEventListener("pointermove", (event) => {
  const position = positionAt(event);
  moveCursorTo(position);
  if (!gesture || !pointers.has(event.pointerId)) return;
  pointers.set(event.pointerId, event);
  if (gesture.kind === "click" && distance(gesture.start, event) > CLICK_TOLERANCE_PX) {
    gesture = startPan(gesture.start);
  }
  if (gesture.kind === "tool") gesture.drag.moveTo(cellAt(position));
  if (gesture.kind === "pan") movePan(gesture);
});

stage.addEventListener("pointerup", ({ pointerId }) => {
  if (gesture?.kind === "click") clickCell(gesture.cell);
  if (gesture?.kind === "tool") gesture.drag.finish();
  if (gesture?.kind === "pan") navigation.release();
  gesture = null;
  pointers.delete(pointerId);
});

stage.addEventListener("pointercancel", ({ pointerId }) => {
  cancelGesture();
  pointers.delete(pointerId);
});

// In drawing mode the right button erases.
stage.addEventListener("contextmenu", (event) => {
  if (optimisticState().isDrawing) event.preventDefault();
});

zoomByWheel(navigation, () => gesture !== null);

// The page of a share link: a drag pans, and the wheel zooms.
// @ts-check
import { $, htmx, on, say, stage } from "./dom.js";

const form = $("visit");
/** @type {(values: object) => void} */
const move = (values) => htmx.ajax("GET", form.action, { source: form, values });

on(document, "htmx:config:request", (event) => {
  if (document.hidden) return event.preventDefault();
  // A move that has waited for its turn starts from where the one before it ended.
  event.detail.ctx.fetch = (/** @type {string} */ path, /** @type {RequestInit} */ request) => {
    const url = new URL(path, location.href);
    new FormData(form).forEach((value, name) => url.searchParams.set(name, `${value}`));
    return fetch(url, request);
  };
});

on(document, "htmx:error", ({ detail: { ctx } }) => {
  if (!ctx?.request.signal.aborted) say("notice", "The server is away.");
});

/** @type {number[] | null} The square that a drag holds. */
let held = null;

/** @param {PointerEvent} event */
function squareUnder({ x, y }) {
  const { rows } = $("board"), { left, top, height } = $("board").getBoundingClientRect();
  return [x - left, y - top].map((pixels) => Math.floor(pixels * rows.length / height));
}

/** @param {PointerEvent} event */
function drag(event) {
  const [x, y] = squareUnder(event);
  if (!held || x === held[0] && y === held[1]) return;
  move({ do: "pan", across: held[0] - x, down: held[1] - y });
  held = [x, y];
}

const isBusy = () => form.matches(".htmx-request");

on(stage, "pointerdown", (event) => {
  stage.setPointerCapture(event.pointerId);
  held = squareUnder(event);
});
on(stage, "pointermove", (event) => event.isPrimary && !isBusy() && drag(event));
on(stage, "pointerup", (event) => (event.isPrimary && drag(event), held = null));
on(stage, "pointercancel", () => held = null);

let scrolled = 0;
on(stage, "wheel", (event) => {
  // Within another site's page, a plain scroll is that page's.
  if (top !== self && !event.ctrlKey) return;
  event.preventDefault();
  if (Math.abs(scrolled += event.deltaY) < 90 || isBusy()) return;
  move({ do: scrolled < 0 ? "in" : "out" });
  scrolled = 0;
});

// The timeline posts as it is dragged. Behind a slow link the board must not replay every position,
// so only one post waits for its turn, and takes the position that the hand has by then.
// @ts-check
import { closest, get } from "./dom.js";
import { pendingActions } from "./queue.js";

const form = get(".timeline form", HTMLFormElement);
let position = "";

// Capturing puts this before htmx, which posts on the same event.
form.addEventListener("input", () => {
  const slider = get("#scrubber", HTMLInputElement);
  position = slider.value;
  // A touch gives it no focus, and an answer would move a slider that has none.
  slider.focus();
}, { capture: true });

// This comes before queue.js hears of the request.
form.addEventListener("htmx:config:request", (event) => {
  if (pendingActions().filter((action) => action.form === form).length < 2) return;
  event.preventDefault();
  event.stopPropagation();
});

document.addEventListener("htmx:before:request", ({ detail: { ctx: { request } } }) => {
  if (request.form === form) request.body.set("to", position);
});

// A click on the large chart goes to that generation, which the chart would hide.
document.addEventListener("click", (event) => {
  if (closest(event, ".plot input")) get("#chart-card", HTMLElement).hidePopover();
});

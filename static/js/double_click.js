// A double click on a button counts once. By its second click the button may do the opposite, or
// another may have taken its place. A button that is meant to be pressed again has `data-repeats`.
// @ts-check
import { closest } from "./dom.js";
import { pendingActions } from "./queue.js";

document.addEventListener("click", (event) => {
  const button = closest(event, "button:not([data-repeats])");
  if (!(button instanceof HTMLButtonElement)) return;
  // Not every browser counts taps, so a form that makes something also waits for its answer.
  const isUnderWay = pendingActions().some(({ form }) => form === button.form) &&
    button.matches("[data-once] *");
  if (event.detail <= 1 && !isUnderWay) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });

// Closes panels, and keeps the keyboard's focus somewhere useful.
// @ts-check
import { closest, find, get, stage } from "./dom.js";

/** @type {HTMLElement | null} */
let lastFocused = null;

document.addEventListener("focusin", ({ target }) => {
  lastFocused = target instanceof HTMLElement ? target : null;
});

// An answer may hide or remove the control that had the focus. In a lesson, Next takes it over.
document.addEventListener("life:updated", () => {
  const isGone = lastFocused?.offsetWidth === 0;
  if (isGone) (find("#next", HTMLElement) ?? stage).focus();
});

/** @param {Element | null | undefined} control Within the panel or the menu to close. */
function close(control) {
  const details = control?.closest("details");
  if (!details) return;
  details.open = false;
  details.querySelector("summary")?.focus();
}

document.addEventListener("click", (event) => close(closest(event, ".close")));

/** Here there is no room for a panel beside its result, so `data-closes-panel` closes it. */
const PHONE = "(width < 560px), (height < 540px)";

// After a refusal the menu or panel stays open, so that the slip can be put right.
document.addEventListener("life:answered", ({ detail: { form, isRefused } }) => {
  if (isRefused || !form?.closest("[open]")) return;
  if (form.querySelector("#goto")) {
    // After Go the player may want to stop, and a field would swallow the key for that.
    if (form.matches(":focus-within")) get("#pause", HTMLElement).focus();
    get("#jump", HTMLDetailsElement).open = false;
  }
  const closes = form.matches("[data-closes-panel], :has([data-closes-panel])");
  if (closes && matchMedia(PHONE).matches) close(form.closest(".panel"));
});

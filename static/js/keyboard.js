// Keyboard shortcuts. A control names its own keys in `aria-keyshortcuts`, so a new button needs no
// change here. Only the keys that have no button are listed in this file.
// @ts-check
import { clickCell, zoom } from "./actions.js";
import { cursorCell, moveCursorBy } from "./cursor.js";
import { closest, find, get, setText, stage } from "./dom.js";
import { positionOf, viewport } from "./geometry.js";
import { optimisticState } from "./optimistic.js";
import { isBusy } from "./queue.js";
import { Stroke } from "./stroke.js";
import { isInView } from "./table.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * `aria-keyshortcuts` uses these two characters as separators, so it spells them out.
 * @type {Record<string, string | undefined>}
 */
const KEY_NAMES = { " ": "Space", "+": "Plus" };

const UNUSABLE = "[hidden], [aria-disabled], :disabled, details:not([open]) .close";

/**
 * A control that has the focus only because it was clicked. Space does not press it again.
 * @type {Element | null}
 */
let clicked = null;

/**
 * Spells a key as `aria-keyshortcuts` does. Command counts as Control.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey }) {
  const hasControl = ctrlKey || metaKey;
  // Shift is otherwise part of the character, as in "?".
  const hasShift = shiftKey && (hasControl || key in ARROWS);
  return `${hasControl ? "Control+" : ""}${hasShift ? "Shift+" : ""}${KEY_NAMES[key] ?? key}`;
}

/**
 * Whether the browser has a use of its own for a key.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
  if (event.altKey || find("dialog[open], :popover-open", HTMLElement)) return true;
  if (event.key === " ") {
    const control = closest(event, "button, summary, input, select, textarea");
    return control !== null && control !== clicked;
  }
  // The list of speeds and the timeline have no use for letters.
  const isSpareLetter = closest(event, "#speed, #scrubber") && /^\D$/.test(event.key);
  if (closest(event, "textarea, select, input:not([type=checkbox])")) {
    return event.key !== "Escape" && !isSpareLetter;
  }
  // Copy is the only shortcut that means anything for selected text outside a field.
  return shortcutOf(event).toLowerCase() === "control+c" && hasSelectedText();
}

function hasSelectedText() {
  return getSelection()?.isCollapsed === false;
}

function deselectText() {
  if (hasSelectedText()) getSelection()?.empty();
}

/**
 * Does what a shortcut stands for, and says whether it stands for anything.
 * @param {string} shortcut
 * @param {boolean} isOnBoard Whether the board has the focus.
 */
function runShortcut(shortcut, isOnBoard) {
  const controls = [
    ...document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(shortcut)}" i]`),
  ];
  const usable = controls.find((control) => !control.closest(UNUSABLE));
  const control = usable ?? controls[0];
  const arrow = ARROWS[shortcut];
  const zoomSteps = Number(control?.getAttribute("data-zoom-steps"));
  // A control may have become available by the time that its turn in the queue comes.
  const isUsable = control instanceof HTMLElement && (usable || isBusy());

  if (isOnBoard && arrow && !control) moveCursorBy(arrow);
  else if (isOnBoard && shortcut === "Enter") clickAtCursor();
  else if (isOnBoard && zoomSteps) zoom(zoomSteps, cursorCell(), positionOf(cursorCell()));
  else if (shortcut === "[") changeSpeed(-1);
  else if (shortcut === "]") changeSpeed(1);
  else if (isUsable) activate(control);
  else {
    if (control && shortcut !== "Escape") {
      announceUnavailable(control.ariaLabel ?? control.textContent);
    }
    return false;
  }
  return true;
}

/** @param {string} name */
function announceUnavailable(name) {
  setText("#cursor-status", `${name} is not available now.`);
}

function clickAtCursor() {
  const cell = cursorCell();
  if (optimisticState().tool === "cell" && viewport().step === 1 && isInView(cell)) {
    new Stroke(cell).finish();
  } else clickCell(cell);
}

/** @param {number} steps */
function changeSpeed(steps) {
  const select = get("#speed", HTMLSelectElement);
  const option = select.options[select.selectedIndex + steps];
  if (!option || select.matches(":disabled")) return announceUnavailable("That speed");
  option.selected = true;
  htmx.trigger(select, "change");
}

/** @param {HTMLElement} control */
function activate(control) {
  const isTextField = control.matches("input:not([type])");
  // A field, and the report that a GET brings, are of no use in a closed panel.
  const panel = control.closest("details");
  if (panel && (isTextField || control.closest("[method=get]"))) panel.open = true;
  if (isTextField) control.focus();
  else control.click();
}

document.addEventListener("pointerdown", (event) => {
  const label = /** @type {HTMLLabelElement | null} */ (closest(event, "label"));
  const checkbox = label?.control?.closest("[type=checkbox]");
  clicked = checkbox ?? closest(event, "button, summary, #speed, #scrubber");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked = null;
  if (belongsToBrowser(event)) return;
  if (runShortcut(shortcutOf(event), event.target === stage)) event.preventDefault();
});

// Browsers keep text selected through a click on the board or on a button. It would then go on
// taking Ctrl+C after the player has turned back to the game.
stage.addEventListener("pointerdown", deselectText);
stage.addEventListener("focus", deselectText);
document.addEventListener("life:queued", deselectText);

// Keeps the fields of each form with `data-synced` true to the board.
//
// A morph updates a field's attributes, but once the player has touched a field the browser ignores
// those. So every field is reset to its attributes after every request, unless its form is waiting
// for an answer or it is a draft: something that the player has entered and not sent yet.
// @ts-check
import { pendingActions } from "./queue.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/**
 * Each draft, with its form's HTML at the time, which shows whether the board has changed since.
 * @type {Map<Field, string | undefined>}
 */
const drafts = new Map();

/** @param {unknown} element */
function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
}

/** @param {Field} field */
function isBeingTyped(field) {
  return field === document.activeElement && ["text", "number"].includes(field.type);
}

/** @param {Field} field */
function keepAsDraft(field) {
  drafts.set(field, field.form?.innerHTML);
}

/**
 * Assigns only what differs, since assigning moves the caret and disturbs an open list.
 * @param {Field} field
 */
function reset(field) {
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) {
      if (option.defaultSelected && !option.selected) option.selected = true;
    }
  } else if (field.type === "checkbox") {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

/** @param {Element | null} form */
function isWaiting(form) {
  return pendingActions().some((action) => action.form === form);
}

function syncFields() {
  for (const [field, html] of drafts) {
    const hasBoardChanged = field.form?.innerHTML !== html;
    if (hasBoardChanged && !isBeingTyped(field)) drafts.delete(field);
  }
  for (const field of document.querySelectorAll("[data-synced] *")) {
    if (isField(field) && !drafts.has(field) && !isWaiting(field.form)) reset(field);
  }
}

document.addEventListener("input", ({ target }) => {
  if (isField(target) && target.form?.matches("[data-synced]")) keepAsDraft(target);
});

// A draft ends when it is sent, or when the board gives its form other values.
document.addEventListener("life:queued", ({ detail: { form } }) => {
  for (const field of drafts.keys()) if (field.form === form) drafts.delete(field);
});

// Refused text becomes a draft again, so that a slip in it can be put right.
document.addEventListener("life:answered", ({ detail: { form, isRefused } }) => {
  if (!isRefused || !form?.matches("[data-synced]") || isWaiting(form)) return;
  for (const field of form.querySelectorAll("input")) {
    if (field.type === "text" && field.value !== field.defaultValue) keepAsDraft(field);
  }
});

document.addEventListener("life:updated", syncFields);

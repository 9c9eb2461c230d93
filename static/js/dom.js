// Element lookups that check what they find.
// @ts-check
/// <reference lib="dom" />
/// <reference path="./types.d.ts" />

/**
 * The element that matches a selector, or null if the page has none of that type just now.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 */
export function find(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  return found instanceof type ? found : null;
}

/**
 * An element that the page always has.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 */
export function get(selector, type, parent) {
  const found = find(selector, type, parent);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * The element that matches a selector, at or above the target of an event.
 * @param {Event} event
 * @param {string} selector
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {string} selector */
export function textOf(selector) {
  return get(selector, HTMLElement).textContent;
}

/**
 * Leaves the same text alone, because a screen reader would announce it again.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  if (textOf(selector) !== text) get(selector, HTMLElement).textContent = text;
}

/**
 * @template {keyof LifeEvents} Name
 * @param {Name} name
 * @param {LifeEvents[Name]["detail"]} [detail]
 */
export function emit(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

/** Holds the table and all that is drawn over it. No swap ever replaces it. */
export const stage = get("#stage", HTMLElement);

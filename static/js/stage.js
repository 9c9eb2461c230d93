// Keeps the board as large as its area. The server cuts a measured area into squares, and each
// table that it sends names the screen that it was made for and the style that gives it its size.
// @ts-check
import { get, stage } from "./dom.js";

/** Dragging a window's edge asks for no more than one table in this time. */
const ASK_EVERY_MS = 150;

const area = get(".area", HTMLElement);
/** Phones and tablets have a view of their own. A window does not change sides by being resized. */
const isSmall = matchMedia("(pointer: coarse), (width < 560px), (height < 540px)").matches;

/** Such as `1050x710@1`. See engine/game/view/screen.ts. */
export function measureScreen() {
  const { width, height } = area.getBoundingClientRect();
  return `${Math.floor(width)}x${Math.floor(height)}@${devicePixelRatio}${isSmall ? "-small" : ""}`;
}

function sheetData() {
  return get(".sheet", HTMLElement).dataset;
}

function layOut() {
  const { style } = sheetData();
  if (!style) return;
  stage.style.cssText = style;
  // Centring may leave the stage between two of the device's pixels, which would blur it.
  const { x, y } = stage.getBoundingClientRect();
  stage.style.left = toWholePixel(x);
  stage.style.top = toWholePixel(y);
}

/** @param {number} place */
function toWholePixel(place) {
  return `${Math.round(place * devicePixelRatio) / devicePixelRatio - place}px`;
}

/**
 * Calls `askForTable` whenever the table was made for another screen, one call at a time.
 * @param {() => Promise<void> | undefined} askForTable
 * @returns {() => void} Checks again.
 */
export function keepStageFitted(askForTable) {
  let asking = Promise.resolve();
  const check = () => {
    layOut();
    asking = asking.then(async () => {
      if (sheetData().screen === measureScreen()) return;
      await askForTable();
      await htmx.timeout(ASK_EVERY_MS);
    });
  };
  new ResizeObserver(check).observe(area);
  new MutationObserver(check).observe(get("#window", HTMLElement), {
    subtree: true,
    childList: true,
    attributeFilter: ["data-screen"],
  });
  return check;
}

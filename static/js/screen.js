// Tells the server how much room the window has for the board, and switches to full screen.
// @ts-check
import { find, get, stage } from "./dom.js";
import { isBusy, post } from "./queue.js";
import { keepStageFitted, measureScreen } from "./stage.js";
import { generationOnScreen } from "./table.js";

/** Every request includes this field. */
const screenField = get("#screen", HTMLInputElement);
const fullScreenBox = get("#is-full", HTMLInputElement);

const checkStage = keepStageFitted(() => {
  screenField.value = measureScreen();
  if (isBusy()) return;
  // A new size needs no storing, unless guests are to see what this window shows.
  if (find("#presenting [aria-pressed=true]", HTMLElement)) return post("/screen", {});
  const values = { generation: generationOnScreen() };
  return htmx.ajax("GET", "/frame", { source: stage, values });
});
document.addEventListener("life:idle", checkStage);

fullScreenBox.addEventListener("change", () => {
  if (fullScreenBox.checked) {
    // Where the browser cannot or will not, the stylesheet still gives the board the whole window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
});

// The player can also leave full screen by the browser's own means.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement && fullScreenBox.checked) fullScreenBox.click();
});

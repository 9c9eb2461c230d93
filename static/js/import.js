// Patterns that are dropped on the page or pasted into it.
// @ts-check
import { closest, get, setText } from "./dom.js";
import { post } from "./queue.js";

const fileField = get("#file", HTMLInputElement);
const textField = get("#pattern", HTMLTextAreaElement);

// The form holds only what was given last, so that it shows what its buttons will open.
document.addEventListener("input", ({ target }) => {
  if (target === textField) fileField.value = "";
  if (target === fileField) textField.value = "";
});

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  const files = event.dataTransfer?.files;
  if (!files?.length) return;
  event.preventDefault();
  textField.value = "";
  fileField.files = files;
  fileField.form?.requestSubmit();
});

/** @param {string} pattern */
function takeAsTool(pattern) {
  post("/import", { pattern, as: "tool", pasted: true }, { expects: "tool=pattern" });
}

document.addEventListener("paste", (event) => {
  if (!event.clipboardData || closest(event, "input, textarea")) return;
  takeAsTool(event.clipboardData.getData("text"));
});

document.addEventListener("click", async (event) => {
  if (!closest(event, "[data-paste]")) return;
  try {
    takeAsTool(await navigator.clipboard.readText());
  } catch {
    setText("#notice", "The browser keeps its clipboard closed. Paste under Files.");
  }
});

// Copying, downloading and sharing. A button asks for them by an attribute:
//   data-export     is "copy", "download" or "share", for the file that its form asks for;
//   data-copy       holds the text to copy;
//   data-copy-url   holds the address of the text to copy, which its form's action brings about;
//   data-copy-field holds the selector of a field to copy, which its form's action brings about.
// @ts-check
import { closest, get, setText, stage, textOf } from "./dom.js";

/** @param {string} url */
async function fetchFile(url) {
  // The header makes the server word a refusal as a notice rather than as a whole page.
  const response = await fetch(url, { headers: { "HX-Request": "true" } });
  if (!response.ok) {
    await htmx.swap({ text: await response.text(), target: stage, swap: "none" });
    throw new Error();
  }
  const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  const blob = await response.blob();
  return new File([blob], name, { type: blob.type });
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * It is downloaded where there is no share sheet, or the file took too long for one to open.
 * @param {File} file
 */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof Error && error.name === "AbortError")) download(file);
  }
}

/** Waits for the action that the click has sent, and throws if it is refused. */
async function answered() {
  await new Promise((resolve) => document.addEventListener("life:idle", resolve, { once: true }));
  if (textOf("#notice")) throw new Error();
}

/**
 * Safari writes only during the click itself, so it is handed a promise of the content.
 * @param {Promise<Blob | string> | string} content
 */
function copy(content) {
  const text = Promise.resolve(content).then((part) => new Blob([part], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
}

/** @param {HTMLButtonElement} button */
async function run(button) {
  const { form, dataset } = button;
  const { copyUrl, copyField } = dataset;
  if (copyUrl) return copy(answered().then(() => fetchFile(copyUrl)));
  if (copyField) {
    await copy(answered().then(() => get(copyField, HTMLInputElement).value));
  } else if (!form) {
    await copy(dataset.copy ?? "");
  } else {
    const fields = new FormData(form, button);
    // @ts-expect-error The type leaves out FormData, because that may hold files.
    const file = fetchFile(`/export?${new URLSearchParams(fields)}`);
    if (dataset.export === "share") return share(await file);
    if (dataset.export === "download") return download(await file);
    await copy(file);
  }
  setText("#last-action", "Copied to the clipboard.");
}

document.addEventListener("click", (event) => {
  const button = closest(
    event,
    "[data-export], [data-copy], [data-copy-field], [data-copy-url]:not([aria-disabled])",
  );
  if (!(button instanceof HTMLButtonElement)) return;
  if (button.dataset.export) event.preventDefault();
  setText("#notice", "");
  // The server may have given a reason.
  run(button).catch(() =>
    setText("#notice", textOf("#notice") || "The browser could not do this.")
  );
});

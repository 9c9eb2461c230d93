// Far out, a frame brings an image: a key frame with the whole picture, or the changes since that.
// @ts-check
import { find, get } from "./dom.js";

const holder = get("#far", HTMLElement);
/** @type {WeakMap<HTMLTemplateElement, HTMLImageElement | null>} */
const images = new WeakMap();

/**
 * Starts to decode a frame's image, which the browser does not do inside a template.
 * @param {HTMLTemplateElement} frame
 */
export function imageOf(frame) {
  if (!images.has(frame)) {
    const image = find(".key, .changes", HTMLImageElement, frame.content) ?? null;
    images.set(frame, image && document.adoptNode(image));
    if (image) image.style.cssText = image.dataset.style ?? "";
    image?.decode().catch(() => {});
  }
  return images.get(frame);
}

/**
 * Shows the last of some frames.
 * @param {HTMLTemplateElement[]} frames
 */
export function showImages(frames) {
  const key = frames.findLast(({ dataset }) => dataset.image === "key");
  const last = frames[frames.length - 1];
  if (key) holder.replaceChildren(imageOf(key) ?? "");
  if (last.dataset.image !== "changes") return;
  find(".changes", HTMLImageElement, holder)?.remove();
  const changes = imageOf(last);
  if (changes) holder.append(changes);
}

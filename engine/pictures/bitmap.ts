/** Cutting, moving and counting the pixels of a bitmap. */
import { type Box, heightOf, overlap, widthOf } from "../cells/geometry.ts";
import type { Bitmap } from "../cells/pixels.ts";

export function blank(box: Box): Bitmap {
  return { box, pixels: new Uint8Array(widthOf(box) * heightOf(box)) };
}

/** The place of a pixel in `pixels`. */
export function indexOf({ box }: Bitmap, x: number, y: number): number {
  return (y - box.top) * widthOf(box) + (x - box.left);
}

/** The pixels four at a time, which is the quick way past empty space. */
export function wordsOf({ pixels }: Bitmap): Int32Array {
  return new Int32Array(pixels.buffer, 0, pixels.length >> 2);
}

/** For a bitmap whose width is a multiple of four, as are those of the next function. */
export function countLit(bitmap: Bitmap): number {
  const words = wordsOf(bitmap);
  let count = 0;
  for (let i = 0; i < words.length; i++) count += countNonzeroBytes(words[i]);
  return count;
}

/** How many pixels differ between two bitmaps of one box. It stops counting beyond `most`. */
export function countChanges(a: Bitmap, b: Bitmap, most: number): number {
  const [wordsOfA, wordsOfB] = [wordsOf(a), wordsOf(b)];
  let count = 0;
  for (let i = 0; i < wordsOfA.length && count <= most; i++) {
    count += countNonzeroBytes(wordsOfA[i] ^ wordsOfB[i]);
  }
  return count;
}

function countNonzeroBytes(word: number): number {
  if (word === 0) return 0;
  const highBits = (word | (word & 0x7f7f7f7f) + 0x7f7f7f7f) & 0x80808080;
  return Math.imul(highBits >>> 7, 0x01010101) >>> 24;
}

/** A box around the pixels that are not empty, or null if all are. */
export function litBox(bitmap: Bitmap): Box | null {
  const { box } = bitmap;
  const words = wordsOf(bitmap);
  const across = widthOf(box) >> 2;
  let [first, last, top, bottom] = [across, -1, -1, -1];
  for (let y = 0, row = 0; row < words.length; y++, row += across) {
    let start = 0;
    while (start < across && words[row + start] === 0) start++;
    if (start === across) continue;
    let end = across - 1;
    while (end > last && words[row + end] === 0) end--;
    [first, last, bottom] = [Math.min(first, start), Math.max(last, end), y];
    if (top < 0) top = y;
  }
  if (top < 0) return null;
  const { left } = box;
  return {
    left: left + 4 * first,
    right: left + 4 * last + 3,
    top: box.top + top,
    bottom: box.top + bottom,
  };
}

/** The pixels in another box. With a `lean`, each row is that far to the left of the one above. */
export function reframed(bitmap: Bitmap, box: Box, lean = 0): Bitmap {
  const result = blank(box);
  const rows = overlap(box, { ...bitmap.box, left: -Infinity, right: Infinity });
  for (let y = rows?.top ?? 0; rows && y <= rows.bottom; y++) {
    const slide = Math.floor(lean * y);
    const left = Math.max(box.left + slide, bitmap.box.left);
    const length = Math.min(box.right + slide, bitmap.box.right) - left + 1;
    if (length <= 0) continue;
    const from = indexOf(bitmap, left, y);
    result.pixels.set(
      bitmap.pixels.subarray(from, from + length),
      indexOf(result, left - slide, y),
    );
  }
  return result;
}

/** With each pixel twice, side by side. */
export function widened({ box, pixels }: Bitmap): Bitmap {
  const pairs = new Uint16Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) pairs[i] = 0x0101 * pixels[i];
  return {
    box: { ...box, left: 2 * box.left, right: 2 * box.right + 1 },
    pixels: new Uint8Array(pairs.buffer),
  };
}

/** Fills a box with one value, as far as the bitmap reaches. */
export function fill(bitmap: Bitmap, wanted: Box, value: number): void {
  const box = overlap(wanted, bitmap.box);
  for (let y = box?.top ?? 0; box && y <= box.bottom; y++) {
    const start = indexOf(bitmap, box.left, y);
    bitmap.pixels.fill(value, start, start + widthOf(box));
  }
}

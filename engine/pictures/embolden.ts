/**
 * Shading by density suits a crowd, but leaves a lone glider as one pale pixel. So pixels with few
 * others around them are drawn more boldly, and a crowd stays as it is.
 */
import { countBits } from "../cells/bits.ts";
import type { Density } from "../cells/density.ts";

/** Pixels are counted in square patches, each row of which can be read as one word. */
const PATCH = 4;
/** A pixel becomes a dot if at most this many of the 144 in and around its patch are lit. */
const LONE = 8;
/** It gets the full colour, but stays one pixel, if at most this many are. */
const THIN = 40;
const FULL = 255;

/** `dot` is the side of a dot, in pixels. */
export function embolden(density: Density, dot: number): Uint8Array {
  const { width, height, shades } = density;
  const { counts, stride } = countPatches(density);
  const bold = shades.slice();

  const threeAt = (patch: number) => counts[patch - 1] + counts[patch] + counts[patch + 1];
  const drawPatch = (left: number, top: number, side: number): void => {
    for (let y = top; y < top + PATCH; y++) {
      for (let x = left; x < left + PATCH; x++) if (shades[y * width + x]) drawSquare(x, y, side);
    }
  };
  const drawSquare = (x: number, y: number, side: number): void => {
    const corner = startOf(y, side, height) * width + startOf(x, side, width);
    for (let row = corner; row < corner + side * width; row += width) {
      for (let at = row; at < row + side; at++) bold[at] = FULL;
    }
  };

  for (let top = 0; top < height; top += PATCH) {
    let patch = (top / PATCH + 1) * stride + 1;
    for (let left = 0; left < width; left += PATCH, patch++) {
      if (counts[patch] === 0) continue;
      const lit = threeAt(patch - stride) + threeAt(patch) + threeAt(patch + stride);
      if (lit <= THIN) drawPatch(left, top, lit <= LONE ? dot : 1);
    }
  }
  return bold;
}

/** At a side of the picture a dot moves inwards, so that none of it is lost. */
function startOf(middle: number, side: number, size: number): number {
  return Math.max(0, Math.min(middle - (side - 1 >> 1), size - side));
}

/** The lit pixels of each patch, in rows of `stride`, with a rim of empty patches all round. */
function countPatches({ width, height, shades }: Density): { counts: Uint8Array; stride: number } {
  const words = new Int32Array(shades.buffer);
  const across = width / PATCH | 0;
  const stride = across + 2;
  const counts = new Uint8Array(stride * (height / PATCH + 2));
  for (let y = 0; y < height; y++) {
    const first = (Math.floor(y / PATCH) + 1) * stride + 1;
    for (let x = 0; x < across; x++) {
      const word = words[y * across + x];
      // No shade is under 64, so each lit pixel has one of its two highest bits.
      if (word) counts[first + x] += countBits((word | word << 1) & 0x80808080);
    }
  }
  return { counts, stride };
}

import { Buffer } from "node:buffer";

// @ts-types="npm:@types/pngjs@6.0.5"
import { PNG, type PNGWithMetadata } from "pngjs";

const GREY = 0;
const RGB = 2;

/** `pixels` has one byte a pixel for grey, or three for red, green and blue. */
export function encodePng(
  width: number,
  height: number,
  pixels: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const colorType = pixels.length === width * height ? GREY : RGB;
  const image = { width, height, data: Buffer.from(pixels.buffer) } as PNGWithMetadata;
  // Flat colours need no filter, and choosing one would take most of the time.
  const options = { inputHasAlpha: false, filterType: 0, deflateLevel: 3, deflateStrategy: 0 };
  return new Uint8Array(
    PNG.sync.write(image, { colorType, inputColorType: colorType, ...options }),
  );
}

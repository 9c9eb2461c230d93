/** A PNG with a palette. The libraries that write one compress in JavaScript, which is too slow. */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { heightOf, widthOf } from "../cells/geometry.ts";
import type { Bitmap } from "../cells/pixels.ts";

/** Red, green, blue and opacity, each from 0 to 255. */
export type Rgba = readonly number[];

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const WITH_PALETTE = 3;

export function encodePng(bitmap: Bitmap, palette: readonly Rgba[]): Buffer<ArrayBuffer> {
  const bits = palette.length <= 4 ? 2 : palette.length <= 16 ? 4 : 8;
  const header = Buffer.alloc(13);
  header.writeUInt32BE(widthOf(bitmap.box), 0);
  header.writeUInt32BE(heightOf(bitmap.box), 4);
  header.set([bits, WITH_PALETTE], 8);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.flatMap((colour) => colour.slice(0, 3)))),
    chunk("tRNS", Buffer.from(palette.map((colour) => colour[3]))),
    chunk("IDAT", deflateSync(packRows(bitmap, bits), { level: 4 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Each row starts with a 0, which says that it has no filter. Flat colours gain nothing by one. */
function packRows({ box, pixels }: Bitmap, bits: number): Uint8Array {
  const width = widthOf(box);
  const rowBytes = 1 + Math.ceil(width * bits / 8);
  const rows = new Uint8Array(rowBytes * heightOf(box));
  const words = new DataView(pixels.buffer);
  for (let from = 0, row = 1; from < pixels.length; from += width, row += rowBytes) {
    for (let x = 0; x < width; x++) {
      while (x + 4 < width && words.getInt32(from + x) === 0) x += 4;
      rows[row + (x * bits >> 3)] |= pixels[from + x] << 8 - bits - (x * bits & 7);
    }
  }
  return rows;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

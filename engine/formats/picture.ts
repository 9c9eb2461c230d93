/** A picture as cells, with dark as live: PNG, and the black-and-white and grey Netpbm formats. */
import { Buffer } from "node:buffer";

// @ts-types="npm:@types/pngjs@6.0.5"
import { PNG } from "pngjs";
import { Builder } from "../cells/builder.ts";
import { MAX_SOUP_SIDE } from "../limits.ts";
import { digits } from "../numbers.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { Metadata, type Pattern } from "./metadata.ts";

const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
const GAP = String.raw`(?:\s|#[^\n]{0,500}\n){1,99}`;
/** The kind, the width, the height, and for grey the value of white. */
const NETPBM = new RegExp(
  String
    .raw`^\s{0,9}P(?:([14])${GAP}(\d+)${GAP}(\d+)|([25])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+))\r?\s`,
);
const DAMAGED = "This picture is damaged or cut short.";

/** Null if the file is no picture. */
export function readPicture(input: Uint8Array | string): Pattern | null {
  const start = typeof input === "string" ? input.slice(0, 4096) : latin1(input.subarray(0, 4096));
  if (typeof input !== "string" && start.startsWith(PNG_SIGNATURE)) {
    return readPng(Buffer.from(input));
  }
  const header = NETPBM.exec(start);
  if (!header) return null;
  const [kind, width, height, white = 1] = header.slice(1).filter(Boolean).map(Number);
  checkSize(width, height);
  const body = (typeof input === "string" ? input : latin1(input)).slice(header[0].length);
  const values = valuesOf(kind, body, width, white);
  if (values.length !== width * height || values.some((value) => !(value <= white))) {
    throw new Refusal(`${DAMAGED} It should have ${digits(width)} by ${digits(height)} pixels.`);
  }
  const isGrey = kind === 2 || kind === 5;
  return patternOf(
    width,
    height,
    (pixel) => isGrey ? values[pixel] < white / 2 : values[pixel] === 1,
  );
}

/** In reading order. Kinds 1 and 2 are text, in which lines may break anywhere. */
function valuesOf(kind: number, body: string, width: number, white: number): Float32Array {
  const bytes = Buffer.from(body, "latin1");
  if (kind === 5 && white < 256) return Float32Array.from(bytes);
  if (kind === 5) {
    return new Float32Array(bytes.length >> 1).map((_, i) => bytes.readUInt16BE(2 * i));
  }
  if (kind === 4) {
    const rowBytes = Math.ceil(width / 8);
    return new Float32Array(width * Math.floor(bytes.length / rowBytes)).map((_, i) => {
      const x = i % width;
      return bytes[Math.floor(i / width) * rowBytes + (x >> 3)] >> 7 - (x & 7) & 1;
    });
  }
  const words = body.replace(/#.*/g, "").matchAll(kind === 1 ? /\S/g : /\S+/g);
  return Float32Array.from(words.map(([word]) => Number(word)));
}

function readPng(file: Buffer): Pattern {
  if (file.length < 24) throw new Refusal(DAMAGED);
  checkSize(file.readUInt32BE(16), file.readUInt32BE(20));
  let png;
  try {
    png = PNG.sync.read(file);
  } catch {
    throw new Refusal(DAMAGED);
  }
  const { width, height, data } = png;
  return patternOf(width, height, (pixel) => {
    const at = 4 * pixel;
    const brightness = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    return data[at + 3] >= 128 && brightness < 128;
  });
}

function checkSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_SOUP_SIDE) return;
  throw new TooLarge(`A picture can be at most ${digits(MAX_SOUP_SIDE)} pixels wide and tall.`);
}

function patternOf(width: number, height: number, isDark: (pixel: number) => boolean): Pattern {
  const builder = new Builder();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (isDark(pixel)) builder.add(pixel % width, Math.floor(pixel / width));
  }
  return {
    ...new Metadata().finish(builder.finish()),
    notes: ["Each dark pixel has become a live cell."],
  };
}

function latin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

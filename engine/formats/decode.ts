// deno-lint-ignore-file no-control-regex
/** Turns a file's bytes into text, whatever saved it. */
import { Refusal } from "../refusal.ts";

const NOT_TEXT: [RegExp, string][] = [
  [/^PK[\x03\x05\x07]/, "a zip archive"],
  [/^\x1f\x8b/, "a gzip archive"],
  [/^BZh\d/, "a bzip2 archive"],
  [/^\xfd7zXZ/, "an xz archive"],
  [/^7z\xbc\xaf/, "a 7z archive"],
  [/^Rar!\x1a/, "a RAR archive"],
  [/^\x28\xb5\x2f\xfd/, "a zstd archive"],
  [/^.{257}ustar/s, "a tar archive"],
  [/^(\x89PNG|GIF8[79]a|\xff\xd8\xff)/, "an image"],
  [/^%PDF-/, "a PDF document"],
  [/^\{\\rtf/, "a rich-text (RTF) document"],
];

export function decode(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 512));
  const kind = NOT_TEXT.find(([signature]) => signature.test(start))?.[1];
  if (kind) {
    const advice = kind.endsWith("archive")
      ? "Unpack it and open a file"
      : "Open a plain text file";
    throw new Refusal(`This is ${kind}, which is not supported. ${advice} with the pattern.`);
  }
  // Without a byte-order mark, the zero bytes of wide ASCII characters give the encoding away.
  if (/^(\xff\xfe|[^\0]\0)\0\0/.test(start)) return decodeUtf32(bytes, true);
  if (/^\0\0(\xfe\xff|\0[^\0])/.test(start)) return decodeUtf32(bytes, false);
  if (/^(\xff\xfe|[^\0]\0)/.test(start)) return new TextDecoder("utf-16le").decode(bytes);
  if (/^(\xfe\xff|\0[^\0])/.test(start)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const mark = start.startsWith("\xef\xbb\xbf") ? 3 : 0;
    return new TextDecoder("windows-1252").decode(bytes.subarray(mark));
  }
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: bytes.length >> 2 }, (_, i) => {
    const code = view.getUint32(i * 4, littleEndian);
    return String.fromCodePoint(code <= 0x10ffff ? code : 0xfffd);
  }).join("");
}

/** What the first lines of a large RLE or macrocell file say, without the work of reading its cells. */
import { constants, gunzipSync } from "node:zlib";
import { textOf } from "../formats/read.ts";

export const HEAD_BYTES = 32 * 2 ** 10;
/** So much of a gzipped file is enough for a head, and unpacks to at most a few megabytes. */
const PACKED_HEAD_BYTES = 4 * 2 ** 10;

const RLE = /^(?:[ \t]*(?:#.*)?\n)*x ?= ?\d.*\n/;
const MACROCELL = /^\[M2\].*\n(?:[ \t]*(?:#.*)?\n)*(?=[\d.*$])/;

export function isGzipped(file: Uint8Array): boolean {
  return file[0] === 0x1f && file[1] === 0x8b;
}

/** The file as it would be with no cells. Undefined if it starts like neither format. */
export function withoutCells(file: Uint8Array): string | undefined {
  const start = isGzipped(file)
    ? gunzipSync(file.subarray(0, PACKED_HEAD_BYTES), { finishFlush: constants.Z_SYNC_FLUSH })
    : file;
  const head = start.subarray(0, HEAD_BYTES);
  // Half a character at the end would make UTF-8 look like another encoding.
  const text = textOf(head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1));
  return RLE.exec(text)?.[0].concat("!") ?? MACROCELL.exec(text)?.[0].concat("$\n");
}

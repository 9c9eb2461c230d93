/** The files in a zip archive. Each is unpacked only when it is read. */
import { unzipSync } from "fflate";
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { MAX_TEXT_BYTES, MAX_ZIP_FILES } from "../limits.ts";
import { digits } from "../numbers.ts";
import { quote, Refusal, TooLarge } from "../refusal.ts";

/** A file that was uploaded, or that lies in a zip or a folder. */
export interface NamedFile {
  /** With its folders, as in `Demo/arm.rle`. */
  readonly name: string;
  read(): Uint8Array;
}

/** Folders, and what macOS and other programs leave beside a person's files. */
const NOT_A_FILE = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./])/;
const DAMAGED = "This zip archive is damaged, cut short, or locked with a password.";

export function isZip(bytes: Uint8Array): boolean {
  return ["PK\x03\x04", "PK\x05\x06"].includes(String.fromCharCode(...bytes.subarray(0, 4)));
}

export function filesInZip(zip: Uint8Array): NamedFile[] {
  const files: NamedFile[] = [];
  unzip(zip, ({ name, originalSize }) => {
    if (files.push({ name, read: () => unpack(zip, name, originalSize) }) > MAX_ZIP_FILES) {
      throw new TooLarge(`A zip archive can have at most ${digits(MAX_ZIP_FILES)} files.`);
    }
    return false;
  });
  return files.filter(({ name }) => !NOT_A_FILE.test(name));
}

/** fflate unpacks no more than the `size` that the archive states. */
function unpack(zip: Uint8Array, name: string, size: number): Uint8Array {
  if (size > MAX_TEXT_BYTES) {
    throw new TooLarge(`${quote(name)} unpacks to more than ${MAX_TEXT_BYTES / 2 ** 20} MiB.`);
  }
  const bytes = unzip(zip, (file) => file.name === name && file.originalSize === size)[name];
  // fflate neither checks a file's checksum nor tells it, so look for the right one in the archive.
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  if (Buffer.from(zip.buffer, zip.byteOffset, zip.length).includes(checksum)) return bytes;
  throw new Refusal(DAMAGED);
}

function unzip(
  zip: Uint8Array,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}

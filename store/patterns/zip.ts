/**
 * Reads single files from a zip that stays on disk. fflate, which opens uploads, needs the whole
 * archive in memory, and goes through all its names again for each file.
 */
import { crc32, inflateRawSync } from "node:zlib";
import { checkSize, type Source } from "./source.ts";

/** The lengths of the records of the zip format, without their names and comments. */
const RECORD = { end: 22, entry: 46, header: 30 };
const SIGNATURE = { end: 0x06054b50, entry: 0x02014b50 };
const LONGEST_COMMENT = 0xffff;
const DAMAGED = "The zip is damaged, cut short, locked with a password, or in the Zip64 format.";

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export class ZipEntry {
  readonly #start: number;
  readonly #packedSize: number;
  readonly #size: number;
  readonly #checksum: number;
  readonly #isDeflated: boolean;

  /** `record` is the file's record in the zip's directory. */
  constructor(readonly zip: Source, readonly name: string, record: DataView) {
    this.#isDeflated = record.getUint16(10, true) !== 0;
    this.#checksum = record.getUint32(16, true);
    this.#packedSize = record.getUint32(20, true);
    this.#size = record.getUint32(24, true);
    this.#start = record.getUint32(42, true);
  }

  async read(): Promise<Uint8Array<ArrayBuffer>> {
    checkSize(this.#size);
    const header = viewOf(await this.zip.read(this.#start, RECORD.header));
    const skipped = RECORD.header + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = await this.zip.read(this.#start + skipped, this.#packedSize);
    const bytes = this.#isDeflated ? inflated(packed, this.#size) : packed;
    if (crc32(bytes) !== this.#checksum) throw new Error(DAMAGED);
    return bytes;
  }
}

/** A zip ends with a directory of its files, and then a record that says where that starts. */
export async function entriesOfZip(zip: Source): Promise<ZipEntry[]> {
  const tailSize = Math.min(zip.size, RECORD.end + LONGEST_COMMENT);
  const tail = viewOf(await zip.read(zip.size - tailSize, tailSize));
  let end = tailSize - RECORD.end;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURE.end) end--;
  if (end < 0) throw new Error(DAMAGED);
  const [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (start + size > zip.size) throw new Error(DAMAGED);

  const entries: ZipEntry[] = [];
  const decoder = new TextDecoder();
  for (let rest = await zip.read(start, size); rest.length > 0;) {
    const record = viewOf(rest);
    if (rest.length < RECORD.entry || record.getUint32(0, true) !== SIGNATURE.entry) {
      throw new Error(DAMAGED);
    }
    const [name, extra, comment] = [28, 30, 32].map((at) => record.getUint16(at, true));
    const path = decoder.decode(rest.subarray(RECORD.entry, RECORD.entry + name));
    entries.push(new ZipEntry(zip, path.replaceAll("\\", "/"), record));
    rest = rest.subarray(RECORD.entry + name + extra + comment);
  }
  return entries;
}

/** Unpacks no more than the `size` that the zip states. */
function inflated(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  try {
    const room = Math.max(64, size + 1);
    return new Uint8Array(inflateRawSync(packed, { maxOutputLength: room, chunkSize: room }));
  } catch {
    throw new Error(DAMAGED);
  }
}

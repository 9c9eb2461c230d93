/** Bytes on disk or in memory, of which any part can be read without the rest. */
import { MAX_TEXT_BYTES } from "../../engine/limits.ts";

export interface Source {
  readonly size: number;
  read(start: number, length: number): Promise<Uint8Array<ArrayBuffer>>;
}

/**
 * A file that has to lie at `realPath` whenever it is read. So a symbolic link that takes its
 * place, or that of a folder above it, leads nowhere.
 */
export class DiskFile implements Source {
  constructor(readonly path: string, readonly realPath: string, readonly size: number) {}

  async read(start = 0, length = this.size): Promise<Uint8Array<ArrayBuffer>> {
    checkSize(length);
    if (await Deno.realPath(this.path) !== this.realPath) {
      throw new Error("It is behind a symbolic link.");
    }
    using file = await Deno.open(this.path);
    file.seekSync(start, Deno.SeekMode.Start);
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      const count = await file.read(bytes.subarray(filled));
      if (count === null) throw new Error("It is cut short.");
      filled += count;
    }
    return bytes;
  }
}

export function inMemory(bytes: Uint8Array<ArrayBuffer>): Source {
  return {
    size: bytes.length,
    read: (start, length) => Promise.resolve(bytes.slice(start, start + length)),
  };
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) throw new Error(`It has more than ${MAX_TEXT_BYTES / 2 ** 20} MiB.`);
}

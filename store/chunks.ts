/** Parts of any size in a store that takes 64 KiB a value and 800 KiB an atomic operation. */
import type { Part } from "./format.ts";
import { retrying } from "./kv.ts";

const CHUNK_BYTES = 65_000;
const BATCH_BYTES = 600_000;
const BATCH_CHUNKS = 250;
const KEYS_PER_READ = 10;

export type Chunk = readonly [key: Deno.KvKey, bytes: Uint8Array];

export function chunkKeys(record: Deno.KvKey, parts: readonly Part[]): Deno.KvKey[] {
  return parts.flatMap(({ id, bytes }) =>
    Array.from({ length: Math.ceil(bytes / CHUNK_BYTES) }, (_, i) => [...record, id, i])
  );
}

export function toChunks(record: Deno.KvKey, part: Part, bytes: Uint8Array): Chunk[] {
  return chunkKeys(record, [part]).map((key, i) => [
    key,
    bytes.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES),
  ]);
}

/**
 * Groups chunks so that each group fits one atomic operation, with room for a head and deletions.
 */
export function toBatches(chunks: readonly Chunk[]): Chunk[][] {
  const batches: Chunk[][] = [[]];
  let size = 0;
  for (const chunk of chunks) {
    size += chunk[1].length;
    if (size > BATCH_BYTES || batches.at(-1)!.length === BATCH_CHUNKS) {
      batches.push([]);
      size = chunk[1].length;
    }
    batches.at(-1)!.push(chunk);
  }
  return batches;
}

/** The bytes of each part, or null if a chunk is missing. */
export async function readParts(
  kv: Deno.Kv,
  record: Deno.KvKey,
  parts: readonly Part[],
): Promise<Uint8Array<ArrayBuffer>[] | null> {
  const contents = parts.map((part) => new Uint8Array(part.bytes));
  const wanted = parts.flatMap((part, i) => toChunks(record, part, contents[i]));
  while (wanted.length > 0) {
    const group = wanted.splice(0, KEYS_PER_READ);
    const found = await retrying(() => kv.getMany(group.map(([key]) => key)));
    for (const [i, [, room]] of group.entries()) {
      const { value } = found[i];
      if (!(value instanceof Uint8Array) || value.length !== room.length) return null;
      room.set(value);
    }
  }
  return contents;
}

/**
 * The changes that a commit takes (set, create, remove and check), and the steps that turn a change into
 * what is written: first `encode`, then `toWrite`.
 */
import { type Blob, chunkKeys, type Content, type Packed } from "./blobs.ts";
import type { Stored } from "./collection.ts";
import { CHUNK_GRACE, expiryAfter } from "./expiry.ts";

/**
 * Every change but `create` fails the commit if its record has changed since it was loaded. A
 * `check` does nothing else.
 */
export type Change =
  | { kind: "set" | "create"; record: Stored<unknown>; value: NonNullable<unknown> }
  | { kind: "delete" | "check"; record: Stored<unknown> };

export function set<T>(record: Stored<T>, value: NoInfer<NonNullable<T>>): Change {
  return { kind: "set", record, value };
}

/** Like `set`, for a new record whose id no other writer can know. It saves one of the checks. */
export function create<T>(record: Stored<T>, value: NoInfer<NonNullable<T>>): Change {
  return { kind: "create", record, value };
}

export function remove(record: Stored<unknown>): Change {
  return { kind: "delete", record };
}

export function check(record: Stored<unknown>): Change {
  return { kind: "check", record };
}

/** A record's new value as JSON, with the chunks of the blobs that are not stored yet. */
export interface Encoded {
  readonly old: Stored<unknown>;
  readonly value: unknown;
  readonly json: unknown;
  readonly contents: readonly Content[];
  readonly added: Map<Content, Packed>;
}

export async function encode(old: Stored<unknown>, value: NonNullable<unknown>): Promise<Encoded> {
  const contents: Content[] = [];
  const json = old.collection.codec.encode(value, (content) => {
    if (!contents.includes(content)) contents.push(content);
    return contents.indexOf(content);
  });
  const kept = new Set(old.blobs.map((blob) => blob.content));
  const added = new Map<Content, Packed>();
  for (const content of contents) {
    if (!kept.has(content)) added.set(content, await old.collection.blobCoder.encode(content));
  }
  return { old, value, json, contents, added };
}

export interface Chunk {
  readonly key: Deno.KvKey;
  readonly bytes: Uint8Array;
  readonly expiresAt: number;
}

/** What a commit writes for one record, and the record before and after. */
export interface Write {
  readonly old: Stored<unknown>;
  readonly next: Stored<unknown>;
  /** Null deletes the record. */
  readonly json: unknown;
  readonly chunks: readonly Chunk[];
}

/**
 * Gives each new blob an id and keys, and works out when the record expires. The ids count up from
 * the record's `nextId` plus `idOffset`.
 */
export function toWrite(encoded: Encoded, idOffset: number): Write {
  const { old, value, json, contents, added } = encoded;
  const savedAt = Date.now();
  const expiresAt = expiryOnWriting(old);
  const chunksExpireAt = expiresAt + CHUNK_GRACE;
  const chunks: Chunk[] = [];
  let { nextId } = old;
  const blobs = contents.flatMap((content): Blob[] => {
    const packed = added.get(content);
    // This blob is stored already, perhaps twice, since all blobs without cells decode to the same
    // empty universe. Only one is kept, because the JSON names blobs by their index in this list.
    if (!packed) return old.blobs.filter((blob) => blob.content === content).slice(0, 1);
    const place = { id: idOffset + nextId++, chunks: packed.chunks.length };
    const keys = chunkKeys(old.collection.keyOf(old.id), place);
    chunks.push(
      ...keys.map((key, i) => ({ key, bytes: packed.chunks[i], expiresAt: chunksExpireAt })),
    );
    return [{ ...place, content, size: packed.size }];
  });
  const bytes = blobs.reduce((sum, blob) => sum + memoryOf(blob), 0);
  return { old, next: { ...old, value, savedAt, expiresAt, bytes, blobs, nextId }, json, chunks };
}

/** A stored record keeps its expiry, which its chunks have too. Reading it has renewed both. */
function expiryOnWriting({ collection, versionstamp, expiresAt }: Stored<unknown>): number {
  const { lifetime } = collection.codec;
  if (lifetime) return Date.now() + lifetime;
  return versionstamp ? expiresAt : expiryAfter(collection.lifetime);
}

function memoryOf({ content, size }: Blob): number {
  return 300 + ("bytes" in content ? content.bytes : size);
}

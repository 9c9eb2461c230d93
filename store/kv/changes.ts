/**
 * The changes that a commit takes (set, remove and check), and the steps that turn a change into
 * what is written: first `encode`, then `toWrite`.
 */
import { type Blob, chunkKeys, type Content, type Packed } from "./blobs.ts";
import type { Stored } from "./collection.ts";

export const DAY = 24 * 60 * 60 * 1000;
/** A record is kept for at least this long after its last use. */
const LIFETIME = 365 * DAY;
/**
 * KV can postpone a key's expiry only by writing the key again. So a record is written with an
 * extra week to live, and is written again only if it is used after that week.
 */
const RENEWED_LIFETIME = LIFETIME + 7 * DAY;

/**
 * Every change fails the commit if its record has changed since it was loaded. A `check` does
 * nothing else.
 */
export type Change =
  | { kind: "set"; record: Stored<unknown>; value: NonNullable<unknown> }
  | { kind: "delete" | "check"; record: Stored<unknown> };

export function set<T>(record: Stored<T>, value: NoInfer<NonNullable<T>>): Change {
  return { kind: "set", record, value };
}

export function remove(record: Stored<unknown>): Change {
  return { kind: "delete", record };
}

export function check(record: Stored<unknown>): Change {
  return { kind: "check", record };
}

/** Whether a record has used up its extra week. One with a lifetime of its own is not renewed. */
export function needsRenewal({ collection, versionstamp, expiresAt }: Stored<unknown>): boolean {
  return versionstamp !== null && !collection.codec.lifetime && expiresAt < Date.now() + LIFETIME;
}

/** Changes that postpone the expiry of the records that need it, by writing them unchanged. */
export function renewals(records: readonly Stored<unknown>[]): Change[] {
  return records.filter(needsRenewal).flatMap((record) =>
    record.value ? [set(record, record.value)] : []
  );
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
  // A renewal writes every blob again, since the chunks expire too.
  const kept = new Set(needsRenewal(old) ? [] : old.blobs.map((blob) => blob.content));
  const added = new Map<Content, Packed>();
  for (const content of contents) {
    if (!kept.has(content)) added.set(content, await old.collection.blobCoder.encode(content));
  }
  return { old, value, json, contents, added };
}

export interface Chunk {
  readonly key: Deno.KvKey;
  readonly bytes: Uint8Array;
  readonly expireIn: number;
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
  const { lifetime } = old.collection.codec;
  const savedAt = Date.now();
  const isRenewed = old.versionstamp === null || lifetime || needsRenewal(old);
  const expiresAt = isRenewed ? savedAt + (lifetime ?? RENEWED_LIFETIME) : old.expiresAt;
  // Chunks expire a day after their header, so that no header names a chunk that has expired.
  const expireIn = expiresAt - savedAt + DAY;
  const chunks: Chunk[] = [];
  let { nextId } = old;
  const blobs = contents.flatMap((content): Blob[] => {
    const packed = added.get(content);
    // This blob is stored already, perhaps twice, since all blobs without cells decode to the same
    // empty universe. Only one is kept, because the JSON names blobs by their index in this list.
    if (!packed) return old.blobs.filter((blob) => blob.content === content).slice(0, 1);
    const place = { id: idOffset + nextId++, chunks: packed.chunks.length };
    const keys = chunkKeys(old.collection.keyOf(old.id), place);
    chunks.push(...keys.map((key, i) => ({ key, bytes: packed.chunks[i], expireIn })));
    return [{ ...place, content, size: packed.size }];
  });
  const bytes = blobs.reduce((sum, blob) => sum + memoryOf(blob), 0);
  return { old, next: { ...old, value, savedAt, expiresAt, bytes, blobs, nextId }, json, chunks };
}

function memoryOf({ content, size }: Blob): number {
  return 300 + ("bytes" in content ? content.bytes : size);
}

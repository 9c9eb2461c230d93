/**
 * A blob is a bulky piece of a record: some cells, a pattern's name and comments, or a rule table.
 * Each blob has keys of its own and never changes, so an edit writes only its new cells, and not
 * the history again. A blob is cut into chunks, since a value in KV holds at most 64 KiB.
 */
import { Buffer } from "node:buffer";
import { deflateSync, inflateSync } from "node:zlib";
import * as v from "valibot";
import { fromBytes, toBytes } from "../../engine/cells/encoding.ts";
import type { Universe } from "../../engine/cells/universe.ts";
import { keysOf } from "../../engine/keys.ts";
import type { RuleTable } from "../../engine/rules/law.ts";
import { NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import type { About } from "../../engine/rules/world.ts";
import { DAMAGED, parseStored } from "./codec.ts";
import { type Database, KEYS_PER_READ } from "./database.ts";
import { Unreadable } from "./errors.ts";

export type Content = Universe | About | RuleTable;

/**
 * Where a blob is stored. Blob 7 of a board, in two chunks, has the keys `["board", boardId, 7, 0]`
 * and `["board", boardId, 7, 1]`.
 */
export interface Place {
  readonly id: number | string;
  readonly chunks: number;
}

export interface Blob extends Place {
  readonly content: Content;
  /** Bytes before compression. */
  readonly size: number;
}

const CHUNK_BYTES = 60_000;

/** The first byte of a blob names its encoding. */
const JSON_TEXT = 0;
const QUADTREE = 1;
const RULE_TABLE = 2;

export const ABOUT = v.object({
  name: v.string(),
  author: v.string(),
  comments: v.array(v.string()),
});

const STORED_RULE_TABLE = v.object({
  name: v.string(),
  text: v.string(),
  states: v.number(),
  neighbourhood: v.picklist(keysOf(NEIGHBOURHOODS)),
  colours: v.array(v.string()),
  names: v.array(v.string()),
});

export function bytesOfContent(content: Content): number {
  return "bytes" in content ? content.bytes : "text" in content ? content.text.length : 0;
}

export const universeAt = blobWith<Universe>("population");
export const aboutAt = blobWith<About>("comments");
export const ruleTableAt = blobWith<RuleTable>("text");

/** Makes a function that looks up one kind of blob. Only that kind has this field. */
function blobWith<Kind extends Content>(field: keyof Kind) {
  return (blobs: readonly Content[], index: number): Kind => {
    if (blobs[index] && field in blobs[index]) return blobs[index] as Kind;
    throw new Unreadable(DAMAGED);
  };
}

/** A blob as it is stored: its compressed chunks, and its size before compression. */
export interface Packed {
  readonly chunks: readonly Uint8Array[];
  readonly size: number;
}

/** Runs `encodeBlob` and `decodeBlob`, on a worker if the blob is large. */
export interface BlobCoder {
  encode(content: Content): Promise<Packed>;
  decode(chunks: readonly Uint8Array[]): Promise<Pick<Blob, "content" | "size">>;
}

export function encodeBlob(content: Content): Packed {
  const bytes = "population" in content
    ? Buffer.concat([Uint8Array.of(QUADTREE), toBytes(content)])
    : Buffer.concat([
      Uint8Array.of("text" in content ? RULE_TABLE : JSON_TEXT),
      Buffer.from(JSON.stringify(content)),
    ]);
  const chunks = Array.from(
    { length: Math.ceil(bytes.length / CHUNK_BYTES) },
    (_, i) => pack(bytes.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES)),
  );
  return { chunks, size: bytes.length };
}

export function decodeBlob(chunks: readonly Uint8Array[]): Pick<Blob, "content" | "size"> {
  const bytes = Buffer.concat(chunks.map((chunk) => unpack(chunk, "its cells are damaged")));
  const [encoding] = bytes;
  const size = bytes.length;
  if (encoding === QUADTREE) return { content: fromBytes(bytes.subarray(1)), size };
  if (encoding === JSON_TEXT || encoding === RULE_TABLE) {
    const json = JSON.parse(bytes.toString("utf8", 1));
    const schema = encoding === JSON_TEXT ? ABOUT : STORED_RULE_TABLE;
    return { content: parseStored<Content>(schema, json), size };
  }
  throw new Unreadable("its cells were saved by a newer release");
}

/**
 * Compresses to zlib's format, whose checksum reveals damage. The result is copied because zlib may
 * return a view of a larger buffer, and KV would store that whole buffer.
 */
export function pack(bytes: Uint8Array | string): Uint8Array {
  return new Uint8Array(deflateSync(bytes, { level: bytes.length < CHUNK_BYTES ? 6 : 1 }));
}

/** Reverses `pack`. If the bytes are damaged, the error has `damage` as its message. */
export function unpack(packed: Uint8Array, damage: string): Buffer {
  try {
    return inflateSync(packed);
  } catch {
    throw new Unreadable(damage);
  }
}

export function chunkKeys(record: Deno.KvKey, { id, chunks }: Place): Deno.KvKey[] {
  return Array.from({ length: chunks }, (_, i) => [...record, id, i]);
}

/** Reads the chunks of each blob. Returns null if any chunk is missing. */
export async function readChunks(
  database: Database,
  record: Deno.KvKey,
  places: readonly Place[],
): Promise<Uint8Array[][] | null> {
  const keys = places.flatMap((place) => chunkKeys(record, place));
  const chunks: Uint8Array[] = [];
  while (keys.length > 0) {
    const reads = keys.splice(0, KEYS_PER_READ).map((key) => database.get(key));
    for (const { value } of await Promise.all(reads)) {
      if (!(value instanceof Uint8Array)) return null;
      chunks.push(value);
    }
  }
  return places.map((place) => chunks.splice(0, place.chunks));
}

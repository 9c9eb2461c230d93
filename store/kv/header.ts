/**
 * The header is the value under a record's own key. In format 2 it is the byte 2, and then
 * compressed JSON with the record's fields and a list of its blobs. docs/architecture.md has an
 * example.
 */
import * as v from "valibot";
import { pack, type Place, unpack } from "./blobs.ts";
import { DAMAGED, differences, parseStored, sums } from "./codec.ts";
import { Unreadable } from "./errors.ts";

const STORED_FORMAT = 2;

export interface Header {
  readonly savedAt: number;
  /** Infinity if the record does not expire. JSON has no such number, so that is stored as 0. */
  readonly expiresAt: number;
  /** The memory that the record's blobs take once they are decoded. */
  readonly bytes: number;
  /** The counter from which the record's next blob gets its id. */
  readonly nextId: number;
  readonly blobs: readonly Place[];
}

const HEADER = v.object({
  savedAt: v.number(),
  expiresAt: v.pipe(v.number(), v.transform((time) => time || Infinity)),
  bytes: v.number(),
  nextId: v.number(),
  ids: v.array(v.number()),
  chunks: v.array(v.number()),
  json: v.unknown(),
});

export function encodeHeader(header: Header, json: unknown): Uint8Array {
  const { savedAt, bytes, nextId, blobs } = header;
  const expiresAt = header.expiresAt === Infinity ? 0 : header.expiresAt;
  const ids = differences(blobs.map(({ id }) => Number(id)));
  const chunks = blobs.map((blob) => blob.chunks);
  const text = JSON.stringify({ savedAt, expiresAt, bytes, nextId, ids, chunks, json });
  return Uint8Array.of(STORED_FORMAT, ...pack(text));
}

export function decodeHeader(value: unknown): Header & { json: unknown } {
  if (!(value instanceof Uint8Array) || !(value[0] >= STORED_FORMAT)) throw new Unreadable(DAMAGED);
  if (value[0] > STORED_FORMAT) {
    throw new Unreadable(`it was saved in format ${value[0]} by a newer release`);
  }
  const text = unpack(value.subarray(1), DAMAGED).toString();
  const { ids, chunks, ...header } = parseStored(HEADER, JSON.parse(text));
  return { ...header, blobs: sums(ids).map((id, i) => ({ id, chunks: chunks[i] })) };
}

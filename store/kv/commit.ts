/**
 * Changes several records, all or none. Chunks go first, in as many atomic operations as they need.
 * The last operation replaces the headers, and so is the commit.
 */
import { Buffer } from "node:buffer";
import { randomBytes, randomInt } from "node:crypto";
import { chunkKeys } from "./blobs.ts";
import { type Change, type Chunk, encode, toWrite, type Write } from "./changes.ts";
import type { Stored } from "./collection.ts";
import type { Database } from "./database.ts";
import { Conflict } from "./errors.ts";
import { DAY, expiring } from "./expiry.ts";
import { encodeHeader } from "./header.ts";
import { randomId } from "./ids.ts";
import { discard, discardDeadWrites, noteChunks } from "./unfinished.ts";

/**
 * The `denokv` server takes 10 checks in an atomic operation. The receipt has one, and each record
 * has one. A large write needs one more, for its note of unfinished chunks.
 */
export const MAX_RECORDS = 9;
/**
 * An atomic operation holds at most 800 KiB and 1,000 mutations. A batch of chunks stays well below
 * both, to leave room for the headers and deletions.
 */
const BATCH_BYTES = 600_000;
const BATCH_CHUNKS = 250;
/** About what a record takes without its blobs. */
const HEADER_BYTES = 500;

export interface CommitOptions {
  /**
   * An id for the action, which makes it safe to repeat. Once a commit has succeeded, any other
   * with the same receipt fails for a day.
   */
  readonly receipt?: string;
  /**
   * For quotas. It is called before the commit with the bytes that the database will grow by, and
   * may throw to refuse. It is called afterwards with a negative number if the commit freed bytes,
   * or met a conflict and so did not use them.
   */
  readonly onGrowth?: (bytes: number) => void;
  /** Adds other mutations to the last operation, such as deleting the keys of format 1. */
  readonly extend?: (operation: Deno.AtomicOperation) => void;
}

export function receiptKey(receipt: string): Deno.KvKey {
  return ["once", receipt];
}

/** Throws a Conflict if one of the records has changed, or the receipt has been used. */
export async function commit(
  database: Database,
  changes: readonly Change[],
  { receipt = randomId(), onGrowth, extend }: CommitOptions = {},
): Promise<void> {
  if (changes.length === 0) return;
  const writes = await writesFor(changes);
  const growth = writes.reduce((sum, write) => sum + growthOf(write), 0);
  if (growth > 0) onGrowth?.(growth);

  const batches = toBatches(writes.flatMap(({ chunks }) => chunks));
  const last = batches.pop() ?? [];
  const early = batches.flat().map((chunk) => chunk.key);
  // Large writes are rare, and only they can leave chunks behind, so they also clear those up.
  if (early.length > 0) await discardDeadWrites(database);
  const note = early.length > 0 && await noteChunks(database, early);

  const key = receiptKey(receipt);
  const checks = [{ key, versionstamp: null }, ...checksFor(changes), ...note ? [note] : []];
  const send = (batch: readonly Chunk[], finish?: (operation: Deno.AtomicOperation) => void) =>
    database.write((operation) => {
      for (const check of checks) operation.check(check);
      for (const { key, bytes, expiresAt } of batch) operation.set(key, bytes, expiring(expiresAt));
      finish?.(operation);
    });

  let isUnchanged = true;
  for (const batch of batches) isUnchanged &&= await send(batch) !== null;
  const signature = new Uint8Array(randomBytes(8));
  const finish = (operation: Deno.AtomicOperation) => {
    operation.set(key, signature, { expireIn: DAY });
    for (const write of writes) replaceHeader(operation, write);
    if (note) operation.delete(note.key);
    extend?.(operation);
  };
  const versionstamp = isUnchanged &&
    (await send(last, finish) ?? await findOwnCommit(database, key, signature));

  if (versionstamp) {
    for (const { next, json } of writes) {
      next.collection.keep(json === null ? next : { ...next, versionstamp });
    }
    if (growth < 0) onGrowth?.(growth);
    return;
  }
  if (growth > 0) onGrowth?.(-growth);
  for (const { record } of changes) record.collection.markStale(record.id);
  if (note) await discard(database, note);
  throw new Conflict();
}

/** A record that is both written and checked needs only one check. */
function checksFor(changes: readonly Change[]): Deno.AtomicCheck[] {
  const checked = changes.filter(({ kind }) => kind !== "create").map(({ record }) => record);
  return [...new Set(checked)].map(({ collection, id, versionstamp }) => (
    { key: collection.keyOf(id), versionstamp }
  ));
}

async function writesFor(changes: readonly Change[]): Promise<Write[]> {
  const encoded = await Promise.all(
    changes.flatMap((change) => "value" in change ? [encode(change.record, change.value)] : []),
  );
  // A large write stores chunks before its commit. Its blobs get random ids, so that two writers of
  // one record cannot overwrite or delete each other's chunks. A small write is one operation, and
  // its ids simply count up, which keeps the header small.
  const isLarge = toBatches(encoded.flatMap((record) => toWrite(record, 0).chunks)).length > 1;
  const deleted = changes.filter(({ kind }) => kind === "delete").map(({ record }) => record);
  return [
    ...encoded.map((record) => toWrite(record, isLarge ? randomInt(2 ** 40, 2 ** 47) : 0)),
    ...deleted.map((old) => ({ old, next: old.collection.absent(old.id), json: null, chunks: [] })),
  ];
}

function replaceHeader(operation: Deno.AtomicOperation, { old, next, json }: Write): void {
  const key = old.collection.keyOf(old.id);
  if (json === null) operation.delete(key);
  else operation.set(key, encodeHeader(next, json), expiring(next.expiresAt));
  const dropped = old.blobs.filter((blob) => !next.blobs.includes(blob));
  for (const chunkKey of dropped.flatMap((blob) => chunkKeys(key, blob))) {
    operation.delete(chunkKey);
  }
}

/**
 * Finds out whether a commit that seemed to fail has in fact succeeded, and returns its
 * versionstamp if so. When an answer is lost, KV's client sends the commit again, and that repeat
 * fails because the first has changed the records. The receipt then holds this commit's signature.
 */
async function findOwnCommit(
  database: Database,
  key: Deno.KvKey,
  signature: Uint8Array,
): Promise<string | null> {
  const { value, versionstamp } = await database.get(key);
  return value instanceof Uint8Array && Buffer.compare(value, signature) === 0
    ? versionstamp
    : null;
}

function growthOf({ old, next, json }: Write): number {
  const headers = Number(json !== null) - Number(old.versionstamp !== null);
  return headers * HEADER_BYTES + sizeOf(next) - sizeOf(old);
}

function sizeOf({ blobs }: Stored<unknown>): number {
  return blobs.reduce((sum, blob) => sum + blob.size, 0);
}

function toBatches(chunks: readonly Chunk[]): Chunk[][] {
  let batch: Chunk[] = [];
  let size = 0;
  const batches = [batch];
  for (const chunk of chunks) {
    if (size + chunk.bytes.length > BATCH_BYTES || batch.length === BATCH_CHUNKS) {
      batch = [];
      size = 0;
      batches.push(batch);
    }
    batch.push(chunk);
    size += chunk.bytes.length;
  }
  return batches;
}

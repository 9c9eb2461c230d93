/**
 * A large write stores most of its chunks before its commit. If the writer dies in between, no
 * header names them, and they might never expire. So it first stores a note of their keys, which
 * the commit deletes. A note that is still there an hour later leads to chunks that can go.
 */
import { pack, unpack } from "./blobs.ts";
import { DAMAGED } from "./codec.ts";
import type { Database } from "./database.ts";
import { randomId } from "./ids.ts";

export const UNFINISHED = "unfinished";
const DEAD_AFTER = 60 * 60 * 1000;

/** Its writer checks it with each operation, and so cannot go on once it has been discarded. */
export type Note = Deno.KvEntry<Uint8Array>;

export async function noteChunks(database: Database, keys: readonly Deno.KvKey[]): Promise<Note> {
  const key = [UNFINISHED, Date.now(), randomId()];
  const value = pack(JSON.stringify(keys));
  const versionstamp = await database.write((operation) => operation.set(key, value));
  return { key, value, versionstamp: versionstamp! };
}

/** Deletes a note and its chunks, unless their commit has landed. */
export async function discard(database: Database, note: Note): Promise<void> {
  // Writing the note again fails the check of a commit that is still on its way.
  const isStopped = await database.write((operation) =>
    operation.check(note).set(note.key, note.value)
  );
  if (!isStopped) return;
  await database.deleteAll([...JSON.parse(unpack(note.value, DAMAGED).toString()), note.key]);
}

export async function discardDeadWrites(database: Database): Promise<void> {
  const old = { prefix: [UNFINISHED], end: [UNFINISHED, Date.now() - DEAD_AFTER] };
  for (const note of await database.list<Uint8Array>(old)) await discard(database, note);
}

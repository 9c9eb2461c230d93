/**
 * Copies one database to another, as a backup or to restore one. KV cannot list a database as it
 * was at one moment, and does not tell when a key expires. So each record is checked against its
 * header, which names its chunks and has its expiry.
 */
import { decodeFormat1 } from "./formats/format_1.ts";
import { chunkKeys } from "./kv/blobs.ts";
import { retryWhileLocked } from "./kv/database.ts";
import { CHUNK_GRACE, expiring } from "./kv/expiry.ts";
import { decodeHeader } from "./kv/header.ts";
import { UNFINISHED } from "./kv/unfinished.ts";

/**
 * These kinds are copied first, each before the records that it leads to. Whatever is made during
 * the copy is then there with all that it needs, or not at all. For example, a link is never copied
 * without its cells.
 */
const LEADING = [
  "player",
  "viewer",
  "games",
  "sets",
  "set",
  "progress",
  "links",
  "shares",
  "link",
  "invitations",
  "invitation",
  "handins",
];
/** These say something about one database, or about requests that were on their way to it. */
const LEFT_OUT = ["assigned", "once", UNFINISHED];
/** The target has this key until the copy is complete. */
const COPYING = ["copying"];
/** An atomic operation holds at most 800 KiB and 1,000 mutations, and a value 64 KiB. */
const BATCH = { bytes: 600_000, entries: 500, largestValue: 65_536 };

type Entry = Deno.KvEntry<unknown>;

/** A key and its value, with the time at which it expires. */
interface Copied extends Entry {
  readonly expiresAt: number;
}

/** Gives the number of records. It only reads the source, and refuses a target that has any. */
export async function copyDatabase(source: Deno.Kv, target: Deno.Kv): Promise<number> {
  if ((await source.get(COPYING)).versionstamp) {
    throw new Error("The source is a copy that was never finished, and lacks records.");
  }
  if (await isEmpty(source)) throw new Error("The source is empty.");
  if (!await isEmpty(target)) throw new Error("The target is not empty. Copy to a new database.");

  await retryWhileLocked(() => target.set(COPYING, Uint8Array.of(1)));
  let count = 0;
  let batch: Copied[] = [];
  let bytes = 0;
  for await (const listed of recordsIn(source)) {
    const record = await wholeRecord(source, listed);
    if (record.length > 0) count++;
    for (const entry of record) {
      if (bytes > BATCH.bytes || batch.length === BATCH.entries) {
        await write(target, batch);
        [batch, bytes] = [[], 0];
      }
      batch.push(entry);
      bytes += entry.value instanceof Uint8Array ? entry.value.length : BATCH.largestValue;
    }
  }
  await write(target, batch);
  await retryWhileLocked(() => target.delete(COPYING));
  return count;
}

async function isEmpty(kv: Deno.Kv): Promise<boolean> {
  for await (const { key } of kv.list({ prefix: [] }, { batchSize: 2 })) {
    if (!isOneOf(LEFT_OUT, key)) return false;
  }
  return true;
}

function isOneOf(kinds: readonly string[], [kind]: Deno.KvKey): boolean {
  return kinds.some((one) => one === kind);
}

/** The entries of each record. KV lists them together: first the header, and then the chunks. */
async function* recordsIn(kv: Deno.Kv): AsyncGenerator<Entry[]> {
  let record: Entry[] = [];
  for (const prefix of [...LEADING.map((kind) => [kind]), []]) {
    for await (const entry of kv.list({ prefix })) {
      if (prefix.length === 0 && isOneOf([...LEADING, ...LEFT_OUT], entry.key)) continue;
      if (record.length > 0 && `${entry.key.slice(0, 2)}` !== `${record[0].key.slice(0, 2)}`) {
        yield record;
        record = [];
      }
      record.push(entry);
    }
  }
  if (record.length > 0) yield record;
}

/** A record's header and the chunks that it names. It is read again if it changed while listed. */
async function wholeRecord(kv: Deno.Kv, entries: readonly Entry[]): Promise<Copied[]> {
  const [first, ...chunks] = entries;
  // Chunks without a header are those of a write that has not landed.
  if (!first || first.key.length > 2) return [];
  const header = headerIn(first);
  // A record that is damaged, or that a newer release wrote, is kept just as it is.
  if (!header) return entries.map((entry) => ({ ...entry, expiresAt: Infinity }));
  const { expiresAt, blobs } = header;
  if (expiresAt <= Date.now()) return [];

  const names = new Set(blobs.flatMap((blob) => chunkKeys(first.key, blob)).map(String));
  const named = chunks.filter(({ key }) => names.has(`${key}`));
  if (named.length < names.size && (await kv.get(first.key)).versionstamp !== first.versionstamp) {
    // `true` sorts after every id of a blob.
    const again = kv.list({ start: first.key, end: [...first.key, true] }, { batchSize: 500 });
    return await wholeRecord(kv, await Array.fromAsync(again));
  }
  return [
    { ...first, expiresAt },
    ...named.map((chunk) => ({ ...chunk, expiresAt: expiresAt + CHUNK_GRACE })),
  ];
}

function headerIn({ value }: Entry) {
  try {
    return value instanceof Uint8Array ? decodeHeader(value) : decodeFormat1(value);
  } catch {
    return null;
  }
}

async function write(kv: Deno.Kv, entries: readonly Copied[]): Promise<void> {
  const operation = kv.atomic();
  for (const { key, value, expiresAt } of entries) operation.set(key, value, expiring(expiresAt));
  await retryWhileLocked(() => operation.commit());
}

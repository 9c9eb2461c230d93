/**
 * When records expire. By default none does. With `LIFE_KEEP_DAYS`, a record is kept for that long
 * after it was last read. KV changes a key's expiry only when the key is written, so a record whose
 * expiry does not suit the setting is renewed: written again just as it is.
 */
import { chunkKeys } from "./blobs.ts";
import { type Database, KEYS_PER_READ } from "./database.ts";
import { Conflict } from "./errors.ts";
import { decodeHeader, encodeHeader, type Header } from "./header.ts";
import { retryOnConflict } from "./retry.ts";

export const DAY = 24 * 60 * 60 * 1000;
/** Chunks expire this much later than their header, so that no header names an expired chunk. */
export const CHUNK_GRACE = DAY;
/**
 * A record gets this share of its lifetime extra, and is renewed only once that is used up. With a
 * lifetime of a year, a board that is used every day is thus renewed once a week.
 */
const SLACK = 0.02;

/** The expiry of a record that is made or renewed now. A lifetime of Infinity gives Infinity. */
export function expiryAfter(lifetime: number): number {
  return Date.now() + Math.round(lifetime * (1 + SLACK));
}

/** Whether an expiry is too early for the lifetime, or too late because that has been shortened. */
export function needsRenewal({ expiresAt }: Header, lifetime: number): boolean {
  const left = expiresAt - Date.now();
  return left < lifetime || left > lifetime * (1 + 2 * SLACK);
}

/** The options of KV's `set` for a key that is to expire at this time. */
export function expiring(time: number): { expireIn?: number } {
  return time === Infinity ? {} : { expireIn: Math.max(1, time - Date.now()) };
}

/** Renews the record under this key if it needs that, and says whether it did. */
export function renewIfDue(
  database: Database,
  key: Deno.KvKey,
  lifetime: number,
): Promise<boolean> {
  return retryOnConflict(async () => {
    const { value, versionstamp } = await database.get(key);
    if (versionstamp === null) return false;
    const header = decodeHeader(value);
    if (!needsRenewal(header, lifetime)) return false;
    await renew(database, key, versionstamp, header, expiryAfter(lifetime));
    return true;
  });
}

/** Gives a record and its chunks a new expiry. Throws a Conflict if the record has changed. */
async function renew(
  database: Database,
  key: Deno.KvKey,
  versionstamp: string,
  { json, ...header }: Header & { json: unknown },
  expiresAt: number,
): Promise<void> {
  const write = async (entries: { key: Deno.KvKey; value: unknown }[], time: number) => {
    const written = await database.write((operation) => {
      operation.check({ key, versionstamp });
      for (const { key, value } of entries) operation.set(key, value, expiring(time));
    });
    if (!written) throw new Conflict();
    return written;
  };
  const writeHeader = () =>
    write([{ key, value: encodeHeader({ ...header, expiresAt }, json) }], expiresAt);

  // In this order the chunks outlast the header, wherever a renewal is cut short.
  const isSooner = expiresAt < header.expiresAt;
  if (isSooner) versionstamp = await writeHeader();
  const keys = header.blobs.flatMap((place) => chunkKeys(key, place));
  while (keys.length > 0) {
    const chunks = await Promise.all(keys.splice(0, KEYS_PER_READ).map((one) => database.get(one)));
    await write(chunks.filter((chunk) => chunk.versionstamp), expiresAt + CHUNK_GRACE);
  }
  if (!isSooner) await writeHeader();
}

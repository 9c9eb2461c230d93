/**
 * All records of one kind, such as all boards. A cache saves reading and decoding a record again
 * while it has not changed. Reading a record counts as using it, and so renews it.
 */
import { type Blob, type BlobCoder, readChunks } from "./blobs.ts";
import { Cache, type MemoryBudget } from "./cache.ts";
import { type Codec, parseStored } from "./codec.ts";
import type { Database } from "./database.ts";
import { Conflict, StoreUnavailable, Unreadable } from "./errors.ts";
import { needsRenewal, renewIfDue } from "./expiry.ts";
import { decodeHeader, type Header } from "./header.ts";
import { retryOnConflict } from "./retry.ts";

/** A record as it was last read or written. */
export interface Stored<T> extends Header {
  readonly collection: Collection<T>;
  readonly id: string;
  readonly value: T;
  /** KV's version of the record, or null if the record is not in the database. */
  readonly versionstamp: string | null;
  readonly blobs: readonly Blob[];
}

/** Waits until there is memory for something of this many bytes. */
export type ReserveMemory = (bytes: number) => Promise<void>;

interface Copy<T> {
  readonly record: Stored<T>;
  /** When the database last confirmed that this copy is current. */
  time: number;
  /** The number of the read or commit that confirmed it. A later call has a higher number. */
  turn: number;
}

/** The memory that a record takes besides its blobs. */
const RECORD_BYTES = 800;
/** After a renewal has failed, records are read without one for this many milliseconds. */
const RENEWAL_PAUSE = 60_000;

export class Collection<T> {
  #cache: Cache<Copy<T>>;
  #turn = 0;
  /** The renewals that are under way, by id. A class may open one large link all at once. */
  #renewals = new Map<string, Promise<void>>();
  #renewalsResumeAt = 0;

  /** `lifetime` is the milliseconds for which a record is kept after its last use, or Infinity. */
  constructor(
    readonly codec: Codec<T>,
    readonly database: Database,
    readonly blobCoder: BlobCoder,
    memoryBudget: MemoryBudget,
    readonly lifetime: number,
  ) {
    this.#cache = new Cache(memoryBudget);
  }

  keyOf(id: string): Deno.KvKey {
    return [this.codec.name, id];
  }

  /**
   * Loads a record. The database is not asked if it confirmed the cached copy less than `maxAge`
   * milliseconds ago.
   */
  async get(id: string, maxAge = 0, reserveMemory?: ReserveMemory): Promise<Stored<T>> {
    const cached = maxAge > 0 && this.cached(id, maxAge);
    if (cached && !this.#isDue(cached)) return cached;
    const record = await this.peek(id, reserveMemory);
    if (!this.#isDue(record)) return record;
    if (!this.#renewals.has(id)) {
      this.#renewals.set(id, this.#renew(id).finally(() => this.#renewals.delete(id)));
    }
    await this.#renewals.get(id);
    return await this.peek(id, reserveMemory);
  }

  /** Loads a record from the database without renewing it, such as for a list. */
  peek(id: string, reserveMemory?: ReserveMemory): Promise<Stored<T>> {
    return retryOnConflict(async () => {
      const turn = ++this.#turn;
      return this.keep(await this.#read(id, reserveMemory), turn);
    });
  }

  /** The cached copy, if there is one. Without `maxAge` it may be out of date. */
  cached(id: string, maxAge?: number): Stored<T> | undefined {
    const copy = this.#cache.get(id);
    return copy && (maxAge === undefined || Date.now() - copy.time < maxAge)
      ? copy.record
      : undefined;
  }

  /** The copy that `cached` would give. A request asks again and again, so this is kept cheap. */
  newest(id: string): Stored<T> | undefined {
    return this.#cache.peek(id)?.record;
  }

  /** A record with its initial value that is not in the database. `set` on it creates it. */
  absent(id: string): Stored<T> {
    const header = { savedAt: 0, expiresAt: 0, bytes: 0, nextId: 0, blobs: [] };
    return { ...header, collection: this, id, value: this.codec.initial(id), versionstamp: null };
  }

  /**
   * Caches a record, and returns the newest copy. Reads can finish out of order, so a slow read
   * does not replace the result of a read or commit with a later turn.
   */
  keep(record: Stored<T>, turn = ++this.#turn): Stored<T> {
    const copy = this.#cache.get(record.id);
    if (copy && copy.turn > turn) return copy.record;
    const confirmed = { record, time: Date.now(), turn };
    if (copy?.record === record) Object.assign(copy, confirmed);
    else this.#cache.set(record.id, confirmed, RECORD_BYTES + record.bytes);
    return record;
  }

  /** The next `get` will ask the database, whatever its `maxAge`. */
  markStale(id: string): void {
    const copy = this.#cache.get(id);
    if (copy) copy.time = -Infinity;
  }

  #isDue(record: Stored<T>): boolean {
    return record.versionstamp !== null && !this.codec.lifetime &&
      needsRenewal(record, this.lifetime) && Date.now() >= this.#renewalsResumeAt;
  }

  /** A database that takes no writes can still be read, so a failure only puts renewals off. */
  async #renew(id: string): Promise<void> {
    try {
      await renewIfDue(this.database, this.keyOf(id), this.lifetime);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      this.#renewalsResumeAt = Date.now() + RENEWAL_PAUSE;
    }
  }

  async #read(id: string, reserveMemory?: ReserveMemory): Promise<Stored<T>> {
    const { codec, database } = this;
    const key = this.keyOf(id);
    const { value: bytes, versionstamp } = await database.get(key);
    const cached = this.cached(id);
    if (cached?.versionstamp === versionstamp) return cached;
    if (versionstamp === null) return this.absent(id);

    const { json, ...header } = decodeHeader(bytes);
    await reserveMemory?.(header.bytes);
    // A blob never changes, so only those that the cache lacks are read.
    const known = new Map(this.cached(id)?.blobs.map((blob) => [blob.id, blob]));
    const missing = header.blobs.filter((place) => !known.has(place.id));
    const chunks = await readChunks(database, key, missing);
    if (!chunks) {
      // Another writer may have replaced the header and deleted its old chunks during this read,
      // which is then tried again. If the header is still the same, the chunks are lost.
      const isReplaced = (await database.get(key)).versionstamp !== versionstamp;
      throw isReplaced ? new Conflict() : new Unreadable("some of its cells are missing");
    }
    const blobs: Blob[] = [];
    for (const place of header.blobs) {
      const blob = known.get(place.id) ??
        { ...place, ...await this.blobCoder.decode(chunks[missing.indexOf(place)]) };
      blobs.push(blob);
    }
    const contents = blobs.map((blob) => blob.content);
    const value = codec.decode(parseStored(codec.schema, json), contents);
    return { ...header, collection: this, id, value, versionstamp, blobs };
  }
}

/** Whether the database confirmed the cached copy less than `maxAge` milliseconds ago. */
export function isFresh({ collection, id }: Stored<unknown>, maxAge: number): boolean {
  return collection.cached(id, maxAge) !== undefined;
}

/** The newest copy of a record that this instance has, without asking the database. */
export function latest<T>(record: Stored<T>): Stored<T> {
  return record.collection.newest(record.id) ?? record;
}

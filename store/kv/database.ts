/**
 * Deno KV with a deadline on every call. KV's client for a networked database retries silently and
 * for ever, so without a deadline an outage would make every request hang.
 */
import pRetry from "p-retry";
import { within } from "./deadline.ts";
import { messageOf, StoreUnavailable } from "./errors.ts";

export const KEYS_PER_READ = 10;
/** An atomic operation holds at most 1,000 mutations. */
const DELETIONS_PER_WRITE = 500;
const DEADLINE = 3000;
/**
 * A call that has missed its deadline cannot be cancelled, and goes on retrying. While this many
 * are unanswered, new calls fail at once.
 */
const MAX_OVERDUE = 64;

/**
 * A database file is locked while another process writes to it. Many quick tries at random
 * intervals find a gap between that process's writes.
 */
const RETRIES = {
  retries: 200,
  minTimeout: 3,
  maxTimeout: 15,
  randomize: true,
  maxRetryTime: 2500,
  shouldRetry: ({ error }: { error: Error }) => isLocked(error),
};

/** Only a lock is retried. Retrying would make other failures worse, such as a 429. */
function isLocked(error: unknown): boolean {
  return messageOf(error).includes("database is locked");
}

export function retryWhileLocked<T>(call: () => Promise<T>): Promise<T> {
  // A locked file is reported as a TypeError, which p-retry would take for a bug and not retry.
  const again = () => call().catch((cause) => Promise.reject(new Error(cause.message, { cause })));
  return call().catch((error) => isLocked(error) ? pRetry(again, RETRIES) : Promise.reject(error));
}

/**
 * Gives calls their deadline, and notes whether the last one failed. Reads and writes each have a
 * breaker, since a database may answer reads while it takes no writes.
 */
class CircuitBreaker {
  isDown = false;
  #overdue = 0;

  async call<T>(call: () => Promise<T>): Promise<T> {
    if (this.#overdue >= MAX_OVERDUE) throw new StoreUnavailable("earlier calls are unanswered");
    const answer = retryWhileLocked(call);
    const giveUp = () => {
      this.#overdue++;
      answer.catch(() => {}).then(() => this.#overdue--);
      throw new Error(`no answer in ${DEADLINE} ms`);
    };
    try {
      const result = await within(DEADLINE, answer, giveUp);
      this.isDown = false;
      return result;
    } catch (cause) {
      this.isDown = true;
      throw new StoreUnavailable(messageOf(cause), { cause });
    }
  }
}

export class Database {
  #kv: Deno.Kv;
  #reads = new CircuitBreaker();
  #writes = new CircuitBreaker();
  #batch: { keys: Deno.KvKey[]; entries: Promise<Deno.KvEntryMaybe<unknown>[]> } | null = null;

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  /** Reads one key. Calls with no `await` between them are sent together, in one `getMany`. */
  async get(key: Deno.KvKey): Promise<Deno.KvEntryMaybe<unknown>> {
    if (!this.#batch || this.#batch.keys.length === KEYS_PER_READ) {
      const keys: Deno.KvKey[] = [];
      const entries = Promise.resolve().then(() => {
        this.#batch = null;
        return this.#reads.call(() => this.#kv.getMany(keys));
      });
      this.#batch = { keys, entries };
    }
    const { keys, entries } = this.#batch;
    const index = keys.push(key) - 1;
    return (await entries)[index];
  }

  /** Reads a short range of keys. */
  list<T>(range: Deno.KvListSelector): Promise<Deno.KvEntry<T>[]> {
    return this.#reads.call(() => Array.fromAsync(this.#kv.list<T>(range)));
  }

  /**
   * Commits the atomic operation that `fill` builds. Returns its versionstamp, or null if a check
   * failed. Even then it may have been written: see `findOwnCommit` in commit.ts.
   */
  async write(fill: (operation: Deno.AtomicOperation) => void): Promise<string | null> {
    const operation = this.#kv.atomic();
    fill(operation);
    const result = await this.#writes.call(() => operation.commit());
    return result.ok ? result.versionstamp : null;
  }

  /** Deletes any number of keys, in their order but not all at once. */
  async deleteAll(keys: readonly Deno.KvKey[]): Promise<void> {
    for (let start = 0; start < keys.length; start += DELETIONS_PER_WRITE) {
      const some = keys.slice(start, start + DELETIONS_PER_WRITE);
      await this.write((operation) => some.forEach((key) => operation.delete(key)));
    }
  }

  /**
   * The health check, which throws unless the database works. A write costs more than a read, so it
   * tries one only if the last write failed.
   */
  async check(): Promise<void> {
    await Promise.all([
      this.get(["health"]),
      this.#writes.isDown && this.write((operation) => operation.delete(["health"])),
    ]);
  }
}

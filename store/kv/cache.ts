/**
 * Caches that share one budget of memory. When the budget is full, the least recently used entry is
 * evicted, whichever cache it is in.
 */
import { LRUCache } from "lru-cache";

/** Lists the entries of all caches, each with a function that removes it from its own cache. */
export type MemoryBudget = LRUCache<object, () => void>;

/**
 * An entry counts as at most this share of the budget, however large it is. Otherwise the largest
 * boards could not be cached, and would be read again for every poll.
 */
const LARGEST_SHARE = 0.4;
/**
 * An entry that is larger than that share lets the caches exceed their budget, so it is evicted
 * after this many milliseconds without use.
 */
const OVERSIZED_TTL = 5000;
/**
 * An entry that is smaller than this share counts half. A crowd of small boards thus gets twice the
 * budget, from the memory that its idle workers leave, until `shedCrowd` takes that back.
 */
const SMALL_SHARE = 1 / 2500;
/** About so many small entries fit the budget at their full size. */
const ASSURED_ENTRIES = 16_000;

export function createMemoryBudget(bytes: number): MemoryBudget {
  return new LRUCache({
    maxSize: bytes,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (remove) => remove(),
  });
}

/** Evicts the entries that fit only because they count half. Says whether there were any. */
export function shedCrowd(memoryBudget: MemoryBudget): boolean {
  const { size } = memoryBudget;
  while (memoryBudget.size > ASSURED_ENTRIES) memoryBudget.pop();
  return memoryBudget.size < size;
}

export class Cache<T> {
  #entries = new Map<string, { value: T }>();

  constructor(readonly memoryBudget: MemoryBudget) {}

  get(key: string): T | undefined {
    const entry = this.#entries.get(key);
    if (entry) this.memoryBudget.get(entry);
    return entry?.value;
  }

  /** Like `get`, but it does not count as a use. */
  peek(key: string): T | undefined {
    return this.#entries.get(key)?.value;
  }

  /** `bytes` is the memory that the value takes. Set the value again if it grows. */
  set(key: string, value: T, bytes: number): void {
    const old = this.#entries.get(key);
    if (old) this.memoryBudget.delete(old);
    const entry = { value };
    const { maxSize } = this.memoryBudget;
    const counted = bytes < SMALL_SHARE * maxSize ? bytes / 2 : bytes;
    const size = Math.ceil(Math.min(counted, LARGEST_SHARE * maxSize));
    const ttl = counted > size ? OVERSIZED_TTL : 0;
    this.#entries.set(key, entry);
    this.memoryBudget.set(entry, () => this.#entries.delete(key), { size, ttl });
  }
}

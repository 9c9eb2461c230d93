import { LRUCache } from "lru-cache";

const ORDINARY_BYTES = 48 * 2 ** 20;
const LARGE_BYTES = 32 * 2 ** 20;
/** A board is large from this size on. */
export const LARGE_BOARD_BYTES = 2 * 2 ** 20;

/** Bounded in bytes. Large boards have a shelf of their own, so they cannot push out the rest. */
export class Cache<Entry extends object> {
  #ordinary = new LRUCache<string, Entry>({ maxSize: ORDINARY_BYTES });
  #large = new LRUCache<string, Entry>({ maxSize: LARGE_BYTES });

  get(id: string): Entry | undefined {
    return this.#ordinary.get(id) ?? this.#large.get(id);
  }

  set(id: string, entry: Entry, bytes: number): void {
    if (bytes < LARGE_BOARD_BYTES) {
      this.#large.delete(id);
      this.#ordinary.set(id, entry, { size: bytes });
    } else {
      this.#ordinary.delete(id);
      // Large arrays fragment the allocator's memory, so they count double while that still fits.
      this.#large.set(id, entry, { size: Math.max(bytes, Math.min(2 * bytes, LARGE_BYTES)) });
    }
  }
}

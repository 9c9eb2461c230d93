/**
 * The one budget of memory that all threads share. It goes by what the process really holds, so it
 * covers caches, requests, garbage and steppers alike. As memory runs out, every thread first gives
 * back its garbage. Then steppers stop growing, and at last workers drop their larger runs,
 * and the cache some of its small boards.
 */
import { PROCESS_BYTES, UNFORESEEN_BYTES } from "../memory.ts";

/** Garbage goes while this much is still spare, which leaves a HashLife room to grow. */
const TIGHT_BYTES = 70e6;

/**
 * What the jobs under way are expected to take. The serving thread keeps the count, and sends it to
 * a worker with each job.
 */
export const promised = { bytes: 0 };

/** Negative when memory is short. */
export function spareBytes(): number {
  return PROCESS_BYTES - UNFORESEEN_BYTES - promised.bytes - Deno.memoryUsage().rss;
}

export function isMemoryTight(): boolean {
  return spareBytes() < TIGHT_BYTES;
}

/** Short even without what the jobs under way have yet to take. */
export function isMemoryFull(): boolean {
  return spareBytes() + promised.bytes < 0;
}

let shedCache = () => false;

/** `shed` makes the serving thread's cache smaller if it can, and says whether it did. */
export function shedCacheWith(shed: () => boolean): void {
  shedCache = shed;
}

export function shedCacheIfShort(): boolean {
  return spareBytes() < 0 && shedCache();
}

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

/** What is left of the budget at this moment. */
function freeBytes(): number {
  return PROCESS_BYTES - UNFORESEEN_BYTES - Deno.memoryUsage().rss;
}

/** What will be left once the jobs under way have taken theirs. Negative when memory is short. */
export function spareBytes(): number {
  return freeBytes() - promised.bytes;
}

export function isMemoryTight(): boolean {
  return spareBytes() < TIGHT_BYTES;
}

export function isMemoryFull(): boolean {
  return freeBytes() < 0;
}

let shedCache = () => false;

/** `shed` makes the serving thread's cache smaller if it can, and says whether it did. */
export function shedCacheWith(shed: () => boolean): void {
  shedCache = shed;
}

export function shedCacheIfShort(): boolean {
  return spareBytes() < 0 && shedCache();
}

/**
 * How a process shares out its memory. The sizes suit an instance of 512 MB. What a board may hold
 * is in engine/limits.ts.
 */
export const MIB = 2 ** 20;

/** The most that the whole process should hold. workers/process_memory.ts sees to it. */
export const PROCESS_BYTES = 450e6;
/** This much of it is left for what is taken before any thread can give way. */
export const UNFORESEEN_BYTES = 40e6;

/** For records, and for the generations run since they were stored. */
export const CACHE_BYTES = 40 * MIB;
/** For what requests hold while they last: uploads, downloads and large boards. */
export const REQUEST_MEMORY_BUDGET = 56 * MIB;
/** A request that holds less than this reserves nothing. */
export const SMALL_BYTES = MIB / 4;

/**
 * Working on a board or a file takes about four times its size, so a request reserves that much:
 * at least 8 MiB, and at most 16 unless the thing itself is larger. Three requests of 16 MiB thus
 * leave room in the budget for a small one.
 */
export function memoryToReserve(bytes: number): number {
  return Math.max(bytes, 8 * MIB, Math.min(4 * bytes, 16 * MIB));
}

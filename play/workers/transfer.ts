/**
 * Passes large typed arrays between threads without leaving garbage. Sending an array inside a
 * message leaves copies on both sides, and V8 lets 64 MB or more of those pile up in each thread.
 * So large arrays are transferred instead, and freed as soon as they have been used.
 *
 * Each function takes any value, and finds the large arrays in its lists and plain objects.
 */
import { transfer } from "comlink";

/**
 * Smaller arrays are cloned with the message. Transferring one could empty a constant, or another
 * array on the same buffer.
 */
const LARGE_BYTES = 2 ** 16;

/** Stands for every kind of typed array, since they all have `slice` and `buffer`. */
type Words = Int32Array<ArrayBuffer>;

/** Tells comlink to transfer the value's large arrays. Once it is sent, they are empty here. */
export function handedOver<T>(value: T): T {
  const buffers = buffersIn(value);
  return buffers.length > 0 ? transfer(value, buffers) : value;
}

/**
 * The value with a copy of each large array, so that the sender still has the original after a
 * transfer. A bare ArrayBuffer, such as an uploaded file, is not copied.
 */
export function copied<T>(value: T): T {
  return mapLarge(value, (part) => part instanceof ArrayBuffer ? part : part.slice());
}

/**
 * Copies a worker's result into memory that this thread allocates, and frees the original. The
 * allocator keeps a separate region for each thread. If cached boards stayed where the workers made
 * them, every worker's region would grow to the size of the cache.
 */
export function adopted<T>(value: T): T {
  const copy = copied(value);
  discardAll(value, copy);
  return copy;
}

/** Frees the large arrays in `value` at once, except for any that are also in `kept`. */
export function discardAll(value: unknown, kept: unknown): void {
  const spared = buffersIn(kept);
  for (const buffer of buffersIn(value)) if (!spared.includes(buffer)) buffer.transfer(0);
}

function buffersIn(value: unknown): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  mapLarge(value, (part) => buffers.add(part instanceof ArrayBuffer ? part : part.buffer));
  return [...buffers];
}

function mapLarge<T>(value: T, change: (part: Words | ArrayBuffer) => unknown): T {
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
    return value.byteLength > LARGE_BYTES ? change(value as Words | ArrayBuffer) as T : value;
  }
  if (Array.isArray(value)) return value.map((item) => mapLarge(item, change)) as T;
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, mapLarge(item, change)]);
  return Object.fromEntries(entries);
}

/**
 * Makes V8 collect garbage sooner than it would. Typed arrays lie outside its heap, and it lets 64
 * MB or more of them pile up in each thread. It also keeps the pages of a heap that has once been
 * large. Deploy has no flag to change that, and no `gc()`, but asking for a buffer can do the same.
 */
import { MIB } from "../memory.ts";
import { isMemoryFull, isMemoryTight } from "./process_memory.ts";

const MAX_EXTERNAL_GROWTH = 12 * MIB;
/** A heap is too large if it is twice what it needs, and this much more. */
const HEAP_SLACK = 8 * MIB;
/** Before a huge job, it is worth shrinking a heap that is this much larger than it needs. */
const SHRINKABLE_HEAP_BYTES = 16 * MIB;
/** Typed arrays of this size are more than two of the largest boards, so one may be garbage. */
const SHRINKABLE_EXTERNAL_BYTES = 80 * MIB;
/** A buffer of this size prompts a collection, and takes no memory as nothing writes to it. */
const PROMPT_BYTES = 128 * MIB;
/** No machine has this much. Before V8 refuses it, it frees all that it can. */
const IMPOSSIBLE_BYTES = 2 ** 50;

/** The fewest bytes that this thread has held outside its heap since the last collection. */
let leastExternal = Infinity;
/** The least of its heap that has been in use since the heap was last shrunk. */
let leastHeap = Infinity;

export function collectIfDue(): void {
  const { external, heapTotal, heapUsed } = Deno.memoryUsage();
  leastExternal = Math.min(leastExternal, external);
  leastHeap = Math.min(leastHeap, heapUsed);
  const isHeapTooLarge = heapTotal > 2 * leastHeap + HEAP_SLACK;
  const hasPiledUp = external >= leastExternal + MAX_EXTERNAL_GROWTH;
  if (isHeapTooLarge && isMemoryTight() || hasPiledUp && isMemoryFull()) shrinkHeap();
  else if (hasPiledUp) collect();
}

/** Whether `shrinkHeap` could give back enough to be worth its time. */
export function mayHoldMuchGarbage(): boolean {
  const { external, heapTotal } = Deno.memoryUsage();
  return external > SHRINKABLE_EXTERNAL_BYTES || heapTotal > leastHeap + SHRINKABLE_HEAP_BYTES;
}

let soon: ReturnType<typeof setTimeout> | undefined;

/** After the job under way. V8 may pass over a prompt, so it is not trusted if memory is tight. */
export function collectSoon(): void {
  clearTimeout(soon);
  soon = setTimeout(() => isMemoryTight() ? shrinkHeap() : collect());
}

export function collect(): void {
  leastExternal = Deno.memoryUsage().external;
  new ArrayBuffer(PROMPT_BYTES).transfer(0);
}

/** This takes about 40 ms, and V8 has to compile some code again, so it is a last resort. */
export function shrinkHeap(): void {
  try {
    new ArrayBuffer(IMPOSSIBLE_BYTES);
  } catch {
    ({ heapUsed: leastHeap, external: leastExternal } = Deno.memoryUsage());
  }
}

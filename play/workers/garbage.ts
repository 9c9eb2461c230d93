/**
 * Makes V8 collect unused typed arrays sooner. They lie outside its heap, and it lets 64 MB or more
 * of them pile up in each thread. Deploy has no flag to change that, and no `gc()`. But allocating
 * a large buffer makes V8 collect, and the buffer takes no memory as long as nothing writes to it.
 */
const MIB = 2 ** 20;
const MAX_GROWTH = 12 * MIB;
const PROMPT_BYTES = 128 * MIB;

/** The fewest bytes that this thread has held outside its heap since the last collection. */
let least = Infinity;

/** Prompts a collection if the memory outside the heap has grown by `MAX_GROWTH`. */
export function collectIfDue(): void {
  const { external } = Deno.memoryUsage();
  least = Math.min(least, external);
  if (external < least + MAX_GROWTH) return;
  least = external;
  new ArrayBuffer(PROMPT_BYTES);
}

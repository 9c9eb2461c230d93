/**
 * Makes V8 collect the array buffers that work on a large board leaves behind. By itself it waits
 * for 64 MB of new ones in each thread, and the allocator never gives that room back. So this asks
 * for more than that, which costs no memory as long as it is not touched.
 */
export function collectBuffers(): void {
  new ArrayBuffer(128 * 2 ** 20).transfer(0);
}

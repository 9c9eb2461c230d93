/**
 * HashLife runs faster with more memory, and would take all that its limit allows. So it asks here
 * before it grows. Without room it forgets results instead, and grows only if its cells would not
 * fit otherwise. The engine does no I/O, so a worker says here how to measure and free memory.
 */

/** HashLife may always grow to this size. */
export const ASSURED_BYTES = 33 * 2 ** 20;

/** It leaves this much spare. Otherwise the next garbage would make its worker drop every run. */
const HEADROOM_BYTES = 45e6;

let spareBytes = () => Infinity;

/** Tells this thread's steppers how to find out how much more memory they may take. */
export function measureSpareMemoryWith(measure: () => number): void {
  spareBytes = measure;
}

let collectGarbage = () => {};

/** Only the garbage collector can free a WebAssembly memory, and an idle thread never runs it. */
export function collectGarbageWith(collect: () => void): void {
  collectGarbage = collect;
}

/** To be called when a large memory has been dropped. */
export function giveMemoryBack(): void {
  collectGarbage();
}

export function mayGrow(fromBytes: number, toBytes: number): boolean {
  return toBytes <= ASSURED_BYTES || toBytes - fromBytes + HEADROOM_BYTES <= spareBytes();
}

export function isShortOfMemory(): boolean {
  return spareBytes() < 0;
}

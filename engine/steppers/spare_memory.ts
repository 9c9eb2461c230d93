/**
 * Both HashLifes run faster with more memory, and would each take all that their limits allow. So
 * they ask here before they grow. Without room they forget results instead, and grow only if their
 * cells would not fit otherwise.
 */

/** Either HashLife may always grow to this size. */
export const ASSURED_BYTES = 33 * 2 ** 20;

let spareBytes = () => Infinity;

/** Tells this thread's steppers how to find out how much more memory they may take. */
export function measureSpareMemoryWith(measure: () => number): void {
  spareBytes = measure;
}

export function mayGrow(fromBytes: number, toBytes: number): boolean {
  return toBytes <= ASSURED_BYTES || toBytes - fromBytes <= spareBytes();
}

export function isShortOfMemory(): boolean {
  return spareBytes() < 0;
}

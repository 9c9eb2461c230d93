/**
 * Counts a large neighbourhood in a few steps. After running sums along the rows, a row of any
 * length is the difference of two sums. After sums down the columns too, a square takes four. In
 * the same way, each straight edge of a shape is taken care of by running sums along it.
 */
import type { Point } from "../../cells/geometry.ts";
import type { RangeLaw } from "../../rules/law.ts";
import { shapeOf } from "../../rules/ranges/neighbourhoods.ts";

export interface Counting {
  /** The directions of the running sums. */
  readonly edges: readonly Point[];
  /** A cell's count is the total of the sums at these distances from it, each times its weight. */
  readonly taps: readonly { readonly at: Point; readonly weight: number }[];
  /** The bytes of a sum, which are enough to tell all counts apart. */
  readonly sumBytes: 2 | 4;
}

/** No tap is further than this beyond the range. */
export const OVERHANG = 4;

export function countingOf(law: RangeLaw): Counting {
  const { reach } = law;
  const { weight, edges } = shapeOf(law);
  const half = reach + OVERHANG;
  const side = 2 * half + 1;
  const weights = new Int32Array(side * side);
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      weights[(dy + half) * side + dx + half] = +weight(dx, dy, reach);
    }
  }
  const spread = weights.reduce((sum, one) => sum + Math.abs(one), 0) *
    Math.max(...law.stateWeights);
  // A cell is its running sum less the sum one step before.
  for (const [dx, dy] of edges) {
    const step = dy * side + dx;
    for (let i = 0; i + step < weights.length; i++) weights[i] -= weights[i + step];
  }
  const taps: { at: Point; weight: number }[] = [];
  weights.forEach((weight, i) => {
    if (weight) taps.push({ at: [i % side - half, Math.floor(i / side) - half], weight });
  });
  return { edges, taps, sumBytes: spread < 2 ** 16 ? 2 : 4 };
}

/**
 * A hash of cells that ignores their position: the sum of ACROSS^x * DOWN^y, modulo a prime. A move
 * multiplies that sum, so a branch's follows from its children's, and position divides out.
 */
import { lowestBit } from "./bits.ts";
import type { Box } from "./geometry.ts";
import { childOf, LEAF_SIZE, occupiedQuadrants, rootOf, rowOf, type Tree } from "./tree.ts";
import type { Universe } from "./universe.ts";

/** Small enough that eight products add up exactly. */
const PRIME = 2 ** 25 - 39;
const ACROSS = 20_737_757;
const DOWN = 12_816_653;

const tabulate = (length: number, entry: (i: number) => number) =>
  Float64Array.from({ length }, (_, i) => entry(i));

/** The factor that moves a node of size 2^level into a quadrant, at index 4 * level + quadrant. */
const QUADRANT_FACTORS = tabulate(4 * 53, (i) => {
  const size = 2 ** (i >> 2);
  return reduce(power(ACROSS, (i & 1) * size) * power(DOWN, (i >> 1 & 1) * size));
});
const ROW_FACTORS = tabulate(LEAF_SIZE, (y) => power(DOWN, y));
const ROW_SUMS = tabulate(256, (row) => {
  let sum = 0;
  for (let x = 7; x >= 0; x--) sum = reduce(sum * ACROSS + (row >> x & 1));
  return sum;
});

/** Equal for equal cells wherever they lie, and rarely otherwise. */
export function fingerprint({ tree, stateDigits, bounds }: Universe): number {
  return stateDigits.reduce(
    (sum, digit) => reduce(3 * sum + sumFrom(bounds, digit)),
    sumFrom(bounds, tree),
  );
}

/** The sum of a tree's cells, counted from the top-left corner of a box. */
function sumFrom(bounds: Box, tree: Tree): number {
  const known = new Array<number>(rootOf(tree) + 1).fill(-1);
  const sumOf = (node: number, level: number): number => {
    if (node < 0) return sumOfLeaf(tree, node);
    if (known[node] >= 0) return known[node];
    let sum = 0;
    for (let rest = occupiedQuadrants(tree, node); rest; rest &= rest - 1) {
      const i = lowestBit(rest);
      sum += sumOf(childOf(tree, node, i), level - 1) * QUADRANT_FACTORS[4 * (level - 1) + i];
    }
    return known[node] = reduce(sum);
  };
  // By Fermat's little theorem, a move by PRIME - 1 cells changes nothing.
  const back = (base: number, at: number) =>
    power(base, PRIME - 1 - (at + tree.size / 2) % (PRIME - 1));
  const sum = sumOf(rootOf(tree), Math.round(Math.log2(tree.size)));
  return reduce(reduce(sum * back(ACROSS, bounds.left)) * back(DOWN, bounds.top));
}

function sumOfLeaf(tree: Tree, leaf: number): number {
  let sum = 0;
  for (let y = 0; y < 8; y++) sum += ROW_SUMS[rowOf(tree, leaf, y)] * ROW_FACTORS[y];
  return reduce(sum);
}

function power(base: number, exponent: number): number {
  let result = 1;
  for (let bits = exponent % (PRIME - 1); bits > 0; bits >>= 1, base = reduce(base * base)) {
    if (bits & 1) result = reduce(result * base);
  }
  return result;
}

/** `%` is several times slower on numbers beyond 32 bits. */
function reduce(value: number): number {
  return value - Math.floor(value / PRIME) * PRIME | 0;
}

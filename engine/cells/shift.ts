import { discard, scratch } from "./arrays.ts";
import { countBits, nonzeroWords } from "./bits.ts";
import { Interner } from "./interner.ts";
import { Mosaic } from "./mosaic.ts";
import { childOf, LEAF_SIZE, rootOf, rowOf, type Tree } from "./tree.ts";
import { REMEMBERING, WorkLimit } from "./work_limit.ts";

/** Groups with fewer cells are not remembered, or scattered cells would fill the memory. */
const WORTH_REMEMBERING = 64;

/**
 * Moves a tree's cells. Each new node is a window on two by two old ones of its size. The window
 * has the same offset in all such groups, so a group that comes again gives the same node.
 */
export function shift(tree: Tree, dx: number, dy: number): Tree {
  const half = tree.size / 2;
  const mosaic = new Mosaic(half, 9);
  const { forest } = mosaic;
  const offsetX = (half - dx % half) % half;
  const offsetY = (half - dy % half) % half;
  const alignedX = alignmentOf(offsetX, half);
  const alignedY = alignmentOf(offsetY, half);
  const groups = new Interner();
  const known: number[] = [];
  const copies = copiesOf(tree);
  const workLimit = new WorkLimit(tree);

  const windowOn = (nw: number, ne: number, sw: number, se: number, size: number): number => {
    // Leave out the nodes that the window does not reach, so that more groups count as equal.
    if (size <= alignedX) ne = se = 0;
    if (size <= alignedY) sw = se = 0;
    if ((nw | ne | sw | se) === 0) return 0;
    if (size === LEAF_SIZE) return leafOn(nw, ne, sw, se);
    if (!isWorthRemembering(nw, ne, sw, se)) return branchOn(nw, ne, sw, se, size);
    const group = groups.intern(nw, ne, sw, se);
    if (known[group] === undefined) workLimit.spend(REMEMBERING - 1);
    return known[group] ??= branchOn(nw, ne, sw, se, size);
  };

  const isWorthRemembering = (nw: number, ne: number, sw: number, se: number): boolean => {
    if (Math.min(copies[nw], copies[ne], copies[sw], copies[se]) === 1) return false;
    const { populations } = tree;
    const cells = populations[nw] + populations[ne] + populations[sw] + populations[se];
    return cells >= WORTH_REMEMBERING || countBits(nonzeroWords(nw, ne, sw, se)) === 1;
  };

  const leafOn = (nw: number, ne: number, sw: number, se: number): number =>
    forest.leafOfRows((y) => {
      y += offsetY & 7;
      const west = rowOf(tree, y < 8 ? nw : sw, y & 7);
      const east = rowOf(tree, y < 8 ? ne : se, y & 7);
      return (west | east << 8) >> (offsetX & 7) & 255;
    });

  const branchOn = (nw: number, ne: number, sw: number, se: number, size: number): number => {
    workLimit.spend(1);
    const left = Math.floor(2 * offsetX / size) & 1;
    const top = Math.floor(2 * offsetY / size) & 1;
    /** One of the group's four by four children. */
    const at = (x: number, y: number) =>
      childOf(tree, y < 2 ? (x < 2 ? nw : ne) : (x < 2 ? sw : se), 2 * (y & 1) + (x & 1));
    return forest.branchOf((quadrant) => {
      const x = left + (quadrant & 1);
      const y = top + (quadrant >> 1);
      return windowOn(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), size / 2);
    });
  };

  // Once moved, the root's two by two children lie across three by three nodes of their size.
  const at = (x: number, y: number) => (x | y) >> 1 ? 0 : childOf(tree, rootOf(tree), 2 * y + x);
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      const node = windowOn(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), half);
      mosaic.lay(node, dx + offsetX + (x - 1) * half, dy + offsetY + (y - 1) * half);
    }
  }
  groups.discard();
  discard(copies);
  return mosaic.finish();
}

/** How often each branch occurs in the tree: 1, or 2 for more than once, as empty space does. */
function copiesOf(tree: Tree): Int32Array {
  const copies = scratch(rootOf(tree) + 1);
  copies[rootOf(tree)] = 1;
  copies[0] = 2;
  for (let at = tree.branches.length - 1; at >= 4; at--) {
    const child = tree.branches[at];
    if (child > 0) copies[child] = Math.min(2, copies[child] + copies[at >> 2]);
  }
  return copies;
}

/** The largest size of node, up to `size`, that an offset is a multiple of. */
function alignmentOf(offset: number, size: number): number {
  while (offset % size !== 0) size /= 2;
  return size;
}

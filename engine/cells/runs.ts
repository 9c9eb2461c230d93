import { lowestBit } from "./bits.ts";
import { childOf, LEAF_SIZE, rootOf, rowOf, type Tree } from "./tree.ts";
import type { Universe } from "./universe.ts";

/** An unbroken row of live cells. */
export type Run = readonly [x: number, y: number, length: number];

/** The occupied nodes of one size that lie side by side, from left to right. */
interface Band {
  readonly top: number;
  readonly size: number;
  readonly nodes: number[];
  readonly lefts: number[];
}

/** Every run, in reading order. It holds only a few bands at a time, however tall the cells are. */
export function* runsOf({ tree }: Universe): Generator<Run> {
  for (const { top, nodes, lefts } of bandsOfLeaves(tree)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      let start = 0;
      let length = 0;
      for (let i = 0; i < nodes.length; i++) {
        for (let cells = rowOf(tree, nodes[i], row); cells;) {
          // Adding a run's lowest bit carries to just beyond its end.
          const carried = cells + (cells & -cells);
          const first = lowestBit(cells);
          if (lefts[i] + first !== start + length) {
            if (length) yield [start, top + row, length];
            start = lefts[i] + first;
            length = 0;
          }
          length += lowestBit(carried) - first;
          cells &= carried;
        }
      }
      if (length) yield [start, top + row, length];
    }
  }
}

function* bandsOfLeaves(tree: Tree): Generator<Band> {
  const { size } = tree;
  const waiting: Band[] = [{ top: -size / 2, size, nodes: [rootOf(tree)], lefts: [-size / 2] }];
  for (let band; (band = waiting.pop());) {
    if (band.size === LEAF_SIZE) yield band;
    else if (band.nodes.length) waiting.push(halfOf(tree, band, 1), halfOf(tree, band, 0));
  }
}

/** The upper (0) or lower (1) half of a band. */
function halfOf(tree: Tree, band: Band, row: number): Band {
  const size = band.size / 2;
  const nodes: number[] = [];
  const lefts: number[] = [];
  for (let i = 0; i < band.nodes.length; i++) {
    for (let column = 0; column < 2; column++) {
      const child = childOf(tree, band.nodes[i], 2 * row + column);
      if (child === 0) continue;
      nodes.push(child);
      lefts.push(band.lefts[i] + column * size);
    }
  }
  return { top: band.top + row * size, size, nodes, lefts };
}

/** Cells as a few rectangles of bytes, so that objects which lie far apart cost only their size. */
import { Builder } from "../../cells/builder.ts";
import {
  type Box,
  boxAt,
  EVERYWHERE,
  heightOf,
  hull,
  overlap,
  widthOf,
} from "../../cells/geometry.ts";
import { rasterize, stateOfSquare } from "../../cells/raster.ts";
import { forEachNode, LEAF_SIZE } from "../../cells/tree.ts";
import type { Universe } from "../../cells/universe.ts";
import { digits } from "../../numbers.ts";
import { TooLarge } from "../../refusal.ts";

export interface Patch {
  /** Its cells, of which those at the rim may be empty. */
  readonly box: Box;
  /** The state of each. A row of `box` starts every `stride` bytes. */
  readonly states: Uint8Array;
  readonly stride: number;
}

/** In all patches together, with their margins. A bug of range 500 takes nine million. */
const MAX_CELLS = 12_000_000;
const MAX_PATCHES = 1000;
/** Cells are first gathered in squares of this side. */
const GRAIN = 4 * LEAF_SIZE;

export function checkArea(boxes: readonly Box[]): void {
  const cells = boxes.reduce((sum, box) => sum + widthOf(box) * heightOf(box), 0);
  if (cells <= MAX_CELLS && boxes.length <= MAX_PATCHES) return;
  throw new TooLarge(
    `Larger than Life runs up to ${digits(MAX_PATCHES)} separate objects, in rectangles of ` +
      `${digits(MAX_CELLS)} cells in all.`,
  );
}

/** Adds a box to some that do not overlap, and joins it with those that it does. */
export function addJoined(boxes: Box[], box: Box): void {
  for (let i = boxes.length - 1; i >= 0; i--) {
    if (!overlap(boxes[i], box)) continue;
    box = hull(box, boxes.splice(i, 1)[0]);
    i = boxes.length;
  }
  boxes.push(box);
}

export function patchesOf(universe: Universe): Patch[] {
  const boxes: Box[] = [];
  forEachNode(universe.tree, GRAIN, EVERYWHERE, (_node, x, y) => {
    // One cell more makes it overlap the squares that it touches.
    addJoined(boxes, overlap(boxAt([x, y], GRAIN + 1, GRAIN + 1), universe.bounds)!);
    checkArea(boxes);
  });
  return boxes.map((box) => {
    const [columns, rows] = [widthOf(box), heightOf(box)];
    const raster = rasterize(universe, { box, columns, rows, scale: 1 });
    const states = new Uint8Array(columns * rows);
    for (let i = 0; i < states.length; i++) states[i] = stateOfSquare(raster, i);
    return { box, states, stride: columns };
  });
}

export function universeOfPatches(patches: readonly Patch[]): Universe {
  const builder = new Builder();
  for (const { box, states, stride } of patches) {
    const width = widthOf(box);
    for (let y = box.top, row = 0; y <= box.bottom; y++, row += stride) {
      for (let x = 0; x < width;) {
        const [start, state] = [x, states[row + x]];
        while (x < width && states[row + x] === state) x++;
        if (state) builder.add(box.left + start, y, x - start, state);
      }
    }
  }
  return builder.finish();
}

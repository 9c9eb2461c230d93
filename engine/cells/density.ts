import { countBits } from "./bits.ts";
import { type Box, heightOf, overlap, widthOf } from "./geometry.ts";
import { childOf, LEAF_SIZE, populationOf, rootOf, rowOf } from "./tree.ts";
import type { Universe } from "./universe.ts";

/** A picture in which each pixel stands for a square of cells. */
export interface Density {
  /** The cells that it covers. */
  readonly box: Box;
  /** In pixels. Both are multiples of 16. */
  readonly width: number;
  readonly height: number;
  /** In reading order: 0 where there is no cell, and up to 255 the more there are. */
  readonly shades: Uint8Array;
}

/** A node that is this many pixels wide is painted once, and copied wherever it recurs. */
const STAMP = 16;
/** Each shade, after the least share of live cells that gets it. Few shades compress well. */
const SHADES = [[0.4, 255], [0.2, 224], [0.1, 192], [0.04, 160], [0.01, 136], [0, 112]];

/** Pictures the part of `wanted` that has cells. A pixel is `pixel` cells wide, a power of two. */
export function densityOf(
  { tree, bounds, population }: Universe,
  wanted: Box,
  pixel: number,
): Density | null {
  const occupied = population > 0 && overlap(wanted, bounds);
  const stamp = STAMP * pixel;
  if (!occupied) return null;
  const down = (at: number) => Math.floor(at / stamp) * stamp;
  const up = (at: number) => down(at) + stamp - 1;
  const { left, top, right, bottom } = occupied;
  const box = { left: down(left), top: down(top), right: up(right), bottom: up(bottom) };
  const width = Math.round(widthOf(box) / pixel);
  const height = Math.round(heightOf(box) / pixel);
  const shades = new Uint8Array(width * height);
  const stamped = new Map<number, number>();
  /** A mask for the cells of the leftmost pixel, in a word with a byte for each row of a leaf. */
  const firstPixel = 0x01010101 * ((1 << pixel) - 1) | 0;

  const shadeOf = (cells: number): number => {
    if (cells === 0) return 0;
    let level = 0;
    while (cells < SHADES[level][0] * pixel * pixel) level++;
    return SHADES[level][1];
  };
  const paintLeaf = (leaf: number, at: number): void => {
    for (let y = 0; y < LEAF_SIZE; y += pixel, at += width) {
      let rows = 0;
      for (let row = y; row < y + pixel; row++) rows = rows << 8 | rowOf(tree, leaf, row);
      for (let x = 0; rows !== 0; x++) {
        shades[at + x] = shadeOf(countBits(rows & firstPixel));
        rows = (rows & ~firstPixel) >>> pixel;
      }
    }
  };
  const paintChildren = (branch: number, x: number, y: number, half: number): void => {
    for (let i = 0; i < 4; i++) {
      paint(childOf(tree, branch, i), x + (i & 1) * half, y + (i >> 1) * half, half);
    }
  };
  const paint = (node: number, x: number, y: number, size: number): void => {
    if (!node || x > box.right || y > box.bottom || x + size <= box.left || y + size <= box.top) {
      return;
    }
    const at = Math.floor((y - box.top) / pixel) * width + Math.floor((x - box.left) / pixel);
    const first = size === stamp ? stamped.get(node) : undefined;
    if (size <= pixel) shades[at] = shadeOf(populationOf(tree, node));
    else if (node < 0) paintLeaf(node, at);
    else if (first === undefined) {
      if (size === stamp) stamped.set(node, at);
      paintChildren(node, x, y, size / 2);
    } else {
      for (let row = 0; row < STAMP * width; row += width) {
        shades.copyWithin(at + row, first + row, first + row + STAMP);
      }
    }
  };
  paintChildren(rootOf(tree), -tree.size / 2, -tree.size / 2, tree.size / 2);
  return { box, width, height, shades };
}

/** Cells as pixels. A pixel stands for a square of cells, and says what is there and how much. */
import { countBits } from "./bits.ts";
import { type Box, widthOf } from "./geometry.ts";
import { Stacks } from "./stacks.ts";
import { LEAF_SIZE, populationOf } from "./tree.ts";
import type { Universe } from "./universe.ts";

export interface Bitmap {
  /** In pixels, from the plane's cell 0,0. */
  readonly box: Box;
  /** In reading order, each pixel's place in a palette. 0 is empty. */
  readonly pixels: Uint8Array;
}

export interface Shading {
  /** The side of a pixel in cells, a power of two. */
  readonly scale: number;
  /** For each state, a shade from 1 on. Where several share a pixel, the highest shows. */
  readonly shades: Uint8Array;
  /**
   * The shares of a pixel that its cells must fill for each higher strength. With `[0.1, 0.5]`,
   * shade 1 has the places 1, 2 and 3 in the palette, and shade 2 the next three.
   */
  readonly densities: readonly number[];
}

/** A node that is this many pixels wide is painted once, and copied wherever it recurs. */
export const STAMP = 16;
/** After so many nodes for each pixel, a shade is taken from one leaf, and no longer from all. */
const SEARCHED_A_PIXEL = 2;
/** For four cells, a word with a byte of 1 for each that is there. */
const BYTES_OF_BITS = Int32Array.from({ length: 16 }, (_, bits) => bits * 0x204081 & 0x01010101);

/**
 * Paints into an empty bitmap, whose sides lie on multiples of STAMP. `others` count as further
 * digits of the states: a cell in state 1 is painted as state 2 if the first of them has it too.
 */
export function paintCells(
  { tree, stateDigits }: Universe,
  others: readonly Universe[],
  { box, pixels }: Bitmap,
  { scale, shades, densities }: Shading,
): void {
  const stacks = new Stacks({
    tree,
    stateDigits: [...stateDigits, ...others.map(({ tree }) => tree)],
  });
  const { forests } = stacks;
  const width = widthOf(box);
  const words = new Int32Array(pixels.buffer);
  const leastCells = densities.map((share) => share * scale * scale);
  const highestShade = Math.max(...shades);

  const pixelOf = (shade: number, population: number): number => {
    let strength = 0;
    while (strength < leastCells.length && population >= leastCells[strength]) strength++;
    return 1 + (shade - 1) * (leastCells.length + 1) + strength;
  };

  /** Half a leaf, from each tree of the stack: a byte for each of four rows. */
  const half = new Int32Array(forests.length);
  const loadHalf = (leaves: number[], index: number): number => {
    for (let i = 0; i < leaves.length; i++) {
      half[i] = leaves[i] && forests[i].word(leaves[i], index);
    }
    return half[0];
  };
  /** The state of the first of some cells of that half. */
  const firstState = (some: number): number => {
    let state = 1;
    for (let i = 1; i < half.length; i++) if (half[i] & some & -some) state += 1 << i - 1;
    return state;
  };
  const inState = (some: number, state: number): number => {
    for (let i = 1; i < half.length; i++) some &= state - 1 >> i - 1 & 1 ? half[i] : ~half[i];
    return some;
  };
  const shadeOfCells = (some: number): number => {
    let shade = 0;
    while (some) {
      const state = firstState(some);
      shade = Math.max(shade, shades[state]);
      some &= ~inState(some, state);
    }
    return shade;
  };

  const paintEachCell = (rest: number, at: number): void => {
    while (rest) {
      const state = firstState(rest);
      const alike = inState(rest, state);
      for (let rows = alike, word = at >> 2; rows; rows >>>= 8, word += width >> 2) {
        words[word] |= Math.imul(BYTES_OF_BITS[rows & 15], shades[state]);
        words[word + 1] |= Math.imul(BYTES_OF_BITS[rows >> 4 & 15], shades[state]);
      }
      rest &= ~alike;
    }
  };
  /** The cells of the top-left pixel of half a leaf. */
  const firstPixel = scale === 2 ? 0x0303 : 0x0f0f0f0f;
  const paintHalf = (all: number, at: number): void => {
    if (scale === 1) return paintEachCell(all, at);
    for (let y = 0; y < LEAF_SIZE / 2; y += scale, at += width) {
      for (let x = 0, to = at; x < LEAF_SIZE; x += scale, to++) {
        const some = all & firstPixel << LEAF_SIZE * y + x;
        if (some) pixels[to] = pixelOf(shadeOfCells(some), countBits(some));
      }
    }
  };

  const knownShades: number[] = [];
  let searched = 0;
  const shadeOfNode = (stack: number[], size: number): number => {
    if (stack.length === 1) return shades[1];
    if (size > LEAF_SIZE) {
      // Remembering a small node costs more than looking at it again.
      if (size < 4 * LEAF_SIZE) return shadeOfChildren(stack, size / 2);
      return knownShades[stacks.keyOf(stack)] ??= shadeOfChildren(stack, size / 2);
    }
    return Math.max(shadeOfCells(loadHalf(stack, 0)), shadeOfCells(loadHalf(stack, 1)));
  };
  const shadeOfChildren = (stack: number[], size: number): number => {
    const enough = ++searched > SEARCHED_A_PIXEL * pixels.length ? 1 : highestShade;
    let shade = 0;
    for (let quadrant = 0; quadrant < 4 && shade < enough; quadrant++) {
      if (!forests[0].child(stack[0], quadrant)) continue;
      shade = Math.max(shade, shadeOfNode(stacks.childOf(stack, quadrant), size));
    }
    return shade;
  };

  /** The root may have been widened, by nodes that the tree has no count for. */
  const count = (node: number): number =>
    populationOf(tree, node) ??
      [0, 1, 2, 3].reduce((sum, quadrant) => sum + count(forests[0].child(node, quadrant)), 0);

  const stampedAt: number[] = [];
  /** `x` and `y` are in pixels, and `size` in cells. */
  const paintNode = (stack: number[], x: number, y: number, size: number): void => {
    const at = (Math.floor(y) - box.top) * width + (Math.floor(x) - box.left);
    if (size <= scale) {
      pixels[at] = pixelOf(shadeOfNode(stack, size), count(stack[0]));
    } else if (size === LEAF_SIZE) {
      paintHalf(loadHalf(stack, 0), at);
      paintHalf(loadHalf(stack, 1), at + width * LEAF_SIZE / 2 / scale);
    } else {
      const first = size === STAMP * scale ? stampedAt[stacks.keyOf(stack)] ??= at : at;
      if (first === at) return paintChildren(stack, x, y, size / 2);
      for (let row = 0; row < STAMP * width; row += width) {
        pixels.copyWithin(at + row, first + row, first + row + STAMP);
      }
    }
  };
  const paintChildren = (stack: number[], left: number, top: number, size: number): void => {
    const side = size / scale;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const x = left + (quadrant & 1) * side;
      const y = top + (quadrant >> 1) * side;
      const isOutside = x > box.right || y > box.bottom || x + side <= box.left ||
        y + side <= box.top;
      if (isOutside || !forests[0].child(stack[0], quadrant)) continue;
      paintNode(stacks.childOf(stack, quadrant), x, y, size);
    }
  };
  const corner = -stacks.size / 2 / scale;
  paintChildren(stacks.root, corner, corner, stacks.size / 2);
}

import { checkCoordinates, checkPatches } from "../limits.ts";
import { discard, doubled } from "./arrays.ts";
import { bitRange } from "./bits.ts";
import type { Point } from "./geometry.ts";
import { highWord, Interner } from "./interner.ts";
import { Mosaic } from "./mosaic.ts";
import { childOf, rootOf, type Tree } from "./tree.ts";
import { type Universe, universeOf } from "./universe.ts";

/** Cells are collected in patches of 16 by 16, each a branch and its four leaves. */
const PATCH_SIZE = 16;
const PATCH_WORDS = 8;

/** Collects cells, in any order, into a universe. It refuses before it outgrows a limit. */
export class Builder {
  /** Numbers the patches by their top-left cells. */
  #patches = new Interner();
  #words: Int32Array = new Int32Array(2 * PATCH_WORDS);
  /** Counts the patches of this builder and of those for its states. */
  #total = { patches: 0 };
  /** A builder for each of the universe's `stateDigits`. */
  #stateDigits: Builder[] = [];
  /** The patch last used, which the next cells are likely to share. */
  #left = NaN;
  #top = NaN;
  #start = 0;

  /** Sets `length` cells, from x,y to the right. None may have been given another state. */
  add(x: number, y: number, length = 1, state = 1): void {
    const lessOne = state - 1;
    for (let digit = 0; lessOne >> digit; digit++) {
      this.#stateDigits[digit] ??= this.#forDigit();
      if (lessOne >> digit & 1) this.#stateDigits[digit].add(x, y, length);
    }
    const last = x + length - 1;
    // Beyond 2^53, the loop below would never end.
    checkCoordinates(x, y);
    // `&` keeps the low bits of any safe integer.
    for (; x <= last; x += 8 - (x & 7)) {
      const quadrant = (y & 8) >> 2 | (x & 8) >> 3;
      const at = this.#startOf(x - (x & 15), y - (y & 15)) + 2 * quadrant + ((y & 4) >> 2);
      this.#words[at] |= bitRange(x & 7, Math.min(7, (x & 7) + last - x)) << 8 * (y & 3);
    }
  }

  /** The builder cannot be used afterwards. */
  finish(): Universe {
    const { keys, size } = this.#patches;
    const words = this.#words;
    const mosaic = new Mosaic(PATCH_SIZE, size);
    const { forest } = mosaic;
    const leafAt = (at: number) => forest.leaf(words[at], words[at + 1]);
    const coordinateAt = (at: number) => keys[at] * 2 ** 32 + (keys[at + 1] >>> 0);
    for (let patch = 0; patch < size; patch++) {
      const at = patch * PATCH_WORDS;
      const node = forest.branch(leafAt(at), leafAt(at + 2), leafAt(at + 4), leafAt(at + 6));
      mosaic.lay(node, coordinateAt(4 * patch), coordinateAt(4 * patch + 2));
    }
    this.#patches.discard();
    discard(words);
    return universeOf(mosaic.finish(), this.#stateDigits.map((digit) => digit.finish().tree));
  }

  #forDigit(): Builder {
    const builder = new Builder();
    builder.#total = this.#total;
    return builder;
  }

  /** The index in `#words` of the patch with this top-left cell. A missing patch is added. */
  #startOf(left: number, top: number): number {
    if (left === this.#left && top === this.#top) return this.#start;
    const count = this.#patches.size;
    const patch = this.#patches.intern(highWord(left), left | 0, highWord(top), top | 0);
    this.#start = PATCH_WORDS * patch;
    this.#left = left;
    this.#top = top;
    if (patch === count) checkPatches(count + 1, ++this.#total.patches);
    if (this.#start === this.#words.length) this.#words = doubled(this.#words);
    return this.#start;
  }
}

/** Refuses cells that a builder could not collect again where they lie. */
export function checkBuildable({ tree, stateDigits }: Universe): void {
  const patches = countPatches(tree);
  checkPatches(patches, stateDigits.reduce((sum, digit) => sum + countPatches(digit), patches));
}

function countPatches(tree: Tree): number {
  const counts = new Float32Array(rootOf(tree) + 1);
  for (let branch = 1; branch < counts.length; branch++) {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = childOf(tree, branch, quadrant);
      counts[branch] = child < 0 ? 1 : counts[branch] + counts[child];
    }
  }
  return counts[rootOf(tree)];
}

export function fromCells(cells: Iterable<readonly [...Point, state?: number]>): Universe {
  const builder = new Builder();
  for (const [x, y, state] of cells) builder.add(x, y, 1, state);
  return builder.finish();
}

/** Reads rows such as `..O/O.O/.OO`, with their top-left cell at 0,0. */
export function fromRows(rows: string): Universe {
  return fromCells(
    rows.split("/").flatMap((row, y) =>
      [...row.matchAll(/O/g)].map(({ index }): Point => [index, y])
    ),
  );
}

import { discard, doubled, scratch } from "../cells/arrays.ts";
import { bitRange, countBits, lowestBit } from "../cells/bits.ts";
import { highWord, Interner } from "../cells/interner.ts";
import type { Point } from "../cells/geometry.ts";
import { type Run, runsOf } from "../cells/runs.ts";
import type { Universe } from "../cells/universe.ts";

/** Cells are kept in strips of 32 by 8. Taller strips would waste memory on lone objects. */
const STRIP_ROWS = 8;

/** A mutable set of cells, in one flat array: an object per strip would outweigh its cells. */
export class Bitmap implements Disposable {
  /** Numbers the strips by their top-left cells. */
  readonly #strips = new Interner();
  #rows = scratch(STRIP_ROWS);
  /** The strip last looked for, which the next cell is likely to share. */
  #left = NaN;
  #top = NaN;
  #strip = -1;

  static of(universe: Universe): Bitmap {
    const bitmap = new Bitmap();
    for (const [left, y, length] of runsOf(universe)) {
      for (let x = left; x < left + length; x++) {
        const at = bitmap.#make(x, y);
        bitmap.#rows[at] |= 1 << x;
      }
    }
    return bitmap;
  }

  /** Adds the cells of a tile, and says how many of them were new. */
  addTile(left: number, top: number, rows: Int32Array): number {
    let added = 0;
    for (let strip = 0; strip < rows.length; strip += STRIP_ROWS) {
      let start = -1;
      for (let row = 0; row < STRIP_ROWS; row++) {
        if (rows[strip + row] === 0) continue;
        if (start < 0) start = this.#make(left, top + strip);
        added += countBits(rows[strip + row] & ~this.#rows[start + row]);
        this.#rows[start + row] |= rows[strip + row];
      }
    }
    return added;
  }

  /** A shift uses only the lowest five bits of `x`, which are the cell's column in its strip. */
  has(x: number, y: number): boolean {
    return (this.#rowAt(x, y) & 1 << x) !== 0;
  }

  /** Removes a cell, and says whether it was there. */
  take(x: number, y: number): boolean {
    const at = this.#find(x, y);
    if (at < 0 || (this.#rows[at] & 1 << x) === 0) return false;
    this.#rows[at] ^= 1 << x;
    return true;
  }

  /** Removes the unbroken row of cells that x,y is in. Null if that cell is not there. */
  takeRun(x: number, y: number): Run | null {
    if (!this.take(x, y)) return null;
    let left = x;
    let right = x;
    while (this.take(left - 1, y)) left--;
    while (this.take(right + 1, y)) right++;
    return [left, y, right - left + 1];
  }

  /** A bit for each of up to 32 cells, from x,y to the right. */
  cellsFrom(x: number, y: number, length: number): number {
    const first = x & 31;
    const beyond = first + length > 32 ? this.#rowAt(x + 32, y) << 32 - first : 0;
    return (this.#rowAt(x, y) >>> first | beyond) & bitRange(0, length - 1);
  }

  [Symbol.dispose](): void {
    this.#strips.discard();
    discard(this.#rows);
  }

  /** Like `#find`, but a missing strip is added, which may replace `#rows`. */
  #make(x: number, y: number): number {
    if (this.#find(x, y) < 0) {
      this.#strip = this.#strips.intern(highWord(x), this.#left | 0, highWord(y), this.#top | 0);
      if (STRIP_ROWS * this.#strip === this.#rows.length) this.#rows = doubled(this.#rows);
    }
    return STRIP_ROWS * this.#strip + (y & STRIP_ROWS - 1);
  }

  #rowAt(x: number, y: number): number {
    const at = this.#find(x, y);
    return at < 0 ? 0 : this.#rows[at];
  }

  /** The index in `#rows` of the row that holds x,y. Negative if its strip is missing. */
  #find(x: number, y: number): number {
    const row = y & STRIP_ROWS - 1;
    const left = x - (x & 31);
    const top = y - row;
    if (left !== this.#left || top !== this.#top) {
      this.#left = left;
      this.#top = top;
      this.#strip = this.#strips.numberOf(highWord(x), left | 0, highWord(y), top | 0);
    }
    return STRIP_ROWS * this.#strip + row;
  }
}

/**
 * A flood fill from one cell, in hops of up to `reach` cells. `take` gives the run that it has
 * taken at a cell, or null. For speed, it is offered only the cells for which `candidates` sets a
 * bit.
 */
export function flood(
  start: Point,
  reach: number,
  candidates: Bitmap["cellsFrom"],
  take: (x: number, y: number) => Run | null,
): void {
  const first = take(...start);
  for (let front = first ? [first] : []; front.length > 0;) {
    const next: Run[] = [];
    for (const [left, middle, length] of front) {
      const end = left + length + reach;
      for (let x = left - reach; x < end; x += 32) {
        for (let y = middle - reach; y <= middle + reach; y++) {
          for (let rest = candidates(x, y, Math.min(32, end - x)); rest; rest &= rest - 1) {
            const run = take(x + lowestBit(rest), y);
            if (run) next.push(run);
          }
        }
      }
    }
    front = next;
  }
}

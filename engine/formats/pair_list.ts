/** In a list without `#Life 1.06`, tells cells from the sizes, counts and `-1 -1` around them. */
import { Builder } from "../cells/builder.ts";
import type { Point } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { quote, type Refusal } from "../refusal.ts";
import type { Line } from "./lines.ts";
import type { NonCellLines } from "./non_cell_lines.ts";

const MAX_SIZE_LINES = 6;
export const NOT_A_PAIR = "is not two whole numbers, an x and a y.";
const ADVICE = "Remove it, or put #Life 1.06 above the cells.";

interface Pair {
  readonly line: Line;
  readonly cell: Point;
}

export class PairList {
  #nonCells: NonCellLines;
  #builder = new Builder();
  #sizes: Line[] = [];
  /** The first pair may be a size, so it is held back until the others are known. */
  #first: Pair | undefined;
  #second: Pair | undefined;
  #last: Pair | undefined;
  #others = 0;
  #negatives = 0;
  /** The lowest coordinate before the last pair. */
  #lowest = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;
  #firstHasCompany = false;
  #firstHasOtherText = false;

  constructor(nonCells: NonCellLines) {
    this.#nonCells = nonCells;
  }

  get takesSizes(): boolean {
    return !this.#second && this.#sizes.length < MAX_SIZE_LINES;
  }

  /** Takes a line of sizes or counts. A single pair above such a line is a size too. */
  addSizes(line: Line): void {
    if (this.#first) {
      if (Math.min(...this.#first.cell) < 3) throw this.#refuse(line, NOT_A_PAIR);
      this.#sizes.push(this.#first.line);
    }
    this.#sizes.push(line);
    this.#first = undefined;
  }

  addPair(line: Line, cell: Point): void {
    this.#nonCells.meetCells();
    this.#lowest = Math.min(this.#lowest, ...this.#last?.cell ?? []);
    this.#last = { line, cell };
    this.#first ??= this.#last;
    if (this.#first === this.#last) return;
    const [x, y] = cell;
    const [firstX, firstY] = this.#first.cell;
    this.#second ??= this.#last;
    this.#others++;
    if (x < 0 || y < 0) this.#negatives++;
    this.#right = Math.max(this.#right, x);
    this.#bottom = Math.max(this.#bottom, y);
    this.#firstHasCompany ||= Math.abs(x - firstX) <= 2 && Math.abs(y - firstY) <= 2;
    // Only four cells have just 0 and 1 as coordinates, so a longer such list is a narrow grid.
    if (this.#others > 4 && !this.#negatives && Math.max(this.#right, this.#bottom) < 2) {
      throw this.#refuse(line, "repeats a cell, as if these were the rows of a grid.");
    }
    this.#builder.add(x, y);
  }

  meetOtherText(): void {
    this.#firstHasOtherText = this.#first !== undefined;
  }

  finish(): Universe {
    const first = this.#first;
    const last = this.#last;
    if (!last) return this.#builder.finish();
    if (!first) throw this.#refuse(this.#sizes.at(-1)!, NOT_A_PAIR);
    // A list that counts from 0 may end in -1 -1, and one that counts from 1 in 0 0.
    const [x, y] = last.cell;
    const isBelowAll = x === y && x < Math.min(this.#lowest, ...first.cell);
    if (isBelowAll && (x === -1 || x === 0 && this.#others > 2)) {
      throw this.#refuse(last.line, `could be a cell, or mark the end of the list. ${ADVICE}`);
    }
    if (!this.#second && this.#firstHasOtherText && Math.min(...first.cell) > 1) {
      throw this.#refuse(first.line, "could be a cell, or the size of a grid that cannot be read.");
    }
    if (this.#isSize(first)) this.#sizes.push(first.line);
    else this.#builder.add(first.cell[0], first.cell[1]);
    if (this.#sizes.length) {
      const numbers = quote(this.#sizes.map(({ text }) => text.trim()).join(" "));
      this.#nonCells.metadata.notes.add(`${numbers} was taken for sizes or counts, not for cells.`);
    }
    return this.#builder.finish();
  }

  #isSize({ line, cell: [a, b] }: Pair): boolean {
    const [right, bottom] = [this.#right, this.#bottom];
    const count = Number(this.#sizes.at(-1)?.text.match(/\d+/g)?.at(-1));
    if (!this.#second || count === this.#others + 1 || Math.min(a, b) < 1) return false;
    // A program that counts from 1 may have cells on the very edge.
    const slack = this.#firstHasCompany ? 0 : 1;
    const holds = (width: number, height: number) =>
      width + slack > right && height + slack > bottom;
    const isCount = a === this.#others && b > bottom && !this.#firstHasCompany;
    if (!holds(a, b) && !holds(b, a) && !isCount) return false;
    if (count === this.#others || punctuation(line) !== punctuation(this.#second.line)) return true;
    throw this.#refuse(line, `could be the size of the board, or a cell. ${ADVICE}`);
  }

  #refuse(line: Line, cause: string): Refusal {
    return this.#nonCells.refuse(line, `${quote(line.text.trim())} ${cause}`);
  }
}

function punctuation({ text }: Line): string {
  return /[,;]/.exec(text)?.[0] ?? "";
}

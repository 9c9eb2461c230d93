/** Writes apgcodes, by which Catagolue and the forums name objects. */
import type { Law } from "../rules/law.ts";
import type { Cells } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { symmetriesOf, type Symmetry } from "./symmetries.ts";

export function prefixOf({ period, dx, dy }: Cycle, population: number): string {
  return dx || dy ? `xq${period}` : period > 1 ? `xp${period}` : `xs${population}`;
}

/** Of an object's spellings, the one that counts is the shortest, and then the first in ASCII. */
export function isBetter(spelling: string, than: string): boolean {
  return spelling.length === than.length ? spelling < than : spelling.length < than.length;
}

/** The best spelling of one phase, turned and mirrored in every way that the law allows. */
export function spellPhase(cells: Cells, law: Law): string {
  return symmetriesOf(law).map((symmetry) => spell(cells, symmetry))
    .reduce((best, spelling) => isBetter(spelling, best) ? spelling : best);
}

/** One layer for each binary digit of the states, lowest first, joined by underscores. */
function spell(cells: Cells, [a, b, c, d]: Symmetry): string {
  let left = Infinity;
  let top = Infinity;
  for (const cell of cells) {
    left = Math.min(left, a * cell[0] + b * cell[1]);
    top = Math.min(top, c * cell[0] + d * cell[1]);
  }
  const layers: Strips[] = [];
  for (const cell of cells) {
    const x = a * cell[0] + b * cell[1] - left;
    const y = c * cell[0] + d * cell[1] - top;
    for (let digit = 0; cell[2] >> digit; digit++) {
      const strips = layers[digit] ??= [];
      if (cell[2] >> digit & 1) (strips[Math.floor(y / 5)] ??= [])[x] |= 1 << y % 5;
    }
  }
  return layers.map((strips) => Array.from(strips, spellStrip).join("z") || "0").join("_");
}

/** Strips of five rows, which are joined by z. Empty strips and columns are holes in the arrays. */
type Strips = number[][];

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
/** The spelling of each number of empty columns, up to 39. */
const GAPS = ["", "0", "w", "x", ...[...DIGITS].map((digit) => `y${digit}`)];

/** A column of a strip is a digit whose lowest bit is on top. */
function spellStrip(columns: readonly number[] = []): string {
  let spelling = "";
  let gap = 0;
  for (let x = 0; x < columns.length; x++) {
    if (columns[x]) {
      spelling += GAPS[gap] + DIGITS[columns[x]];
      gap = 0;
    } else if (++gap === GAPS.length) {
      spelling += GAPS[gap - 1];
      gap = 1;
    }
  }
  return spelling;
}

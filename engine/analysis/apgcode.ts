/** Writes apgcodes, by which Catagolue and the forums name objects. */
import type { Law } from "../rules/law.ts";
import { boxOf, type Cells } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { symmetriesOf } from "./symmetries.ts";

export function prefixOf({ period, dx, dy }: Cycle, population: number): string {
  return dx || dy ? `xq${period}` : period > 1 ? `xp${period}` : `xs${population}`;
}

/** Of an object's spellings, the one that counts is the shortest, and then the first in ASCII. */
export function isBetter(spelling: string, than: string): boolean {
  return spelling.length === than.length ? spelling < than : spelling.length < than.length;
}

/** The best spelling of one phase, turned and mirrored in every way that the law allows. */
export function spellPhase(cells: Cells, law: Law): string {
  return symmetriesOf(law)
    .map(([a, b, c, d]) => wechsler(cells.map(([x, y]) => [a * x + b * y, c * x + d * y, 1])))
    .reduce((best, spelling) => isBetter(spelling, best) ? spelling : best);
}

/** Strips of five rows, joined by z. A column of a strip is a digit whose lowest bit is on top. */
function wechsler(cells: Cells): string {
  const { left, top, bottom } = boxOf(cells);
  const strips = Array.from({ length: Math.floor((bottom - top) / 5) + 1 }, (): number[] => []);
  for (const [x, y] of cells) strips[Math.floor((y - top) / 5)][x - left] |= 1 << (y - top) % 5;
  return strips.map((strip) => Array.from(strip, (column = 0) => column.toString(32)).join(""))
    .join("z").replace(
      /0{2,39}/g,
      ({ length }) => ["w", "x"][length - 2] ?? `y${(length - 4).toString(36)}`,
    );
}

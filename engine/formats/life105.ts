/** Life 1.05: blocks of rows such as `.*.`, each after a `#P x y` that says where it starts. */
import { Builder } from "../cells/builder.ts";
import { checkSpaced } from "./grid_lines.ts";
import { isBlank, isComment, type Line, linesOf } from "./lines.ts";
import type { Pattern } from "./metadata.ts";
import { NonCellLines } from "./non_cell_lines.ts";
import { place } from "./placement.ts";
import { drawRow, explainStray, isDamagedRow, strayIn, type Symbols } from "./symbols.ts";

/** Matches 1.05 and 1.06. Files often claim the wrong one, so their cells decide, as in Golly. */
export const SIGNATURE = /^[ \t]{0,99}#\s{0,9}Life\s{0,9}1\s?\.\s?0\s?[56]/im;

const SYMBOLS: Symbols = { dead: ".", live: "*OoXx" };
const STRAY = strayIn(SYMBOLS);
const ROW = /^[ \t]*[.*ox][.*ox \t]*$|#P[-+\d \t]{3,99}[.*]/im;
const BLOCK_OF_ROWS = /^[ \t]{0,99}#P[-+\d \t]{0,99}\n\s{0,99}[.*o]+\s*?$/im;
/** A block may have been joined to other lines. */
const BLOCK = /#P\s{0,99}([-+]?\d+)[\s,]{1,99}([-+]?\d+)(?!\d|\.\d)|^[ \t]{0,99}#P[ \t]*$/gim;

export function readLife105(text: string): Pattern | null {
  if (SIGNATURE.test(text) ? !ROW.test(text) : !BLOCK_OF_ROWS.test(text)) return null;
  const nonCells = new NonCellLines(text);
  const builder = new Builder();
  let left = 0;
  let y = 0;
  let from = 0;
  const readRows = (to: number) => {
    for (const line of linesOf(text, from, to)) {
      if (isBlank(line.text)) continue;
      if (STRAY.test(line.text)) readNonCellLine(line, nonCells, text);
      else {
        nonCells.meetCells();
        checkSpaced(text, line);
        for (const row of rowsOn(line.text)) drawRow(builder, row, SYMBOLS.live, left, y++);
      }
    }
  };
  for (const block of text.matchAll(BLOCK)) {
    readRows(block.index);
    // A bare #P carries on below the rows before it.
    if (block[1]) [left, y] = [Number(block[1]), Number(block[2])];
    from = block.index + block[0].length;
  }
  readRows(text.length);
  nonCells.metadata.position = [0, 0];
  return place(builder.finish(), nonCells.metadata);
}

function readNonCellLine(line: Line, nonCells: NonCellLines, whole: string): void {
  const { text } = line;
  if (/^\s*#P\b/i.test(text)) throw nonCells.refuse(line, "#P needs two whole numbers.");
  if (!isComment(text) && (isDamagedRow(text, SYMBOLS, 0) || /^[-+\d\s,]*\d\s*$/.test(text))) {
    const rows = linesOf(whole).map(({ text }) => text).filter((row) => !STRAY.test(row));
    throw nonCells.refuse(line, explainStray(text, SYMBOLS, rows.take(100).toArray()));
  }
  nonCells.add(line);
}

/** `* . *` is one row with spaced cells, but `.*. ..*` is two rows that lost their line break. */
function rowsOn(line: string): Iterable<string> {
  if (!/\S\s+\S/.test(line)) return [line.trim()];
  return /\S\S/.test(line) ? line.matchAll(/\S+/g).map(([row]) => row) : [line.replace(/\s/g, "")];
}

/** Brings the many ways to write a row of a grid down to one character a cell. */
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { entriesOf } from "./entries.ts";
import { isComment, type Line, refusalAt } from "./lines.ts";
import { hasDeadSymbol, isDrawn } from "./symbols.ts";

/** A grid's lines are all held at once, since any of them may settle how the others are read. */
export const MAX_GRID_LINES = 100_000;
/** A longer line is too slow to split into values. */
const LONGEST_ENTRY = 100_000;

export interface GridLine extends Line {
  /** The line with one character for each value, and no commas. grid_layout.ts reads its spaces. */
  readonly cells: string;
}

const LIVE_VALUE = /(?<![^\s,;])(?:true|255)(?![^\s,;])/gi;
const DEAD_VALUE = /(?<![^\s,;])false(?![^\s,;])/gi;
const DECIMALS = /(?<=(?:^|[\s,;])[01])(?:\.0*(?:e\+00)?|e\+00)(?![^\s,;])/gi;
/** What may separate rows that were joined into one line, the surest first. */
const JOINTS = [";", "/", ",", /\s+/];
/** Matches those separators, and the number before a row. */
const NOT_CELLS = /[,;/]|^\s*\d+(?:[\s:|]+(?=\D|\d{3})|(?=[^\s\d]))/g;
const ROWS_AFTER_COMMENT = /(?:\s+[.O*]+){2,}\s*$/;

export function gridLinesOf(text: string): GridLine[] {
  const lines: GridLine[] = [];
  for (const entry of entriesOf(text)) {
    checkSpaced(text, entry);
    checkLines(lines.push(gridLine(entry.text, entry.at)));
  }
  const rows = lines.filter(({ cells }) => isDrawn(cells.slice(0, 200).replace(NOT_CELLS, "")));
  if (rows.length === 1) {
    return lines.flatMap((line) => line === rows[0] ? unjoined(text, line) : line);
  }
  const tail = !rows.length && text.length < 10_000 && isComment(text) &&
    ROWS_AFTER_COMMENT.exec(text);
  if (!tail) return lines;
  return [gridLine(text.slice(0, tail.index), 0), ...unjoined(text, gridLine(tail[0], tail.index))];
}

/** Refuses a very long row that has separators. A packed row may have any length. */
export function checkSpaced(text: string, { text: row, at }: Line): void {
  if (row.length <= LONGEST_ENTRY || !/[\s,;|']/.test(row.trim())) return;
  throw refusalAt(text, at, "this line is too long to be a row of cells.");
}

function checkLines(count: number): void {
  if (count <= MAX_GRID_LINES) return;
  throw new TooLarge(`A grid can have at most ${digits(MAX_GRID_LINES)} lines. Use RLE.`);
}

export function gridLine(text: string, at: number): GridLine {
  return { text, at, cells: cellsOn(text) };
}

export function cellsOn(line: string): string {
  line = line.trimEnd();
  if (line.length > LONGEST_ENTRY || !/[,;|'e\t]|\S\s/i.test(line)) return line;
  line = line.replaceAll("'", "").replace(/^\s*\||[,;|]$/g, "").trimEnd();
  if (/[\s,;]/.test(line.trim())) {
    line = asDigits(line);
  }
  const hasCommas = /[,;|]/.test(line);
  if ((hasCommas ? /[^\s,;|]\s*[^\s,;|]/ : /[^\t]{2}/).test(line)) return line;
  if (hasCommas) line = line.replace(/\s/g, "");
  // A spreadsheet leaves its dead cells empty.
  return line.replace(/(?<![^,;|\t])[,;|\t]/g, " ").replace(/[,;|\t]/g, "").trimEnd();
}

/** Spells values such as `true` and `0.0` as the digits that they stand for. */
export function asDigits(values: string): string {
  return values.replace(LIVE_VALUE, "1").replace(DEAD_VALUE, "0").replace(DECIMALS, "");
}

/** The rows of a grid that is all on one line. */
function unjoined(text: string, line: GridLine): GridLine[] {
  if (line.text.length > LONGEST_ENTRY) return [line];
  for (const joint of JOINTS) {
    const rows = line.text.split(joint).map((row) => row.trim()).filter(Boolean)
      .map((row) => gridLine(row, line.at));
    if (rows.length < 2 || !rows.every(({ cells }) => isDrawn(cells))) continue;
    if (rows.every(({ cells }) => cells.length === 1)) break;
    if (rows.some(({ cells }) => hasDeadSymbol(cells)) || !/\s/.test(line.text.trim())) return rows;
    const cause = "its spaces could be dead cells, or the gaps between rows.";
    throw refusalAt(text, line.at, `${cause} Put each row on a line, with . for dead cells.`);
  }
  return [line];
}

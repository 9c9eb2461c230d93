/** Plaintext (.cells): `!` starts a comment, and every other line is a row of `.` and `O`. */
import { Builder } from "../cells/builder.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { drawRow, isDamagedRow, isRow, refuseRow, rowsOn } from "./rows.ts";
import { place } from "./placement.ts";
import { isComment, type Line, linesOf, onLine, refusalAt } from "./source.ts";

/** Rows that were joined to the comments before them. */
const JOINED_ROWS = /(?:\s+[.O*]+){2,}\s*$/;

export function readPlaintext(text: string): Pattern | null {
  const [start, end] = findRows(text);
  if (start < 0) return null;
  const metadata = new Metadata().readUntil(text, start), builder = new Builder();
  const body = text.slice(0, end), rowsOf = chooseLayout(body, start);
  let y = 0;
  for (const line of linesOf(body, start)) {
    if (isComment(line.text)) onLine(text, line.at, () => metadata.readLine(line.text));
    else for (const row of rowsOf(line)) drawRow(builder, row, 0, y++);
  }
  return place(builder.finish(), metadata);
}

/** Where the rows start and end. Other text may stand before and after them, but not between. */
function findRows(text: string): [start: number, end: number] {
  let start = -1, end = -1, stray: Line | undefined;
  for (const line of linesOf(text)) {
    if (isComment(line.text) || line.text.trim() === "") continue;
    if (isRow(line.text)) {
      if (stray) throw refusalAt(text, stray.at, refuseRow(stray.text).message);
      if (start < 0) start = line.at;
      end = line.at + line.text.length;
    } else if (isDamagedRow(line.text)) {
      throw refusalAt(text, line.at, refuseRow(line.text).message);
    } else if (start >= 0) stray ??= line;
  }
  const joined = start < 0 && text.length < 10_000 && isComment(text) && JOINED_ROWS.exec(text);
  return joined ? [joined.index, text.length] : [start, end];
}

/** Spaces can be dead cells, indentation, decoration or lost line breaks. The rows tell which. */
function chooseLayout(text: string, start: number): (line: Line) => string[] {
  const indents = new Set<number>(), widths = new Set<number>();
  let rows = 0, margin = Infinity, hasDots = false, hasPairs = false, gapAt = -1;
  for (const { text: line, at } of linesOf(text, start)) {
    if (!isRow(line)) continue;
    const row = line.trim(), indent = line.search(/\S/);
    margin = Math.min(margin, indent);
    // Pasting often trims the first line alone.
    if (rows++ > 0) indents.add(indent);
    widths.add(row.length);
    hasDots ||= row.includes(".");
    hasPairs ||= /\S\S/.test(row);
    if (gapAt < 0 && /\s/.test(row)) gapAt = at;
  }
  if (!hasDots && (rows > 1 || !hasPairs)) return (line) => [line.text.slice(margin)];
  const refuse = (at: number) =>
    refusalAt(text, at, "spaces and dots are mixed in the rows. Use . for every dead cell.");
  if (gapAt >= 0 && hasPairs && rows > 1) throw refuse(gapAt);
  if (indents.size > 1 && widths.size > 1) throw refuse(start);
  return (line) => rowsOn(line.text);
}

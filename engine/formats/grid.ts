/**
 * Every grid of two symbols, from plaintext's `.O.` to `0,1,0` and `[false, true, false]`:
 * titles and sizes, then rows, then remarks.
 */
import { Builder } from "../cells/builder.ts";
import { quote } from "../refusal.ts";
import { layOut } from "./grid_layout.ts";
import { cellsOn, type GridLine, gridLinesOf } from "./grid_lines.ts";
import { withoutMargins } from "./grid_margins.ts";
import { hasCellValues, separatorOf, valuesOn } from "./grid_values.ts";
import { isComment, isName } from "./lines.ts";
import type { Pattern } from "./metadata.ts";
import { NonCellLines } from "./non_cell_lines.ts";
import { place } from "./placement.ts";
import {
  chooseSymbols,
  drawRow,
  explainStray,
  isDamagedRow,
  isDrawn,
  strayIn,
  type Symbols,
} from "./symbols.ts";

/** A size, a position or a count. */
const SIZE = /^\s*(?!0\d)-?\d{1,9}(?:[\s,;x×]{1,9}(?!0\d)-?\d{1,9}){0,3}[\s,;]*$/i;
const NUMBERS = /^[\s,;]*[-+]?\d[-+\d\s,;]*$/;
const DATE = /^\s*\d{4}-\d\d-\d\d\s*$/;
const MAX_SIZE_LINES = 4;

export function isGridRow(line: string): boolean {
  return isDrawn(cellsOn(line));
}

export function readGrid(text: string): Pattern | null {
  const nonCells = new NonCellLines(text);
  const lines = withoutMargins(gridLinesOf(text), nonCells.metadata.notes);
  const symbols = chooseSymbols(lines.map(({ cells }) => cells));
  if (!symbols) return null;
  const builder = new Builder();
  const { sizes, rows } = sortLines(lines, symbols, nonCells);
  if (rows.length === 0) return null;
  if (symbols.live === "#") checkHashes(lines, rows, nonCells);
  checkUnderline(rows, nonCells);
  const grid = layOut(rows, symbols, nonCells);
  checkSizes(sizes, grid, nonCells);
  grid.forEach((row, y) => drawRow(builder, row, symbols.live, 0, y));
  return place(builder.finish(), nonCells.metadata);
}

/** Sorts the lines into sizes, rows and other text. It refuses a line that may be a damaged row. */
function sortLines(
  lines: GridLine[],
  symbols: Symbols,
  nonCells: NonCellLines,
): { sizes: GridLine[]; rows: GridLine[] } {
  const sizes: GridLine[] = [];
  const rows: GridLine[] = [];
  const unread: GridLine[] = [];
  const stray = strayIn(symbols);
  const isRow = ({ cells }: GridLine) => cells !== "" && !stray.test(cells);
  const sound = lines.filter(isRow);
  const widths = sound.map(widthOf);
  const separator = separatorOf(sound.at(-1)?.text ?? "");
  const width = widths.at(-1) ?? 0;
  const height = widths.filter((other) => other === width).length;
  const isSide = (size: number) => size > 1 && (size === width || size === height);
  const isUnderline = (line: GridLine) => /^\s*[-_]+$/.test(line.cells) && widthOf(line) !== width;
  const isPacked = symbols.dead !== "" && separator === "";
  const isSize = (line: GridLine) => {
    const numbers = numbersOn(line);
    if (isPacked && numbers.length === 2 && (sizes.length > 0 || !isRow(line))) return true;
    // Among rows of digits, 10 10 is a size and 1 2 1 is a damaged row.
    if (isRow(line)) return widthOf(line) !== width && numbers.some(isSide);
    return widthOf(line) !== width || symbols.live !== "1" || numbers.every(isSide);
  };
  // Lines that look like rows but are not: a heading, or a row such as `Ooo`.
  const standsLikeRow = (line: GridLine) =>
    !isComment(line.text) && (
      separator.trim() && valuesOn(line, separator).length === width ||
      isName(line.text) && !stray.test(line.cells.toLowerCase())
    );

  for (const line of lines) {
    const { text, cells } = line;
    if (!nonCells.hasCells && sizes.length < MAX_SIZE_LINES && SIZE.test(text) && isSize(line)) {
      sizes.push(line);
    } else if (isRow(line) && (nonCells.hasCells || !isUnderline(line))) {
      nonCells.meetCells();
      rows.push(line);
    } else if (cells === "") {
      if (nonCells.hasCells) rows.push(line);
    } else if (couldBeCells(line, symbols, width) || hasCellValues(line, symbols, separator)) {
      throw nonCells.refuse(line, explainStray(cells, symbols, sound.map(({ text }) => text)));
    } else {
      if (standsLikeRow(line)) unread.push(line);
      nonCells.add(line);
    }
  }
  noteUnread(unread, nonCells);
  return { sizes, rows: rows.slice(0, rows.findLastIndex(isRow) + 1) };
}

function couldBeCells({ text, cells }: GridLine, symbols: Symbols, width: number): boolean {
  // A row may start with a # that is live, or with the semicolon after an empty value.
  if (isComment(text) && !isDrawn(cells) && !symbols.live.includes(text.trim()[0])) {
    // Some programs draw their live cells with %.
    return /^[%.]+$/.test(cells) && cells.includes(".");
  }
  return NUMBERS.test(text) && !DATE.test(text) || isDamagedRow(cells, symbols, width);
}

function noteUnread([first, ...others]: GridLine[], { metadata }: NonCellLines): void {
  if (!first) return;
  const more = others.length ? ", and neither were others like it" : "";
  metadata.notes.add(`${quote(first.text.trim())} was not read as a row${more}.`);
}

function checkSizes(sizes: GridLine[], grid: string[], nonCells: NonCellLines): void {
  const hasHeight = sizes.flatMap(numbersOn).includes(grid.length);
  const isSide = (size: number) => size === grid.length || size === grid[0].length;
  for (const line of sizes.filter((line) => !hasHeight || !numbersOn(line).some(isSide))) {
    const mismatch = `${quote(line.text.trim())} is not the size of the rows below it`;
    // Rows of two digits could be x and y instead, so a wrong size is refused there.
    if (/^\d\d$/.test(grid[0])) throw nonCells.refuse(line, `${mismatch}.`);
    nonCells.metadata.notes.add(`${mismatch}, and was passed over.`);
  }
}

/** Among comments that start with #, a line of nothing else is a row only if it fits the grid. */
function checkHashes(lines: GridLine[], rows: GridLine[], nonCells: NonCellLines): void {
  if (!lines.some(({ text }) => /^\s*#[#\s]*[a-z]/i.test(text))) return;
  const width = widthOf(rows.find(({ cells }) => /[^#\s]/.test(cells)) ?? { cells: "" });
  const doubtful = [rows[0], rows[rows.length - 1]].find((row) =>
    /^\s*#+$/.test(row.cells) && widthOf(row) !== width
  );
  if (!doubtful) return;
  const cause = "could be live cells, or a comment. Remove the comments, or draw every dead cell.";
  throw nonCells.refuseLine(doubtful, cause);
}

/** Refuses a first row such as `*****` that could also be the underline of the title. */
function checkUnderline([first, ...others]: GridLine[], nonCells: NonCellLines): void {
  const { title } = nonCells;
  const width = widthOf(first);
  if (!title || others.length === 0 || !/^\s*([*#+])\1{2,}$/.test(first.cells)) return;
  if (width !== title.text.trim().length && others.some((row) => widthOf(row) >= width)) return;
  const cause = "could be live cells, or underline the title. Remove the title or its underline.";
  throw nonCells.refuseLine(first, cause);
}

function widthOf({ cells }: { cells: string }): number {
  return /\S\s/.test(cells) ? cells.replace(/\s/g, "").length : cells.trim().length;
}

function numbersOn({ text }: GridLine): number[] {
  return text.match(/\d+/g)!.map(Number);
}

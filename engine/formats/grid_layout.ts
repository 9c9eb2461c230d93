/** Says what the spaces and the blank lines in a grid mean, which only all its rows can show. */
import { quote } from "../refusal.ts";
import type { GridLine } from "./grid_lines.ts";
import type { NonCellLines } from "./non_cell_lines.ts";
import type { Symbols } from "./symbols.ts";

/** The rows with one character a cell. `rows` starts and ends with one that is not blank. */
export function layOut(rows: GridLine[], symbols: Symbols, nonCells: NonCellLines): string[] {
  const filled = rows.filter(({ cells }) => cells);
  const unspace = symbols.dead ? spacesAsPadding : spacesAsCells;
  const cellsOf = unspace(filled, symbols, nonCells);
  if (symbols.dead === "0" || !symbols.dead && symbols.live === "1") {
    checkDigits(filled, (row) => cellsOf(row).length, symbols, nonCells);
  }
  return (keepsBlanks(rows, filled, symbols, nonCells) ? rows : filled).map(cellsOf);
}

type Unspace = (row: GridLine) => string;

/** Where dead cells have a symbol, spaces only indent the rows or set all their cells apart. */
function spacesAsPadding(rows: GridLine[], { dead }: Symbols, nonCells: NonCellLines): Unspace {
  const gapped = rows.find(({ cells }) => /\S\s/.test(cells));
  // Pasting often trims the first line alone.
  const indents = new Set(rows.slice(1).map(indentOf));
  const widths = new Set(rows.map(({ cells }) => cells.trim().length));
  const mixed = gapped && rows.some(({ cells }) => /\S\S/.test(cells))
    ? gapped
    : indents.size > 1 && widths.size > 1 && rows[0];
  if (!mixed) return ({ cells }) => gapped ? cells.replace(/\s/g, "") : cells.trim();
  const name = dead === "." ? "dots" : quote(dead);
  const cause = `spaces and ${name} are mixed in the rows. Use ${dead} for every dead cell.`;
  throw nonCells.refuse(mixed, cause);
}

/** Where dead cells have no symbol, spaces are dead cells, except a margin that all rows share. */
function spacesAsCells(rows: GridLine[], { live }: Symbols, nonCells: NonCellLines): Unspace {
  const margin = rows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const cellsOf: Unspace = ({ cells }) => cells.slice(margin);
  // A terminal's cells are often two characters wide: a symbol and a space, or two full blocks.
  const isWide = (row: string) => {
    for (let x = 0; x < row.length; x += 2) {
      if ((row[x + 1] ?? " ") !== (live === "█" ? row[x] : " ")) return false;
    }
    return true;
  };
  const all = rows.map(cellsOf);
  if (all.length < 2 || !all.some((row) => row.length > 2) || !all.every(isWide)) return cellsOf;
  throw nonCells.refuse(
    rows[0],
    "a cell could be one character wide, or two. Use . for dead cells.",
  );
}

function indentOf({ cells }: GridLine): number {
  return cells.search(/\S/);
}

/** Digits are cells only where they form a grid. Otherwise they may be any kind of number. */
function checkDigits(
  rows: GridLine[],
  widthOf: (row: GridLine) => number,
  { dead }: Symbols,
  nonCells: NonCellLines,
): void {
  const widths = rows.map(widthOf);
  const width = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const odd = widths.findIndex((other) => other !== width);
  if (dead && odd >= 0) {
    throw nonCells.refuse(rows[odd], `this row is ${widths[odd]} wide, and others are ${width}.`);
  }
  if (rows.length > 1 && widths.some((other) => other > 1)) return;
  const cause = "these digits could be one line of cells, or a whole grid without its row ends.";
  throw nonCells.refuse(rows[0], `${cause} Put each row on a line of its own.`);
}

/** Whether blank lines are dead rows, as they are in plaintext and where dead cells are spaces. */
function keepsBlanks(
  rows: GridLine[],
  filled: GridLine[],
  { dead, live }: Symbols,
  nonCells: NonCellLines,
): boolean {
  const blank = rows.find(({ cells }) => !cells);
  if (!blank) return true;
  const isDoubleSpaced = filled.length > 2 && rows.every(({ cells }, y) => !cells === (y % 2 > 0));
  const canBeRow = !dead || dead === "." && live.includes("O");
  if (canBeRow !== isDoubleSpaced) return canBeRow;
  const other = isDoubleSpaced ? "double spacing" : "the start of another pattern";
  const cause = `this blank line could be a row of dead cells, or ${other}.`;
  throw nonCells.refuse(blank, `${cause} Remove it, or draw its cells.`);
}

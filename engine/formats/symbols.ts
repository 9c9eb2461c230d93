/** The characters that rows of cells are drawn with, and which of them is live in a grid. */
import type { Builder } from "../cells/builder.ts";
import { quote } from "../refusal.ts";
import { isName } from "./lines.ts";

/** The characters of dead and of live cells. An empty `dead` means that spaces are dead cells. */
export interface Symbols {
  readonly dead: string;
  readonly live: string;
}

/** Of a grid's two symbols, the one with more ink is live. A 0 is between faint and solid. */
const FAINT = "._·□░○◦◻⬜-";
const SOLID = "Oo*Xx#@1+•■█▓●◼⬛";
const NOT_A_SYMBOL = new RegExp(`[^\\s0${SOLID}${FAINT}]`);
const DEAD_SYMBOL = new RegExp(`[0${FAINT}]`);
const INK = new RegExp(`[0${SOLID}]`);
const LIVE_SYMBOL = new RegExp(`[${SOLID}]`);
/** RLE's letters, without its counts. */
const LETTERS = /^\s*[bo][bo\s]*$/i;
const SIZE_OF_BITS = /^\s*1[01]{1,3}(?:\s+1[01]{1,3})?$/;
/** Underlines, frames and comments without words. */
const DECORATION = /^[-_=~\s]*$|^\s*\+-[-+]*\+\s*$|^\s*#[-#=*\s]*$/;
const WORDS = /\p{L}{2,}/gu;

export function isDrawn(line: string): boolean {
  return /\S/.test(line) && !NOT_A_SYMBOL.test(line);
}

export function isLettered(line: string): boolean {
  return LETTERS.test(line) && !isName(line);
}

export function hasDeadSymbol(line: string): boolean {
  return DEAD_SYMBOL.test(line);
}

export function hasLiveSymbol(line: string): boolean {
  return LIVE_SYMBOL.test(line);
}

/** Whether a line is a row in some grid, rather than a title or its underline. */
export function looksLikeRow(line: string): boolean {
  return isDrawn(line) && !DECORATION.test(line) && !isName(line);
}

/** The symbols that most of these lines are drawn with, or null where none is a row. */
export function chooseSymbols(lines: string[]): Symbols | null {
  const drawn = belowNumbers(lines.filter((line) => isDrawn(line) && !isName(line)));
  const sure = drawn.filter((line) => !DECORATION.test(line) && !SIZE_OF_BITS.test(line));
  const lettered = lines.filter(isLettered);
  const letters = { dead: commonest("bB", lettered), live: commonest("oO", lettered) };
  const others = sure.filter((line) => !LETTERS.test(line) && !/^[\d\s]*$/.test(line));
  if (letters.dead && letters.live && lettered.length > 1 && others.length === 0) return letters;
  const rows = sure.some((row) => INK.test(row)) ? sure : drawn;
  const zeroIsLive = rows.some((row) => row.includes("0") && /[^0\s]/.test(row));
  const live = commonest(SOLID, rows) || (zeroIsLive ? "0" : "");
  const dead = commonest(live === "0" ? FAINT : `0${FAINT}`, rows);
  if (!live && dead !== "." && dead !== "0") return null;
  // Plaintext has three spellings of a live cell.
  return { dead, live: dead === "." && "Oo*".includes(live) ? "Oo*" : live };
}

/** Drops lines of numbers, such as a size of `10 10`, from above a drawing that has no digits. */
function belowNumbers(rows: string[]): string[] {
  const start = rows.findIndex((row) => /[^-\d\s]/.test(row));
  if (start < 1 || 2 * start >= rows.length) return rows;
  const below = rows.slice(start);
  const isDrawing = below.some(hasLiveSymbol) && !below.some((row) => /\d/.test(row));
  // Above rows without a dead symbol, zeros may be a row of dead cells.
  const couldBeRows = rows.slice(0, start).every((row) => !row.includes("1")) &&
    !below.some((row) => hasDeadSymbol(row) || row.includes("  "));
  return isDrawing && !couldBeRows ? below : rows;
}

function commonest(symbols: string, rows: string[]): string {
  const counts = [...symbols].map((symbol) =>
    rows.reduce((n, row) => n + +row.includes(symbol), 0)
  );
  const most = Math.max(...counts);
  return most ? symbols[counts.indexOf(most)] : "";
}

/** Matches a character that has no place in a row of these symbols. */
export function strayIn({ dead, live }: Symbols): RegExp {
  return new RegExp(`[^\\s${live}${dead}]`);
}

/** Whether a line is so like a row that passing over it as a title or remark could lose cells. */
export function isDamagedRow(line: string, { dead, live }: Symbols, width: number): boolean {
  const start = line.trim().slice(0, 400);
  const own = dead + live;
  const count = (text: string, among: string) => [...text].filter((c) => among.includes(c)).length;
  // Where # is a live cell, `#**` is a damaged row and not a comment.
  if (live === "#" && isDrawn(start) && /#.*\*/.test(start)) return true;
  if (DECORATION.test(start) || isName(start)) return false;
  if (isDrawn(start) || start.length === width && !/\s/.test(start) && count(start, own) > 0) {
    return true;
  }
  const wordless = start.replace(WORDS, (word) => word.length - count(word, own) > 1 ? "" : word);
  const cells = count(wordless, own);
  // A line that also has words needs nearly a whole row of cells to count.
  if (wordless !== start) {
    return cells >= Math.max(Math.min(width - 1, 20), 3) && count(wordless, live) > 0;
  }
  return 2 * cells + Math.sign(count(start, dead)) > start.replace(/^[2-9]+|[\s,;]/g, "").length;
}

/** Tells the player why a line is not a row. It names only symbols that occur in `rows`. */
export function explainStray(line: string, symbols: Symbols, rows: string[]): string {
  const isStray = (value: string) => strayIn(symbols).test(value);
  const values = line.trim().slice(0, 400).split(/[\s,;|]+/);
  const stray = values.length > 1 && values.find(isStray) || strayIn(symbols).exec(line)![0];
  const dead = commonest(symbols.dead, rows);
  const live = commonest(symbols.live, rows);
  if (live && !symbols.dead && stray.length === 1 && SOLID.includes(stray)) {
    return `either ${quote(live)} or ${quote(stray)} could be the live cells. Use . for the dead.`;
  }
  const advice = dead && live
    ? `These rows use ${quote(dead)} for dead and ${quote(live)} for live.`
    : "Write it as the other cells are written.";
  return `${quote(stray)} is not a cell. ${advice}`;
}

export function drawRow(builder: Builder, row: string, live: string, x: number, y: number): void {
  for (let at = 0; at < row.length; at++) {
    const start = at;
    while (at < row.length && live.includes(row[at])) at++;
    if (at > start) builder.add(x + start, y, at - start);
  }
}

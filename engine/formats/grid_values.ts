/** Tells a damaged row, such as `0,1,one,0`, from a title, by the values on the line. */
import { asDigits } from "./grid_lines.ts";
import { isComment, type Line } from "./lines.ts";
import { strayIn, type Symbols } from "./symbols.ts";

const MAX_VALUES = 400;

/** The character between a row's values, or "" if they are packed together. */
export function separatorOf(row: string): string {
  const text = row.trim();
  return (/[,;|\t]/.exec(text.slice(1, -1)) ?? / /.exec(text))?.[0] ?? "";
}

export function valuesOn({ text }: Line, separator: string): string[] {
  return text.split(separator, MAX_VALUES).map((value) => value.trim()).filter(Boolean);
}

/** Whether a line has cells among its words, with the same separator as the rows. */
export function hasCellValues(line: Line, symbols: Symbols, separator: string): boolean {
  if (!separator || isComment(line.text)) return false;
  const stray = strayIn(symbols);
  const values = valuesOn(line, separator);
  const cells = values.map(asDigits).filter((cell) => cell.length === 1 && !stray.test(cell));
  // Spaces separate a title's words too, so with spaces most values have to be cells.
  const least = separator === " " ? values.length / 2 : 0;
  return values.length > 1 && cells.length > least;
}

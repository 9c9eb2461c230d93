/** Rows drawn with a character for each cell, as in plaintext and Life 1.05. */
import { quote, Refusal } from "../refusal.ts";
import type { Builder } from "../cells/builder.ts";

const NOT_A_CELL = /[^.o*x\s]/i;

export function isRow(line: string): boolean {
  return line.trim() !== "" && !NOT_A_CELL.test(line);
}

/** Whether a line is so like a row that skipping it as a title or a remark could lose cells. */
export function isDamagedRow(line: string): boolean {
  const symbols = line.trim().slice(0, 1000), strays = symbols.replace(/[.O*\s]/g, "").length;
  return /\.[O*o]|[O*]\.|^\S*(\.\.|OO)\S*$/.test(symbols) && strays <= symbols.length / 2 ||
    /^[.*][^\s.*]{1,2}$/.test(symbols);
}

export function refuseRow(line: string): Refusal {
  const stray = NOT_A_CELL.exec(line)![0];
  return new Refusal(`${quote(stray)} is not a cell. Rows use . for dead and O or * for live.`);
}

/**
 * The rows on a line: usually one, but several where spaces stand for lost line breaks. Spaces
 * between single cells are decoration.
 */
export function rowsOn(line: string): string[] {
  return /\S\S/.test(line) ? line.trim().split(/\s+/) : [line.replace(/\s/g, "")];
}

export function drawRow(builder: Builder, row: string, x: number, y: number): void {
  for (const run of row.matchAll(/[o*x]+/gi)) builder.add(x + run.index, y, run[0].length);
}

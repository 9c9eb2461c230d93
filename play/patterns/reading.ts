/** The jobs that index a collection's files, and how a job asks for a collection's rule table. */
import { readPattern } from "../../engine/formats/read.ts";
import { HEAD_BYTES, isGzipped, withoutCells } from "../../engine/library/head.ts";
import { type Summary, summaryOf } from "../../engine/library/summary.ts";
import { packThumbnail } from "../../engine/pictures/thumbnail.ts";
import type { RuleTable } from "../../engine/rules/law.ts";
import { OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import { TIME_LIMITS } from "../workers/lanes.ts";

/** The rule tables that a pattern may name. */
export interface Tables {
  readonly known: readonly RuleTable[];
  /** The names, in lower case, of further tables that the collections have. */
  readonly offered: readonly string[];
}

export const NO_TABLES: Tables = { known: [], offered: [] };

/** A job reads no file. It throws this with a table's name, and is run again with that table. */
export class TableNeeded extends Error {
  override name = "TableNeeded";
}

export function askFor({ known, offered }: Tables): (name: string) => undefined {
  return (name) => {
    const isKnown = known.some((table) => table.name.toLowerCase() === name);
    if (!isKnown && offered.includes(name)) throw new TableNeeded(name);
  };
}

export function readUnder(file: Uint8Array | string, tables = NO_TABLES) {
  return readPattern(file, tables.known, askFor(tables));
}

export interface Summarized {
  readonly summary: Summary;
  /** Missing if the cells have not been read. */
  readonly thumbnail?: string;
}

export function summarize(path: string, file: Uint8Array, tables: Tables): Summarized {
  const pattern = readUnder(file, tables);
  const summary = summaryOf(path, pattern.about, pattern.rule.name);
  return { summary, thumbnail: packThumbnail(pattern) };
}

/**
 * Summarizes a file in a moment, given its first `HEAD_BYTES`. Of a large pattern it reads only the
 * lines above the cells, and gives null if those do not show that the file can be opened.
 */
export function skim(path: string, head: Uint8Array, tables: Tables): Summarized | null {
  if (head.length < HEAD_BYTES && !isGzipped(head)) {
    try {
      return withTimeLimit(TIME_LIMITS.quick, () => summarize(path, head, tables));
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
  }
  try {
    const text = withoutCells(head);
    if (!text) return null;
    const { about, rule } = readUnder(text, tables);
    return { summary: summaryOf(path, about, rule.name) };
  } catch (error) {
    if (error instanceof TableNeeded) throw error;
    // The rule's table may follow the cells. If not, reading the whole file says what is wrong.
    return null;
  }
}

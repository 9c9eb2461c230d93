/** Run-length encoding: comments and titles, a header if there is one, runs, then any remarks. */
import { Builder } from "../cells/builder.ts";
import { quote, Refusal } from "../refusal.ts";
import type { RuleTable } from "../rules/law.ts";
import { isPair } from "./coordinates.ts";
import { endOfLine, isBlank, isComment, isName, linesOf, onLine, refusalAt } from "./lines.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";
import { findHeader, type Header, readHeader } from "./rle_header.ts";
import { readRuns, SIGNS_OF_RUNS } from "./rle_runs.ts";
import { isLettered, looksLikeRow } from "./symbols.ts";

const RUNS_ONLY = /^[\dboxy.a$\s]*(?:!|$)/i;
/** Runs too few to show the usual signs, such as `obo!`, or `b2o` without an end. */
const FEW_RUNS = /^[\d\s]*[bo$][\dbo$\s]*!/i;
const UNENDED_RUNS = /^[b\s]*\d+\s*[bo$][\dbo$\s]*$/i;
const ROW_NUMBER = /^[\d\s:|]+/;
const MAX_HEADER_READINGS = 6;

export function readRle(text: string, ruleTables: readonly RuleTable[]): Pattern | null {
  // A quick test, which spares long grids and lists the line-by-line search below.
  if (!/[=$]|[\dbo]\s*!|\d\s*[bo]/i.test(text)) return null;
  const start = findHeader(text);
  if (start >= 0 && !standsOverGrid(text, start)) {
    return readCells(text, start, ruleTables, chooseHeader(text, start, ruleTables));
  }
  const first = findRuns(text);
  return first < 0 ? null : readCells(text, first, ruleTables);
}

/** Some programs write a header, or a comment like one, and then draw the rows. */
function standsOverGrid(text: string, start: number): boolean {
  const below = endOfLine(text, start) + 1;
  const isOneRow = /y\s*=\s*1\b/i.test(text.slice(start, below));
  const rows = linesOf(text, below).take(2)
    .filter((line) => looksLikeRow(line.text) || isLettered(line.text) && !isOneRow).toArray();
  return rows.length === 2 && !/[$!]/.test(text.slice(start));
}

/** Where a header can end in several places, the size that it states decides. */
function chooseHeader(text: string, start: number, ruleTables: readonly RuleTable[]): Header {
  const headers = readHeader(text, start, ruleTables).slice(0, MAX_HEADER_READINGS);
  if (headers.length === 1 && headers[0].endsAt !== "nothing") return headers[0];
  const trials = headers.map((header) => ({
    header,
    fits: tryHeader(text, header, new Metadata(ruleTables)),
  }));
  const readable = trials.filter(({ fits }) => fits !== null);
  const sized = trials.filter((t) => t.fits);
  // If no reading works, return the first: reading it properly will say what is wrong.
  if (readable.length === 0) return headers[0];
  const best = (sized.length ? sized : readable).map(({ header }) => header);
  const isSure = best.length === 1 && (sized.length > 0 || best[0].endsAt !== "nothing");
  const header = isSure ? best[0] : best.find(({ endsAt }) => endsAt === "line");
  if (header) return header;
  const cause = "the header runs into the cells, and can be read in more than one way.";
  throw refusalAt(text, start, `${cause} Put the cells on a line of their own.`);
}

/** Whether the runs after a header have the size that it states. Null if they cannot be read. */
function tryHeader(text: string, { size, rule, end }: Header, metadata: Metadata): boolean | null {
  let width = 0;
  let height = 0;
  try {
    if (rule) metadata.setRule(rule);
    readRuns(text, end, metadata, (x, y, length) => {
      width = Math.max(width, x + length);
      height = y + 1;
    });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return width === size[0] && height === size[1];
}

/** Where runs without a header start, or -1. */
function findRuns(text: string): number {
  let first = -1;
  let unended = -1;
  let rows = 0;
  for (const { text: line, at } of linesOf(text)) {
    if (isComment(line) || isBlank(line) && /[bo]/.test(text[first])) continue;
    // A name, a size or a number above a blank line can pass for runs.
    if (isBlank(line) || !RUNS_ONLY.test(line) || isName(line) || /^\s*\d+\s+\d+\s*$/.test(line)) {
      first = -1;
    } else if (first < 0) first = at;
    if (SIGNS_OF_RUNS.test(line)) return first < 0 ? at : first;
    if (first >= 0 && FEW_RUNS.test(line)) return first;
    if (UNENDED_RUNS.test(line)) unended = at;
    if (first >= 0 || looksLikeRow(line.replace(ROW_NUMBER, ""))) rows++;
  }
  // Among other rows, `2 OOO` is a row of a grid after its number.
  return rows === 1 ? unended : -1;
}

function readCells(
  text: string,
  start: number,
  ruleTables: readonly RuleTable[],
  header?: Header,
): Pattern {
  const metadata = readPreamble(text, start, ruleTables);
  const builder = new Builder();
  if (header?.rule) metadata.setRule(header.rule);
  // Cells that are built in their place need no move, which could make too many nodes.
  const [left, top] = metadata.position ?? [0, 0];
  let rows = 0;
  const end = readRuns(text, header?.end ?? start, metadata, (x, y, length, state) => {
    builder.add(left + x, top + y, length, state);
    rows = y + 1;
  });
  const runs = text.slice(header?.end ?? start, end);
  for (const note of doubtsOf(runs, text.slice(end), rows, header)) metadata.notes.add(note);
  // A comment among the runs may have stated another position.
  metadata.position &&= [metadata.position[0] - left, metadata.position[1] - top];
  return place(builder.finish(), metadata, header?.size);
}

/** Notes for the player on what may have been misread, given the runs and the text after them. */
function* doubtsOf(
  runs: string,
  rest: string,
  rows: number,
  header?: Header,
): Generator<string> {
  if (!header && /^\s*\d+\s*?\n/.test(runs)) {
    yield "The number on a line of its own was read as the count of the first run.";
  }
  const hasRows = header ? header.size[1] > 1 : runs.trim().includes("\n");
  if (hasRows && rows > 0 && !runs.includes("$")) {
    yield "It seems to have several rows, but no $ to end one, and was read as a single row.";
  }
  if (rest.startsWith("!")) {
    if (findHeader(rest) >= 0 || holdsCells(rest.slice(1))) {
      yield "Only the first pattern was read.";
    }
  } else {
    const words = rest.trim().split("\n", 1)[0];
    if (words) yield `It has no closing !, and was read up to ${quote(words)}.`;
    if (header && header.size[1] > Math.max(rows, 1)) {
      yield "It has no closing ! and fewer rows than it claims, so it may be cut short.";
    }
  }
}

/** Whether text outside the runs has a line that could be cells in any format. */
export function holdsCells(text: string): boolean {
  return linesOf(text).some(({ text: line }) =>
    !isComment(line) && (
      looksLikeRow(line) || isPair(line) ||
      [SIGNS_OF_RUNS, FEW_RUNS, UNENDED_RUNS].some((runs) => runs.test(line))
    )
  );
}

function readPreamble(text: string, end: number, ruleTables: readonly RuleTable[]): Metadata {
  const metadata = new Metadata(ruleTables);
  for (const { text: line, at } of linesOf(text, 0, end)) {
    if (isBlank(line)) continue;
    onLine(text, at, () => metadata.readLine(line));
  }
  if (holdsCells(text.slice(0, end))) {
    metadata.notes.add("What looks like cells above the RLE was not read.");
  }
  metadata.readExtended(text, end);
  return metadata;
}

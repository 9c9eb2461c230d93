/** Run-length encoding, as in `bo$2bo$3o!`: b is dead, o is live, $ ends a row and ! ends all. */
import { quote, Refusal, TooLarge } from "../refusal.ts";
import { Builder } from "../cells/builder.ts";
import type { Universe } from "../cells/universe.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";
import { findHeader, type Header, readHeader } from "./rle_header.ts";
import { endOfLine, isComment, linesOf, refusalAt } from "./source.ts";

const RUNS_ONLY = /^[\dboxy.a$\s]*(!|$)/i;
/** Enough like runs that the line is damaged cells rather than a title. */
const SIGNS_OF_RUNS = /[boA.]\s*\d*\$|\$\d*[bo](?![a-z]{2})|(\d{1,9}[bo]{1,2}){3}|\do!/i;
/** A line that does not start with a run, and has letters that RLE lacks or is an underline. */
const PROSE = /^(?!\s*(\$|\d+[bo]))(?:[^g-np-wz]*[g-np-wz]){2}|^\s*[-=_*]{2}/i;

export function readRle(text: string): Pattern | null {
  const start = findHeader(text);
  if (start >= 0) return readAfterHeader(text, start);
  const first = findRuns(text);
  if (first < 0) return null;
  const metadata = new Metadata().readUntil(text, first);
  return place(readRuns(text, first, metadata), metadata);
}

/** Tries each way to end the header. Where several give cells, the stated size decides. */
function readAfterHeader(text: string, start: number): Pattern {
  const { all, plain } = readHeader(text, start);
  const readings: { header: Header; metadata: Metadata; cells: Universe }[] = [];
  let refusal: unknown;
  for (const header of all.slice(0, 6)) {
    const metadata = new Metadata().readUntil(text, start);
    if (header.rule) metadata.setRule(header.rule);
    try {
      readings.push({ header, metadata, cells: readRuns(text, header.end, metadata) });
    } catch (error) {
      // Were the plain reading refused for its size, another would only drop digits of a count.
      if (!(error instanceof Refusal) || error instanceof TooLarge) throw error;
      refusal ??= error;
    }
  }
  if (readings.length === 0) throw refusal;
  const sized = readings.filter(({ header: { size }, cells: { bounds } }) =>
    size[0] === bounds.right + 1 && size[1] === bounds.bottom + 1
  );
  const best = sized.length ? sized : readings;
  const reading = best.length === 1 ? best[0] : best.find(({ header }) => header === plain);
  if (!reading) {
    const cause = "the header runs into the cells, and can be read in more than one way.";
    throw refusalAt(text, start, `${cause} Put the cells on a line of their own.`);
  }
  const { header, metadata, cells } = reading;
  if (header.size[1] > cells.bounds.bottom + 1 && !text.includes("!", header.end)) {
    metadata.notes.add(
      "It has no closing ! and fewer rows than it claims, so it may be cut short.",
    );
  }
  return place(cells, metadata, header.size);
}

/** Where runs without a header start, or -1. */
function findRuns(text: string): number {
  let first = -1;
  for (const { text: line, at } of linesOf(text)) {
    if (isComment(line) && (first < 0 || line.trim() !== "!")) continue;
    const runs = line.trim() !== "" && RUNS_ONLY.test(line);
    if (line.trim() === "" && /[bo]/.test(text[first])) continue;
    // A name or a number can pass for runs. Its capital, or a blank line below, shows it a title.
    if (!runs || /^\s*[A-Z][a-z]+\s*$/.test(line)) first = -1;
    else if (first < 0) first = at;
    if (SIGNS_OF_RUNS.test(line)) return first < 0 ? at : first;
    if (first >= 0 && /^[\dbo$\s]*!|^[b\s]*\d+\s*[bo$][\dbo$\s]*$/i.test(line)) return first;
  }
  return -1;
}

function readRuns(text: string, start: number, metadata: Metadata): Universe {
  const builder = new Builder();
  const live = metadata.hasHistory ? "oOxyAaCcEe" : "oOxXyYAa";
  const dead = metadata.hasHistory ? "b.BDdFf" : "b.B";
  let x = 0, y = 0, count = -1, at = start, sawState = false, sawB = false;
  for (; at < text.length && text[at] !== "!"; at++) {
    const symbol = text[at];
    if (symbol >= "0" && symbol <= "9") count = Math.max(count, 0) * 10 + Number(symbol);
    else if (symbol === "\n" || symbol === " " || symbol === "\t" || symbol === "#") {
      at = skipAside(text, at, metadata);
    } else {
      if (count === 0) throw refusalAt(text, at, "a run cannot have the count 0.");
      const length = Math.abs(count);
      count = -1;
      if (live.includes(symbol)) builder.add(x, y, length);
      else if (symbol !== "$" && !dead.includes(symbol)) throw refuseSymbol(text, at);
      sawState ||= symbol === "A" || symbol === ".";
      sawB ||= symbol === "B";
      // Beside o, B is a b in capitals. Beside A or a dot, it is a third state.
      if (sawState && sawB && !metadata.hasHistory) throw refuseSymbol(text, at, "B");
      x = symbol === "$" ? 0 : x + length;
      if (symbol === "$") y += length;
    }
  }
  if (count >= 0 && at >= text.length) {
    throw refusalAt(text, text.trimEnd().length, "the text ends in the middle of a run.");
  }
  if (at >= text.length && x === 0 && y === 0) {
    throw refusalAt(text, start, "no cells follow the header.");
  }
  if (findHeader(text.slice(at)) >= 0) metadata.notes.add("Only the first pattern was read.");
  return builder.finish();
}

/** Passes over a comment, or over the closing words of a pattern that lacks its `!`. */
function skipAside(text: string, at: number, metadata: Metadata): number {
  if (text[at] === "#") {
    const end = endOfLine(text, at), comment = text.slice(at, end);
    if (SIGNS_OF_RUNS.test(comment) && !/\n[ \t]*$/.test(text.slice(Math.max(0, at - 99), at))) {
      throw refusalAt(text, at, "a comment runs into the cells. Give it a line of its own.");
    }
    metadata.readLine(comment);
    return end - 1;
  }
  if (text[at] !== "\n") return at;
  const line = text.slice(at + 1, endOfLine(text, at + 1));
  if (isComment(line) || !PROSE.test(line) || SIGNS_OF_RUNS.test(text.slice(at))) return at;
  metadata.notes.add(`It has no closing !, and was read up to ${quote(line.trim())}.`);
  return text.length - 1;
}

function refuseSymbol(text: string, at: number, symbol = text[at]): Refusal {
  const cause = /[B-NP-W]/.test(symbol)
    ? "is a state of a multi-state pattern, which is not supported."
    : "has no meaning in RLE, which uses b, o, $, ! and counts.";
  return refusalAt(text, at, `${quote(symbol)} ${cause}`);
}

/**
 * Grids and lists are made of entries. An entry is a line, or in an array the values between the
 * innermost brackets, so that JSON, Python and C need no grammars of their own.
 */
import { isComment, type Line, linesOf, refusalAt } from "./lines.ts";

/** An entry of more characters is too slow to split into values. */
export const LONGEST_ENTRY = 100_000;

/** Matches innermost brackets, and also comments, so that brackets in comments are skipped. */
const BRACKETED = /(?:^[ \t]*[#!;%]|[ \t]#|\/\/).*|[[({]([^[\](){}]*)[\])}]/gm;
const SEVERAL = /[^\s,;][\s,;]+[^\s,;]/;
const WORD = /\b(?!(?:true|false|null|none|nan|inf|infinity|row|col|column|[ox]+)\b)[a-z]{2}/i;
const LIST = /^[^:=,]*,[^:=]*$/;
const BRACKET = /[[\](){}]/g;
const CONTENT = /[^\s,;[\](){}]/;
const REMARK = /\s(?:[#!]|\/\/)\s{0,9}[a-z] ?[a-z]{2}/i;

export function* entriesOf(text: string): Generator<Line> {
  let from = 0;
  for (const { 0: whole, 1: values, index } of text.matchAll(BRACKETED)) {
    if (!values || !SEVERAL.test(values)) continue;
    // Words in brackets are a remark, unless they are among the values of an inner array.
    if (WORD.test(values) && !(LIST.test(values) && isInner(text, index))) continue;
    // Only an inner array is one entry however it is broken. An outer one has a row on each line.
    if (values.includes("\n") && !isInner(text, index)) continue;
    if (index - from > 2 || CONTENT.test(text.slice(from, index))) yield* plain(text, from, index);
    yield { text: values, at: index };
    from = index + whole.length;
  }
  yield* plain(text, from, text.length);
}

/** Refuses a very long row that has separators. A packed row may have any length. */
export function checkSpaced(text: string, { text: row, at }: Line): void {
  if (row.length <= LONGEST_ENTRY || !/[\s,;|']/.test(row.trim())) return;
  throw refusalAt(text, at, "this line is too long to be a row of cells.");
}

function isInner(text: string, at: number): boolean {
  return /[[\](){},]$/.test(text.slice(Math.max(0, at - 200), at).trimEnd());
}

/** The lines between two arrays, without brackets and without remarks at their ends. */
function* plain(text: string, from: number, to: number): Generator<Line> {
  for (const line of linesOf(text, from, to)) {
    const { at } = line;
    const isRemnant = at === from && at > 0 || at + line.text.length === to;
    if (!isRemnant && !/[[\](){}#!/]/.test(line.text)) yield line;
    else if (isComment(line.text) || line.text.length > LONGEST_ENTRY) yield line;
    else {
      const entry = line.text.split(REMARK, 1)[0];
      if (CONTENT.test(entry)) yield { text: entry.replace(BRACKET, " "), at };
    }
  }
}

// deno-lint-ignore-file no-control-regex
/**
 * Undoes what editors, mail and forums do to text, once for all formats. Lines keep their numbers.
 */
import { MAX_LINES } from "../limits.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { digits } from "../numbers.ts";

const LINE_END = /\r{1,3}\n|[\r\v\f\x85\u2028\u2029]/g;
/** Without its NULs and what is left of its byte-order mark, ASCII in UTF-16 or UTF-32 is plain. */
const INVISIBLE = /^\0\0\ufffd\ufffd|[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]+/g;
const CONTROL = /[\x01-\x08\x0e-\x19\x1b-\x1f]/g;
/** More NULs than wide characters have, unless they only fill up the end. */
const PADDING = /^\0{8}|\0{8}[^\0]/;
const ODD_SPACE = /[^\S\n\t ]|&nbsp;/g;
const HTML_BREAK = /<br ?\/?>\n?|<\/(?:p|div)>(?!\n)/gi;
const TAG =
  /<\/?(?:pre|code|p|div|span|tt|html|body|blockquote|nowiki|textarea)\b[^<>\n]{0,200}>/gi;
const FORUM_TAG = /\[\/?(?:code|quote|pre|rle)\b[^[\]\n]{0,200}\]/gi;
const FENCE = /^[ \t]*(?:`{3,9}|~{3,9})[a-z]{0,20}[ \t]*$/i;
const ENTITY = /&(?:(amp|lt|gt|quot)|#(\d{1,4}));/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
const QUOTING = /^(?:[ \t]{0,20}>){1,20} ?/gm;
const MARKUP = /[^ -}\n\t]|[<[&`"]/;
const COMMENT = /^[ \t]*[#!]/;

/** Judges by the start. A tenth of compressed data is control characters; text may have strays. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 1024), controls = sample.match(CONTROL)?.length ?? 0;
  return controls > 1 + sample.length / 50 || PADDING.test(sample);
}

/** Plain lines, ended by \n. Comments keep their characters; elsewhere lookalikes become ASCII. */
export function tidy(text: string): string {
  text = swap(swap(swap(swap(text, LINE_END, "\n"), INVISIBLE, ""), ODD_SPACE, " "), QUOTING, "");
  // A break inside a comment is the comment's text, unless the cells are broken in the same way.
  if (!/^[ \t]*[^#!\s]/m.test(text) || /^[ \t]*[^#!\s].*<(br|\/p|\/div)\b/im.test(text)) {
    text = swap(text, HTML_BREAK, "\n");
  }
  if (lineNumber(text, text.length) > MAX_LINES) {
    throw new TooLarge(`A pattern can have at most ${digits(MAX_LINES)} lines.`);
  }
  if (!MARKUP.test(text)) return text;
  return text.split("\n").map((line) => isComment(line) ? line : unmarked(line)).join("\n");
}

/** Like `replace`, which for millions of matches takes ten times the memory. */
function swap(text: string, pattern: RegExp, replacement: string): string {
  return text.search(pattern) < 0 ? text : text.split(pattern).join(replacement);
}

function unmarked(line: string): string {
  if (!MARKUP.test(line)) return line;
  return line.replace(TAG, "").replace(FORUM_TAG, "").replace(FENCE, "")
    .replace(ENTITY, (_, name, code) => ENTITIES[name] ?? String.fromCharCode(code))
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[`"“”]/g, "");
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export interface Line {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly at: number;
}

export function* linesOf(text: string, from = 0): Generator<Line> {
  for (let at = from; at < text.length;) {
    const end = endOfLine(text, at);
    yield { text: text.slice(at, end), at };
    at = end + 1;
  }
}

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** A refusal that names the line of a position in the text. */
export function refusalAt(text: string, at: number, cause: string): Refusal {
  return new Refusal(`Line ${lineNumber(text, at)}: ${cause}`);
}

function lineNumber(text: string, at: number): number {
  let line = 1;
  for (let end = endOfLine(text, 0); end < at; end = endOfLine(text, end + 1)) line++;
  return line;
}

/** Runs `read`, and adds the line of a position to its refusal. */
export function onLine<T>(text: string, at: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(text, at, error.message) : error;
  }
}

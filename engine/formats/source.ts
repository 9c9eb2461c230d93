// deno-lint-ignore-file no-control-regex
/**
 * Undoes what editors, mail and forums do to text, once for all formats. Lines keep their numbers.
 * A file may have millions of lines, so the readers walk one string instead of splitting it.
 */
import { Refusal } from "../refusal.ts";

const LINE_END = /\r*\n|[\r\v\f\x85\u2028\u2029]/g;
const INVISIBLE = /[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[^\S\n\t ]|&nbsp;/g;
const HTML_BREAK = /<br ?\/?>\n?|<\/(?:p|div)>(?!\n)/gi;
const TAG =
  /<\/?(?:pre|code|p|div|span|tt|html|body|blockquote|nowiki|textarea)\b[^<>\n]{0,200}>/gi;
const FORUM_TAG = /\[\/?(?:code|quote|pre|rle)\b[^[\]\n]{0,200}\]/gi;
const FENCE = /^[ \t]*(?:`{3,9}|~{3,9})[a-z]{0,20}[ \t]*$/gim;
const ENTITY = /&(?:(amp|lt|gt|quot)|#(\d{1,4}));/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
const COMMENT = /^[ \t]*[#!]/;

/** Plain lines, ended by \n. Comments keep their characters; elsewhere lookalikes become ASCII. */
export function tidy(text: string): string {
  text = text.replace(LINE_END, "\n").replace(INVISIBLE, "").replace(ODD_SPACE, " ");
  text = text.replace(/^(?:[ \t]{0,20}>){1,20} ?/gm, "");
  // A break inside a comment is the comment's text, unless the cells are broken in the same way.
  const isMarkup = !/^[ \t]*[^#!\s]/m.test(text) ||
    /^[ \t]*[^#!\s].*<(br|\/p|\/div)\b/im.test(text);
  if (isMarkup) text = text.replace(HTML_BREAK, "\n");
  text = outsideComments(text, /[<[]/, (line) => line.replace(TAG, "").replace(FORUM_TAG, ""));
  return outsideComments(text.replace(FENCE, ""), /[^ -~\n\t]|[&`"]/, (line) =>
    line
      .replace(ENTITY, (_, name, code) => ENTITIES[name] ?? String.fromCharCode(code))
      .normalize("NFKC")
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[`"“”]/g, ""));
}

function outsideComments(text: string, sign: RegExp, change: (line: string) => string): string {
  if (!sign.test(text)) return text;
  return text.replace(/^.+/gm, (line) => sign.test(line) && !isComment(line) ? change(line) : line);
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
  let line = 1;
  for (let end = endOfLine(text, 0); end < at; end = endOfLine(text, end + 1)) line++;
  return new Refusal(`Line ${line}: ${cause}`);
}

/** Runs `read`, and adds the line of a position to its refusal. */
export function onLine<T>(text: string, at: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(text, at, error.message) : error;
  }
}

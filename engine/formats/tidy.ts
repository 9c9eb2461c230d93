// deno-lint-ignore-file no-control-regex
/** Undoes what editors, mail and forums do to text, for all formats. Lines keep their numbers. */
import { MAX_LINES, MAX_PLAIN_TEXT_BYTES, MAX_TEXT_BYTES } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { lineNumber } from "./lines.ts";

/**
 * Text is tidied in pieces, because a replacement holds all its matches in memory. A piece ends
 * with a line, or in a very long line at least not inside an HTML tag or entity.
 */
const PIECE = /[^]{1,8000}[^\r\n]{0,8000}[^\r\n<&[]{0,250}[\r\0]{0,12}\n?/g;
const UNTIDY = /[^ -}\n\t]|[<>&`"]|\[[/a-z]/i;

/** Invisible characters. Dropping NULs also turns ASCII in UTF-16 or UTF-32 into plain text. */
const INVISIBLE = /^\0\0\xfe\xff|[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]+/g;
const LINE_END = /\r{1,3}\n|[\r\v\f\x85\u2028\u2029]/g;
const ODD_SPACE = /[^\S\n\t ]|&nbsp;/g;
const QUOTING = /^(?:[ \t]{0,20}>){1,20} ?/gm;
const HTML_BREAK = /<br ?\/?>\n?|<\/(?:p|div)>(?!\n)/gi;

const COMMENTS = /((?:^[ \t]*[#!].*\n?)+)/m;
const TAG =
  /<\/?(?:pre|code|p|div|span|tt|html|body|blockquote|nowiki|textarea)\b[^<>\n]{0,200}>/gi;
const FORUM_TAG = /\[\/?(?:code|quote|pre|rle)\b[^[\]\n]{0,200}\]/gi;
const FENCE = /^[ \t]*(?:`{3,9}|~{3,9})[a-z]{0,20}[ \t]*$/gim;
const BOX_CORNER = /[\u250c-\u254b\u2552-\u2570]/g;
const ENTITY = /&(?:(amp|lt|gt|quot)|#(\d{1,4}));/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

const CONTROL = /[\x01-\x08\x0e-\x19\x1b-\x1f]/g;
/** A run of NULs that is too long for UTF-32, and is not mere padding at the end. */
const PADDING = /^\0{8}|\0{8}[^\0]/;

/** Judges by the start. A tenth of compressed data is control characters; text may have strays. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 1024);
  const controls = sample.match(CONTROL)?.length ?? 0;
  return controls > 1 + sample.length / 50 || PADDING.test(sample);
}

export function checkLength(length: number, most = MAX_TEXT_BYTES): void {
  if (length <= most) return;
  throw new TooLarge(
    `A pattern can be at most ${MAX_TEXT_BYTES / 2 ** 20} MiB of RLE or macrocell, and ` +
      `${MAX_PLAIN_TEXT_BYTES / 2 ** 20} MiB of other text.`,
  );
}

/**
 * Plain lines, ended by \n. Comments keep their characters. Elsewhere lookalikes become ASCII, and
 * double quotation marks become `quote`.
 */
export function tidy(source: string, quote: "" | '"' = ""): string {
  const pieces = UNTIDY.test(source) ? [...tidyPieces(source, quote)] : [source];
  // An accent in a comment changes nothing, and is not worth a copy of a long file.
  const text = spellOut(pieces, source) ? source : pieces.join("");
  if (lineNumber(text, text.length) <= MAX_LINES) return text;
  throw new TooLarge(`A pattern can have at most ${digits(MAX_LINES)} lines.`);
}

function spellOut(pieces: string[], text: string): boolean {
  let at = 0;
  for (const piece of pieces) {
    if (!text.startsWith(piece, at)) return false;
    at += piece.length;
  }
  return at === text.length;
}

function* tidyPieces(source: string, quote: string): Generator<string> {
  // A <br> in a comment is part of its text, unless the lines of cells end with <br> too.
  const breaksLines = !/^[ \t>]*[^#!>\s]/m.test(source) ||
    /^[ \t>]*[^#!>\s].*<(?:br|\/p|\/div)\b/im.test(source);
  let length = 0;
  for (let [piece] of source.matchAll(PIECE)) {
    piece = piece.replace(INVISIBLE, "").replace(LINE_END, "\n").replace(ODD_SPACE, " ");
    piece = piece.replace(QUOTING, "");
    if (breaksLines) piece = piece.replace(HTML_BREAK, "\n");
    piece = piece.split(COMMENTS).map((lines, n) => n % 2 ? lines : withoutMarkup(lines, quote))
      .join("");
    // One character can stand for many, as an ellipsis does.
    checkLength(length += piece.length);
    yield piece;
  }
}

function withoutMarkup(lines: string, quote: string): string {
  if (!UNTIDY.test(lines)) return lines;
  return lines.replace(TAG, "").replace(FORUM_TAG, "").replace(FENCE, "")
    .replace(ENTITY, (_, name, code) => ENTITIES[name] ?? String.fromCharCode(code))
    .replace(/[\u2010-\u2015\u2212─━═]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replace(BOX_CORNER, "+")
    .replaceAll("`", "").replace(/["“”]/g, quote)
    // Normalizing last also flattens the string, which V8 would keep as a chain of pieces.
    .normalize("NFKC");
}

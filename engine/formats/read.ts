import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_TEXT_BYTES } from "../limits.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import type { Pattern } from "./metadata.ts";
import { isCoordinateList, isLifeFormat, readLife } from "./life.ts";
import { readPlaintext } from "./plaintext.ts";
import { readRle } from "./rle.ts";
import { isBinary, tidy } from "./source.ts";

const OTHER_FORMATS: [RegExp, string][] = [
  [/^[ \t]{0,99}\[M[12]\]/im, "a macrocell (.mc) file"],
  [/^[ \t]{0,99}#MCell\b/im, "an MCell (.mcl) file"],
  [/^[ \t]{0,99}@RULE\b/m, "a rule table"],
  [/^\s{0,99}x[spq]\d+_\w+\s*$/, "an apgcode"],
  [/^%PDF-/, "a PDF document"],
  [/^\{\\rtf/, "a rich-text (RTF) document"],
];

/** Each reader returns null for text that is not in its format. The surest signs come first. */
const READERS: ((text: string) => Pattern | null)[] = [
  (text) => isLifeFormat(text) ? readLife(text) : null,
  readRle,
  readPlaintext,
  (text) => isCoordinateList(text) ? readLife(text) : null,
];

/** Reads a file's bytes or pasted text in whichever format it turns out to be. */
export function readPattern(input: Uint8Array | string): Pattern {
  if (input.length > MAX_TEXT_BYTES) {
    throw new TooLarge(`A pattern can be at most ${MAX_TEXT_BYTES / 2 ** 20} MiB of text.`);
  }
  const source = typeof input === "string" ? input : legacyHookDecode(input);
  if (isBinary(source)) {
    throw new Refusal(
      "This is not text. Open a plain text file with the pattern, and unpack an archive first.",
    );
  }
  const text = tidy(source);
  if (text.trim() === "") throw new Refusal("There is nothing to open: the text is empty.");
  const other = OTHER_FORMATS.find(([sign]) => sign.test(text))?.[1];
  if (other) throw new Refusal(`This is ${other}, which is not supported. Save it as RLE instead.`);
  for (const read of READERS) {
    const pattern = read(text);
    if (pattern) return pattern;
  }
  throw new Refusal("This is not a pattern in RLE, plaintext, Life 1.05 or Life 1.06.");
}

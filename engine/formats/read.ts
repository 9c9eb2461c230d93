import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { MAX_PLAIN_TEXT_BYTES, MAX_TEXT_BYTES } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { RuleTable } from "../rules/law.ts";
import { readApgcode } from "./apgcode.ts";
import { readColumns } from "./columns.ts";
import { isPair, readCoordinates, readLife106 } from "./coordinates.ts";
import { entriesOf } from "./entries.ts";
import { refuseForeign } from "./foreign.ts";
import { isGridRow, readGrid } from "./grid.ts";
import { readJson } from "./json.ts";
import { readLife105 } from "./life105.ts";
import { isBlank } from "./lines.ts";
import { readMacrocellFile } from "./macrocell.ts";
import { readMCell } from "./mcell.ts";
import { type Pattern, withNote } from "./metadata.ts";
import { readPicture } from "./picture.ts";
import { readRle } from "./rle.ts";
import { readWithRuleTable, statedRules } from "./rule_table.ts";
import { readScript, type Script } from "./script.ts";
import { checkLength, isBinary, tidy } from "./tidy.ts";

/**
 * Reads tidy text, or gives null where the text is in some other format. It accounts for every
 * line that looks like cells, or else refuses. `quoted` gives the text with its quotation marks,
 * which only JSON and CSV need.
 */
type Grammar = (
  text: string,
  ruleTables: readonly RuleTable[],
  quoted: () => string,
) => Pattern | null;

/** Formats with a telltale sign, such as `[M2]`. The first to see its sign reads or refuses. */
const SIGNED: Grammar[] = [
  readWithRuleTable,
  refuseForeign,
  readMacrocellFile,
  readMCell,
  readApgcode,
  readLife105,
  readLife106,
  readColumns,
  readRle,
  readJson,
];

const FOR_LONG_TEXT: Grammar[] = [readWithRuleTable, readMacrocellFile, refuseForeign, readRle];

/** Formats without such a sign. All are tried, and the text is refused if several succeed. */
const UNSIGNED: {
  name: string;
  read: (text: string) => Pattern | null;
  fits: (entry: string) => boolean;
}[] = [
  { name: "a list of x and y", read: readCoordinates, fits: isPair },
  { name: "the rows of a grid", read: readGrid, fits: isGridRow },
];

/** LifeViewer takes commands from double brackets, and this one adds cells. */
const PASTE = /\[\[[^[\]]*?\bpaste\s/i;

/**
 * Reads a file's bytes or pasted text in whichever format it turns out to be. The pattern's rule
 * may be a table that `findTable` knows by its name, or else one of the `ruleTables`.
 */
export function readPattern(
  input: Uint8Array | string,
  ruleTables: readonly RuleTable[] = [],
  findTable?: (name: string) => RuleTable | undefined,
): Pattern & { script: Script } {
  checkLength(input.length);
  const file = typeof input === "string" ? input : unpacked(input);
  const picture = readPicture(file);
  if (picture) return { ...picture, script: {} };
  const text = textOf(file);
  if (isBlank(text)) throw new Refusal("There is nothing to open: the text is empty.");
  const found = findTable && statedRules(text).values().map(findTable).find(Boolean);
  if (found) ruleTables = [found, ...ruleTables];
  const quoted = () => textOf(file, '"');
  const grammars = text.length > MAX_PLAIN_TEXT_BYTES ? FOR_LONG_TEXT : SIGNED;
  const pattern = grammars.values().map((read) => read(text, ruleTables, quoted)).find(Boolean) ??
    readUnsigned(text);
  const script = readScript(text);
  if (!PASTE.test(text)) return { ...pattern, script };
  const note = "LifeViewer's PASTE was passed over, so the cells it adds are missing.";
  return { ...withNote(pattern, note), script };
}

/** The tidy text of a file. */
export function textOf(file: Uint8Array | string, quote?: '"'): string {
  const source = typeof file === "string" ? file : decoded(file);
  if (!isBinary(source)) return tidy(source, quote);
  throw new Refusal("This is not text. Open a plain text file with the pattern, or a zip of it.");
}

/** A byte-order mark comes first. Old files that are not UTF-8 are mostly from Western Windows. */
function decoded(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES });
  } catch (error) {
    if (error instanceof RangeError) checkLength(Infinity);
    throw new Refusal("This gzip file is damaged or cut short.");
  }
}

function readUnsigned(text: string): Pattern {
  checkLength(text.length, MAX_PLAIN_TEXT_BYTES);
  const sample = entriesOf(text).take(200).map((entry) => entry.text).toArray();
  const readings: { name: string; pattern: Pattern }[] = [];
  let refusal = new Refusal("This is not a pattern: it has no RLE, rows of cells or coordinates.");
  let bestFit = -1;
  for (const { name, read, fits } of UNSIGNED) {
    try {
      const pattern = read(text);
      if (pattern) readings.push({ name, pattern });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The grammar that suits the most lines knows best what is wrong.
      const fit = sample.filter(fits).length;
      if (fit >= bestFit) [refusal, bestFit] = [error, fit];
    }
  }
  if (readings.length === 0) throw refusal;
  if (readings.length === 1) return readings[0].pattern;
  throw new Refusal(
    `This could be ${readings.map(({ name }) => name).join(", or ")}. ` +
      "Put #Life 1.06 above a list, or draw a grid with . and O.",
  );
}

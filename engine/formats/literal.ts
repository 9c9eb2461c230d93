/** Finds and parses an array or an object in a text: JSON, or a literal of Python or C. */
import JSON5 from "json5";
import { Refusal } from "../refusal.ts";
import { lineNumber } from "./lines.ts";

/** What may stand before it on a line that is no comment, such as `cells = np.array(`. */
const LEAD = String.raw`^(?![ \t]*(?:[#!;%]|//))[^\n"']{0,200}?`;
const GAP = String.raw`(?:\s|(?:#|//) .{0,200}\n){0,200}`;
/** Two brackets, but not LifeViewer's `[[ ZOOM 4 ]]`; an array of strings; or an object. */
const OPENINGS = [
  String.raw`(?:[[{]|(?<!\w)\()${GAP}[[{(](?!\s{0,9}[A-Z]+\b[^,])`,
  String.raw`[[{]${GAP}["']`,
  String.raw`\{${GAP}\w{1,99} ?:`,
];
const START = new RegExp(`${LEAD}(?=${OPENINGS.join("|")})`, "m");
/** A string, a comment, a bracket, or the values and commas between those. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\n]*'?|(?:#|\/\/).*|[^"'#/[\](){}]+|[^]/g;
const KEY = /^\s*(?:"[^"]*"|'[^']*'|\w+)\s*:/;
/** Python's constants, and the letters that programs name their two kinds of cell. */
const NAME = /\b(?:(True|False)|None|[_XOxo])\b(?! ?:)/g;
/** JSON5 takes several times the memory and time of JSON. */
const MAX_LENIENT_BYTES = 2 ** 20;

/** `around` is the text on the lines above and below the literal. */
export function findLiteral(text: string): { value: unknown; around: string } | null {
  const lead = START.exec(text);
  if (!lead) return null;
  const source = text.slice(lead.index + lead[0].length);
  const isLong = source.length > MAX_LENIENT_BYTES;
  const { json, rest } = isLong ? { json: source, rest: "" } : asJson(source);
  // NumPy prints no commas, and `['.', '#']` or `{"x": 4, "y": 5}` may be one line of many.
  const isOneOfMany = !json.includes("[", 1) && /^[\s,]*[[{]/.test(rest);
  if (!/[,:]/.test(json) || !json.includes("[") || isOneOfMany) return null;
  if (START.test(rest)) throw new Refusal("This text has several arrays. Open one at a time.");
  const around = text.slice(0, lead.index) + rest.replace(/^[ ;,)]*/, "");
  try {
    return { value: isLong ? JSON.parse(json) : JSON5.parse(json), around };
  } catch (error) {
    if (isLong) throw new Refusal("An array of over 1 MiB has to be plain, whole JSON.");
    const line = lineNumber(text, lead.index) - 1 + (error as { lineNumber: number }).lineNumber;
    throw new Refusal(`Line ${line}: the array is damaged or cut short here.`);
  }
}

/**
 * Spells the literal at the start of a text as JSON5. Tuples, sets and C's braces become arrays.
 */
function asJson(text: string): { json: string; rest: string } {
  const closers: string[] = [];
  const parts: string[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ("[({".includes(token)) {
      const isObject = token === "{" && KEY.test(text.slice(index + 1, index + 200));
      parts.push(isObject ? "{" : "[");
      closers.push(isObject ? "}" : "]");
    } else if ("])}".includes(token)) parts.push(closers.pop()!);
    else if (/^["']/.test(token)) parts.push(token);
    else if (token[0] !== "#") {
      parts.push(token.replace(NAME, (name, truth) => truth?.toLowerCase() ?? `"${name}"`));
    }
    if (closers.length === 0) return { json: parts.join(""), rest: text.slice(index + 1) };
  }
  return { json: parts.join(""), rest: "" };
}

/** A CSV whose heading names an x and a y among further columns, as in `id,x,y,note`. */
import { Builder } from "../cells/builder.ts";
import { quote } from "../refusal.ts";
import { readNonCellLine } from "./coordinates.ts";
import { isBlank, isComment, type Line, linesOf } from "./lines.ts";
import type { Pattern } from "./metadata.ts";
import { NonCellLines } from "./non_cell_lines.ts";
import { place } from "./placement.ts";

const MAX_LINES_ABOVE = 100;
const LONGEST_LINE = 10_000;
const X = /^(?:x|col|column)$/i;
const Y = /^(?:y|row)$/i;
const STATE = /^(?:is.?)?(?:state|status|value|a?live|on)$/i;
/** If a column with such a name varies, the file holds several patterns. */
const LAYER = /^(?:z|t|gen|generation|step|frame|tick)$/i;
const LIVE = /^(?:1(?:\.0*)?|true|yes|on|a?live)$/i;
const DEAD = /^(?:0(?:\.0*)?|false|no|off|dead)$/i;

interface Heading {
  readonly line: Line;
  readonly separator: RegExp;
  readonly names: readonly string[];
  /** The indexes of the columns that matter, or -1 for one that is missing. */
  readonly x: number;
  readonly y: number;
  readonly state: number;
  readonly layer: number;
}

export function readColumns(text: string): Pattern | null {
  const heading = findHeading(text);
  if (!heading) return null;
  const { names, x, y, state, layer } = heading;
  const nonCells = new NonCellLines(text);
  const builder = new Builder();
  let firstLayer: string | undefined;
  for (const line of linesOf(text)) {
    if (line.at === heading.line.at) continue;
    const values = valuesOn(line, heading.separator);
    if (line.at < heading.line.at || !isRecord(line, values, heading)) {
      readNonCellLine(line, nonCells);
      continue;
    }
    nonCells.meetCells();
    const fault = faultOf(values, heading);
    if (fault) throw nonCells.refuse(line, fault);
    firstLayer ??= values[layer];
    if (values[layer] !== firstLayer) {
      const cause = "changes here, so these are several patterns. Keep the lines of one.";
      throw nonCells.refuse(line, `${quote(names[layer])} ${cause}`);
    }
    if (state < 0 || LIVE.test(values[state])) builder.add(Number(values[x]), Number(values[y]));
  }
  const unread = names.filter((name, at) => name && ![x, y, state].includes(at)).join(", ");
  if (unread) nonCells.metadata.notes.add(`Of its columns, ${quote(unread)} was passed over.`);
  nonCells.metadata.position = [0, 0];
  return place(builder.finish(), nonCells.metadata);
}

/** A title may mention x and y too, so a heading counts only with numbers below them. */
function findHeading(text: string): Heading | undefined {
  const lines = linesOf(text).take(MAX_LINES_ABOVE).filter(({ text }) => !isBlank(text)).toArray();
  for (const [n, line] of lines.slice(0, -1).entries()) {
    const separator = [/\t/, /;/, /,/, /\|/].find((one) => one.test(line.text)) ?? /(?<=\S) +/;
    const names = valuesOn({ ...line, text: line.text.replace(/^\s*#/, "") }, separator);
    const [x, y, state, layer] = [X, Y, STATE, LAYER].map((name) =>
      names.findIndex((other) => name.test(other))
    );
    // LifeViewer's commands have an X and a Y too.
    if (names.length < 3 || line.text.includes("[[") || isComment(lines[n + 1].text)) continue;
    const [next, ...later] = lines.slice(n + 1, n + 4).map((line) => valuesOn(line, separator));
    // The first record may be damaged.
    const records = [next, ...later.filter((values) => values.length > 2)];
    if (records.some((values) => isWhole(values[x]) && isWhole(values[y]))) {
      return { line, separator, names, x, y, state, layer };
    }
  }
}

function valuesOn({ text }: Line, separator: RegExp): string[] {
  return text.slice(0, LONGEST_LINE).split(separator).map((value) => value.trim());
}

function isWhole(value = ""): boolean {
  return value !== "" && Number.isInteger(Number(value));
}

/** Whether a line is meant as a cell, if perhaps a damaged one. */
function isRecord({ text }: Line, values: string[], { names, x, y }: Heading): boolean {
  const fillsColumns = values.length === names.length;
  // A spreadsheet's #N/A, or the semicolon after an empty value, starts a line as a comment does.
  if (isComment(text)) return fillsColumns && (isWhole(values[x]) || isWhole(values[y]));
  return fillsColumns && Boolean(values[x] && values[y]) || values.some(isWhole);
}

function faultOf(values: string[], { names, x, y, state }: Heading): string | undefined {
  const last = names.length - 1;
  // Only a remark in the last column can be left out, or have separators of its own.
  const endsInRemark = Math.max(x, y, state) < last && !isWhole(values[last]);
  if (values.length !== names.length && !endsInRemark) {
    return `this line has ${values.length} values, and the heading has ${names.length}.`;
  }
  const under = (at: number) => `${quote(values[at] ?? "")} under ${quote(names[at])}`;
  const damaged = [x, y].find((at) => !isWhole(values[at]));
  if (damaged !== undefined) return `${under(damaged)} is not a whole number.`;
  if (state >= 0 && !LIVE.test(values[state]) && !DEAD.test(values[state])) {
    return `${under(state)} is neither live nor dead. Write 1 or 0, or remove the column.`;
  }
}

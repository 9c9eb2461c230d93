/** A CSV whose heading names an x and a y among further columns, as in `id,x,y,note`. */
import { CsvError, parse } from "csv-parse/sync";
import { Builder } from "../cells/builder.ts";
import { quote, Refusal } from "../refusal.ts";
import { readNonCellLine } from "./coordinates.ts";
import { isBlank, isComment, type Line, linesOf, onLine, refusalAt } from "./lines.ts";
import type { Metadata, Pattern } from "./metadata.ts";
import { NonCellLines } from "./non_cell_lines.ts";
import { place } from "./placement.ts";

const MAX_LINES_ABOVE = 100;
const X = /^(?:x|col|column)$/i;
const Y = /^(?:y|row)$/i;
const STATE = /^(?:is.?)?(?:state|status|value|a?live|on)$/i;
/** If a column with such a name varies, the file holds several patterns. */
const LAYER = /^(?:z|t|gen|generation|step|frame|tick)$/i;
const LIVE = /^(?:1(?:\.0*)?|true|yes|on|a?live)$/i;
const DEAD = /^(?:0(?:\.0*)?|false|no|off|dead)$/i;

export function readColumns(plain: string, _: unknown, quoted: () => string): Pattern | null {
  const heading = findHeading(plain);
  if (!heading) return null;
  const { number, names, delimiter } = heading;
  const text = quoted();
  const nonCells = new NonCellLines(text);
  const builder = new Builder();
  const read = recordReader(names, builder, nonCells.metadata);
  const { at: start } = linesOf(text).drop(number - 1).next().value!;
  forEachRecord(text, delimiter, (line, values) => {
    // A spreadsheet's #N/A starts a line as a comment does.
    const isFull = values.length === names.length && values.filter(Boolean).length > 1;
    const hasNumber = values.some(isWhole);
    if (line.at > start && (isComment(line.text) ? isFull && hasNumber : isFull || hasNumber)) {
      nonCells.meetCells();
      onLine(text, line.at, () => read(values));
    } else if (line.at !== start) readNonCellLine(line, nonCells);
  });
  return nonCells.hasCells ? place(builder.finish(), nonCells.metadata) : null;
}

/** A title may mention x and y too, so a heading counts only with numbers below them. */
function findHeading(
  text: string,
): { number: number; names: string[]; delimiter: string } | undefined {
  const lines = linesOf(text).take(MAX_LINES_ABOVE).map(({ text }) => text.slice(0, 2000))
    .toArray();
  for (const [n, line] of lines.entries()) {
    // An RLE's header and LifeViewer's commands have an X and a Y too.
    if (!/\b(?:y|row)\b(?! *=)/i.test(line) || line.includes("[[")) continue;
    const delimiter = [..."\t;,|"].find((one) => line.includes(one)) ?? " ";
    const below = lines.slice(n + 1).filter((line) => !isBlank(line) && !/^\s*[#!]/.test(line));
    const sample = [line.replace(/^\s*#/, ""), ...below.slice(0, 3)].join("\n").replaceAll('"', "");
    const records: string[][] = [];
    forEachRecord(sample, delimiter, (_, values) => records.push(values));
    const [names] = records;
    const places = [X, Y].map((name) => names.findIndex((other) => name.test(other)));
    const hasCell = records.some((values) => places.every((at) => isWhole(values[at])));
    if (names.length > 2 && hasCell) return { number: n + 1, names, delimiter };
  }
}

function forEachRecord(
  text: string,
  delimiter: string,
  visit: (line: Line, values: string[]) => void,
): void {
  let at = 0;
  const on_record = ({ raw, record }: { raw: string; record: string[] }) => {
    const values = record.map((value) => value.trim());
    visit({ text: raw.trimEnd(), at }, delimiter === " " ? values.filter(Boolean) : values);
    at += raw.length;
  };
  try {
    parse(text, {
      delimiter,
      raw: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record: on_record as never,
    });
  } catch (error) {
    throw error instanceof CsvError
      ? refusalAt(text, at, "a quotation mark is not closed.")
      : error;
  }
}

/** Gives a function that adds the cell of each record, whose values are in the order of `names`. */
export function recordReader(
  names: string[],
  builder: Builder,
  metadata: Metadata,
): (values: string[]) => void {
  const [x, y, state, layer] = [X, Y, STATE, LAYER].map((name) =>
    names.findIndex((other) => name.test(other))
  );
  if (x < 0 || y < 0) throw new Refusal(`${quote(names.join(", "))} does not name an x and a y.`);
  const unread = names.filter((name, at) => name && ![x, y, state].includes(at)).join(", ");
  if (unread) metadata.notes.add(`Of its columns, ${quote(unread)} was passed over.`);
  metadata.position = [0, 0];
  const last = names.length - 1;
  let firstLayer: string | undefined;
  return (values) => {
    const refuse = (at: number, cause: string) => {
      const value = values[at] ? quote(values[at]) : "An empty value";
      return new Refusal(`${value} under ${quote(names[at])} ${cause}.`);
    };
    // Only a remark in the last column can be left out, or have separators of its own.
    if (
      values.length !== names.length && (Math.max(x, y, state) === last || isWhole(values[last]))
    ) {
      throw new Refusal(
        `${quote(values.join())} has ${values.length} values instead of ${names.length}.`,
      );
    }
    const total = values.findIndex((value) => /^(?:grand )?(?:totals?|sum):?$/i.test(value));
    if (total >= 0) throw refuse(total, "starts a row of sums, not a cell. Remove it");
    for (const at of [x, y]) if (!isWhole(values[at])) throw refuse(at, "is not a whole number");
    if (values[layer] !== (firstLayer ??= values[layer])) {
      throw refuse(layer, "starts another pattern. Keep the cells of one");
    }
    if (state < 0 || LIVE.test(values[state])) builder.add(Number(values[x]), Number(values[y]));
    else if (!DEAD.test(values[state])) {
      throw refuse(state, "is neither live nor dead. Write 1 or 0");
    }
  };
}

function isWhole(value = ""): boolean {
  return value !== "" && Number.isInteger(Number(value));
}

/** Cells in an array: `[[0,1,0], …]`, `[".#.", …]`, `[[4,5], …]` or `[{"x":4,"y":5}, …]`. */
import { Builder } from "../cells/builder.ts";
import type { Universe } from "../cells/universe.ts";
import { quote, Refusal } from "../refusal.ts";
import type { RuleTable } from "../rules/law.ts";
import { recordReader } from "./columns.ts";
import { SIZES } from "./coordinates.ts";
import { entriesOf } from "./entries.ts";
import { isGridRow, readGrid } from "./grid.ts";
import { asDigits } from "./grid_lines.ts";
import { isBlank, linesOf } from "./lines.ts";
import { findLiteral } from "./literal.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";
import { holdsCells } from "./rle.ts";
import { isLettered } from "./symbols.ts";

type Field = [key: string, value: unknown];

/** Each key is looked up in every cell. */
const MAX_KEYS = 100;

export function readJson(
  plain: string,
  ruleTables: readonly RuleTable[],
  quoted: () => string,
): Pattern | null {
  const literal = /[[{(]/.test(plain) && findLiteral(quoted());
  if (!literal) return null;
  const metadata = new Metadata(ruleTables);
  for (const { text } of linesOf(literal.around.replaceAll('"', ""))) {
    if (SIZES.test(text)) {
      metadata.notes.add(`${quote(text.trim())} was taken for sizes or counts.`);
    } else if (entriesOf(text).some((entry) => holdsCells(entry.text))) {
      throw new Refusal(`${quote(text.trim())} stands beside the array, and could be cells.`);
    } else metadata.readLine(text);
  }
  const fields = fieldsOf(["", literal.value]);
  const [cells, second] = fields.filter(couldBeCells);
  if (!cells) throw new Refusal("This has no array of rows or of coordinates.");
  if (second) {
    throw new Refusal(
      `Both ${quote(cells[0])} and ${quote(second[0])} could be the cells. Remove one.`,
    );
  }
  readFields(fields.filter((field) => field !== cells), metadata);
  return place(readCells(cells[1] as unknown[], metadata), metadata);
}

/** The fields of an object and of the objects in it. */
function fieldsOf([key, value]: Field, depth = 0): Field[] {
  if (!isRecord(value) || depth > 3 || /rule/i.test(key)) return [[key, value]];
  return Object.entries(value).flatMap((field) => fieldsOf(field, depth + 1));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A few numbers, as in `"size": [64, 48]`, are no cells, and neither are words. */
function couldBeCells([, value]: Field): boolean {
  return Array.isArray(value) &&
    value.some((item) =>
      typeof item === "string" ? isRow(item) : typeof item === "object" || value.length > 4
    );
}

function isRow(text: string): boolean {
  return isGridRow(text) || isLettered(text);
}

function readFields(fields: Field[], metadata: Metadata): void {
  const unread: string[] = [];
  const rules = new Set<string>();
  for (const [key, value] of fields) {
    if (/rule|birth|born|surviv/i.test(key)) {
      if (typeof value !== "string" || !/rule/i.test(key)) {
        throw new Refusal(`${quote(key)} may be the rule. Write it as "rule": "B3/S23".`);
      }
      metadata.setRule(value);
      if (rules.add(metadata.rule.name).size > 1) throw new Refusal("This states different rules.");
    } else if (/^(?:name|title|author)$/i.test(key) && typeof value === "string") {
      metadata.readLine(
        `!${/^a/i.test(key) ? "Author" : "Name"}: ${value.replace(/\p{Cc}/gu, " ")}`,
      );
    } else unread.push(key);
  }
  if (unread.length) {
    metadata.notes.add(`Of its keys, ${quote(unread.join(", "))} was passed over.`);
  }
}

function readCells(items: unknown[], metadata: Metadata): Universe {
  const isPair = (item: unknown) =>
    Array.isArray(item) && item.length === 2 && /^-?\d/.test(spelt(item[0]));
  const isNarrowGrid = items.every((item) =>
    isPair(item) && isRow([item].flat().map(spelt).join())
  );
  if (isNarrowGrid && new Set(items.map(String)).size === items.length) {
    throw new Refusal(
      "This could be a list of x and y, or the rows of a grid. " +
        'Write {"x": 0, "y": 1} for a cell, or ".O" for a row.',
    );
  }
  const [first] = items;
  if (!isRecord(first) && (isNarrowGrid || !isPair(first))) return readRows(items, metadata);
  const names = isRecord(first) ? keysOf(items) : ["x", "y"];
  const builder = new Builder();
  const read = recordReader(names, builder, metadata);
  for (const item of items) {
    read((isRecord(item) ? names.map((name) => item[name] ?? "") : [item].flat()).map(spelt));
  }
  return builder.finish();
}

/** Every record counts, since a key such as `alive` may stand only on the cells that are dead. */
function keysOf(items: unknown[]): string[] {
  const keys = new Set(items.values().filter(isRecord).flatMap(Object.keys));
  if (keys.size > MAX_KEYS) throw new Refusal(`These cells have over ${MAX_KEYS} different keys.`);
  return [...keys];
}

function readRows(items: unknown[], metadata: Metadata): Universe {
  const rows = items.map((item) => {
    const values = [item].flat().map(spelt);
    const stray = [...new Set(values)].find((value) => !isBlank(value) && !isRow(asDigits(value)));
    if (stray) throw new Refusal(`${quote(stray)} in the array is not a cell.`);
    return values.join();
  });
  const grid = readGrid(rows.join("\n"));
  if (!grid) throw new Refusal("The array has no live or dead cells.");
  for (const note of grid.notes) metadata.notes.add(note);
  return grid.universe;
}

function spelt(value: unknown): string {
  return value && typeof value === "object" ? "[…]" : `${value}`;
}

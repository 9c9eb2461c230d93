/**
 * Lists of the live cells' x and y. Under the signature of Life 1.06, every number is a coordinate.
 * Without it there is one pair to an entry, and sizes and counts may come first.
 */
import { Builder } from "../cells/builder.ts";
import { crop } from "../cells/combine.ts";
import { boxAt, type Point } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { quote, type Refusal } from "../refusal.ts";
import { entriesOf } from "./entries.ts";
import { cellsOn } from "./grid_lines.ts";
import { SIGNATURE } from "./life105.ts";
import { isBlank, isComment, type Line } from "./lines.ts";
import type { Pattern } from "./metadata.ts";
import { NonCellLines } from "./non_cell_lines.ts";
import { checkList, type PairList, startsWithSize } from "./pair_list.ts";
import { place } from "./placement.ts";
import { looksLikeRow } from "./symbols.ts";

const NUMBER = String.raw`([-+]?\d{1,20}(?:\.\d{0,20})?(?:e\+\d\d)?)`;
const LABEL = String.raw`(?:'?(x|y|row|col|column)'?\s{0,9}[:=]\s{0,9})?`;
const PAIR = new RegExp(
  String.raw`^\s*${LABEL}${NUMBER}[\s,;]+${LABEL}${NUMBER}[\s,;]*$`,
  "i",
);
const COLUMN_NAMES = /^[\s#]*(x|y|row|col|column)[\s,;]+(x|y|row|col|column)[\s,;]*$/i;
const DOWNWARDS = /^[yr]/i;
const NUMBERS = /^[\s,;]*[-+]?\d[-+\d\s,;]*$/;
/** One to four numbers that a program wrote ahead of its list. */
export const SIZES = /^\s*(?!0\d)\d{1,9}(?:([\s,;x×]{1,9})\d{1,9}(?:\1\d{1,9}){0,2})?[\s,;]*$/;
const MAX_SIZE_LINES = 6;
/** Broken pairs, such as `4`, `4 5 6`, `4 five`, `a 5`, `four,5` and `x=4 y=?`. */
const DAMAGED_PAIR = [
  /^[\s,;]*[-+]?\d+[\s,;]*$/,
  /^\s*[-+]?[\d.]+[\s,;]+[-+]?[\d.]/,
  /^\s*[-+]?\d[^\s,;]*[\s,;]+[^\s,;]+\s*$/,
  /^\s*[^\s,;:]{0,3}[\s,;][-+]?\d[\d.]*\s*$/,
  /^[^,;:=]*[,;][-+]?\d+[\s,;]*$/,
  /^\s*'?(?:x|y|row|col)'?\s*[:=]\s*[^\s,;]+[\s,;]+'?(?:x|y|row|col)/i,
];
/** Such as `size 40 30`. Above the cells it is a size, and among them a damaged pair. */
const LABELLED_PAIR = /^\s*[a-z]+[\s:=]+[-+]?\d+[\s,;]+[-+]?\d+\s*$/i;

const PAIR_AFTER_WORDS = /[\s:=]([-+]?\d{1,20})[\s,;]{1,9}([-+]?\d{1,20})[\s,;]*$/;
const NAMES_A_SIZE = /size|dim|width|height|rows|col|grid|board|field|world/i;

export function isPair(line: string): boolean {
  return PAIR.test(line);
}

export function readLife106(source: string): Pattern | null {
  if (!SIGNATURE.test(source)) return null;
  // Cells may have been joined to the signature's line.
  const text = source.replace(SIGNATURE, (signature) => signature.replace(/./g, " "));
  const nonCells = new NonCellLines(text);
  const builder = new Builder();
  const words = /[^\s,;]+/g;
  let x: number | undefined;
  let first: Point | undefined;
  let last: Line | undefined;
  for (const line of entriesOf(text)) {
    if (!NUMBERS.test(line.text)) {
      readNonCellLine(line, nonCells);
      continue;
    }
    nonCells.meetCells();
    let count = 0;
    for (let match; (match = words.exec(line.text)); count++) {
      const number = Number(match[0]);
      if (Number.isNaN(number)) throw refusePair(line, nonCells);
      if (x !== undefined) {
        first ??= [x, number];
        builder.add(x, number);
      }
      x = x === undefined ? number : undefined;
    }
    // A third column would be a state, and shift every later pair.
    if (count === 3) throw refusePair(line, nonCells);
    last = line;
  }
  if (x !== undefined) throw nonCells.refuse(last!, "the last cell has an x but no y.");
  const cells = builder.finish();
  if (first && couldBeSize(first, cells)) {
    nonCells.metadata.notes.add(
      `${quote(first.join(" "))} was read as a cell, as Golly does. If it is a size, remove it.`,
    );
  }
  return finish(cells, nonCells);
}

export function readCoordinates(text: string): Pattern | null {
  const nonCells = new NonCellLines(text);
  const list: PairList = { xs: [], ys: [], lines: [] };
  const { xs, ys, lines } = list;
  const sizes: Line[] = [];
  let yFirst = false;
  let endsInWords = false;
  for (const line of entriesOf(text)) {
    const pair = PAIR.exec(line.text);
    if (pair) {
      const [a, b] = [Number(pair[2]), Number(pair[4])];
      if (!Number.isInteger(a) || !Number.isInteger(b)) throw refusePair(line, nonCells);
      const isSwapped = pair[1] ? DOWNWARDS.test(pair[1]) : yFirst;
      nonCells.meetCells();
      lines[Math.min(xs.length, 2)] = line;
      xs.push(isSwapped ? b : a);
      ys.push(isSwapped ? a : b);
    } else if (xs.length < 2 && sizes.length < MAX_SIZE_LINES && SIZES.test(line.text)) {
      // A single pair above a size is a size too.
      if (Math.min(...xs.splice(0), ...ys.splice(0)) < 3) throw refusePair(line, nonCells);
      sizes.push(...lines.splice(0), line);
    } else if (!nonCells.hasCells && COLUMN_NAMES.test(line.text)) {
      yFirst = DOWNWARDS.test(COLUMN_NAMES.exec(line.text)![1]);
    } else {
      readNonCellLine(line, nonCells);
      endsInWords ||= xs.length > 0 && !isBlank(line.text);
    }
  }
  if (!nonCells.hasCells) return null;
  if (xs.length === 0) throw refusePair(sizes.at(-1)!, nonCells);
  if (xs.length === 1 && endsInWords && Math.min(xs[0], ys[0]) > 1) {
    throw nonCells.refuseLine(
      lines[0],
      "could be a cell, or the size of a grid that cannot be read.",
    );
  }
  checkList(list, nonCells);
  const hasSize = startsWithSize(list, Number(sizes.at(-1)?.text.match(/\d+/g)?.at(-1)), nonCells);
  if (hasSize) sizes.push(lines[0]);
  if (sizes.length) {
    const numbers = quote(sizes.map(({ text }) => text.trim()).join(" "));
    nonCells.metadata.notes.add(`${numbers} was taken for sizes or counts, not for cells.`);
  }
  const builder = new Builder();
  for (let i = hasSize ? 1 : 0; i < xs.length; i++) builder.add(xs[i], ys[i]);
  return finish(builder.finish(), nonCells);
}

export function readNonCellLine(line: Line, nonCells: NonCellLines): void {
  const { text } = line;
  if (!/[^\s,;]/.test(text)) return;
  const isDamaged = !isComment(text) && DAMAGED_PAIR.some((form) => form.test(text));
  if (isDamaged || looksLikeRow(cellsOn(text)) || nonCells.hasCells && LABELLED_PAIR.test(text)) {
    throw refusePair(line, nonCells);
  }
  nonCells.add(line);
}

function refusePair(line: Line, nonCells: NonCellLines): Refusal {
  return nonCells.refuseLine(line, "is not two whole numbers, an x and a y.");
}

/** Whether a cell lies by itself, to the right of and below all the others. */
function couldBeSize([x, y]: Point, cells: Universe): boolean {
  const { population, bounds: { right, bottom } } = cells;
  return population > 1 && Math.min(x, y) > 0 && x === right && y === bottom &&
    crop(cells, boxAt([x - 2, y - 2], 3, 3)).population === 1;
}

function finish(cells: Universe, nonCells: NonCellLines): Pattern | null {
  const { metadata, hasCells, title } = nonCells;
  if (!hasCells) return null;
  if (title && PAIR_AFTER_WORDS.test(title.text.slice(-99)) && !NAMES_A_SIZE.test(title.text)) {
    const cause =
      "could be a title, or end with the first cell. Start it with #, or break the line.";
    throw nonCells.refuseLine(title, cause);
  }
  metadata.position = [0, 0];
  return place(cells, metadata);
}

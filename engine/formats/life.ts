/**
 * Life 1.05 draws blocks of rows, each after a `#P x y`. Life 1.06 lists the coordinates of live
 * cells. Like Golly, one reader takes both, whichever the first line claims.
 */
import { quote, Refusal } from "../refusal.ts";
import { Builder } from "../cells/builder.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { drawRow, isDamagedRow, isRow, refuseRow, rowsOn } from "./rows.ts";
import { place } from "./placement.ts";
import { isComment, type Line, linesOf, onLine, refusalAt } from "./source.ts";

const SIGNATURE = /#\s{0,9}Life\s{0,9}1\s?\.\s?0\s?[56]/i;
const BLOCK = /#P\s{0,99}([-+]?\d+)[\s,]{1,99}([-+]?\d+)(?!\d|\.\d)/i;
const NUMBERS = /^[\s(]*[-+]?\d[-+\d\s,;()]*$|^\s*-\s*$/;
const PAIR = /^[ \t(]{0,99}[-+]?\d+[ \t,;]{1,99}[-+]?\d+[ \t);,]{0,99}$/m;

export function isLifeFormat(text: string): boolean {
  const signed = new RegExp(`^[ \\t]{0,99}${SIGNATURE.source}`, "im");
  return signed.test(text) || /^[ \t]{0,99}#P[-+\d \t]{3,99}\n\s{0,99}[.*o]+(\s|$)/im.test(text);
}

export function isCoordinateList(text: string): boolean {
  return PAIR.test(text);
}

export function readLife(text: string): Pattern {
  const metadata = new Metadata(), builder = new Builder();
  let left = 0, y = 0, hasCells = false, stray: Line | undefined, pendingX: number | undefined;
  let lastAt = 0;
  for (const piece of piecesOf(text)) {
    const { text: line, at } = piece;
    if (piece.block) [left, y] = piece.block;
    else if (/^\s*#P\b/i.test(line)) throw refusalAt(text, at, "#P needs two whole numbers.");
    else if (isComment(line)) onLine(text, at, () => metadata.readLine(line));
    else if (isRow(line) || NUMBERS.test(line)) {
      if (stray) throw refuseLine(text, stray);
      hasCells = true;
      lastAt = at;
      if (isRow(line)) { for (const row of rowsOn(line)) drawRow(builder, row, left, y++); }
      else {
        // A third column would be a state, and shift every later pair.
        if (/^\W*(\d+\D+){2}\d+\W*$/.test(line)) throw refuseLine(text, piece);
        for (const [word] of line.matchAll(/[^\s,;()]+/g)) {
          if (!/^[-+]?\d+$/.test(word)) throw refuseLine(text, piece);
          if (pendingX !== undefined) builder.add(pendingX, Number(word));
          pendingX = pendingX === undefined ? Number(word) : undefined;
        }
      }
    } else if (isDamagedRow(line) || /^\s*([-+]?\d\S*\s+\S+|\S+\s+[-+]?\d\S*)\s*$/.test(line)) {
      if (hasCells || SIGNATURE.test(text.slice(0, at)) || /^\s*[-+\d.*]/.test(line)) {
        throw refuseLine(text, piece);
      }
    } else if (hasCells || /^\s*[-+]?\d+\s+[-+]?\d/.test(line)) {
      if (/^\s*[-+]?\d/.test(line)) throw refuseLine(text, piece);
      stray ??= piece;
    } else onLine(text, at, () => metadata.readLine(line));
  }
  if (pendingX !== undefined) throw refusalAt(text, lastAt, "the last cell has an x but no y.");
  if (!hasCells) throw new Refusal("This Life 1.05 or 1.06 file lists no cells.");
  metadata.position = [0, 0];
  return place(builder.finish(), metadata);
}

function refuseLine(text: string, { text: line, at }: Line): Refusal {
  const cause = isDamagedRow(line)
    ? refuseRow(line).message
    : `${quote(line.trim())} is neither two whole numbers nor a row of cells.`;
  return refusalAt(text, at, cause);
}

/** The lines, cut apart again where a signature or a `#P x y` was joined to something else. */
function* piecesOf(text: string): Generator<Line & { block?: [number, number] }> {
  const marks = new RegExp(`${SIGNATURE.source}|${BLOCK.source}`, "gi");
  let from = 0;
  for (const mark of text.matchAll(marks)) {
    yield* filledLines(text.slice(0, mark.index), from);
    if (mark[1]) yield { text: mark[0], at: mark.index, block: [Number(mark[1]), Number(mark[2])] };
    from = mark.index + mark[0].length;
  }
  yield* filledLines(text, from);
}

function filledLines(text: string, from: number): Iterable<Line> {
  return linesOf(text, from).filter((line) => line.text.trim() !== "");
}

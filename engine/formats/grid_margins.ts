/** Takes off what programs print around a grid: numbers for its columns and rows, and a frame. */
import { quote } from "../refusal.ts";
import { cellsOn, type GridLine, gridLine } from "./grid_lines.ts";
import { hasDeadSymbol, hasLiveSymbol, isDrawn, isLettered, looksLikeRow } from "./symbols.ts";

const ROW_NUMBER = /^\s*(\d{1,6})(?: ?[:|]|[,;\t])?/;
const FRAME_EDGE = /^([#*@+X█▓■])(?: ?\1){2,9999}$/;
const MAX_LINES_ABOVE = 100;

export function withoutMargins(lines: GridLine[], notes: Set<string>): GridLine[] {
  const ruler = findRuler(lines);
  const below = lines.filter((line) => line !== ruler);
  const unnumbered = withoutRowNumbers(below, ruler !== undefined);
  if (ruler) notes.add(`${quote(ruler.text.trim())} was taken for the numbers of the columns.`);
  if (unnumbered) notes.add("The numbers of the rows were passed over.");
  return withoutFrame(unnumbered ?? below, notes);
}

/** A line above the rows that counts three columns or more, in full or by their last digits. */
function findRuler(lines: GridLine[]): GridLine | undefined {
  for (const line of lines.slice(0, MAX_LINES_ABOVE)) {
    if (looksLikeRow(line.cells)) return;
    const text = line.text.slice(0, 400);
    if (/[^\d\s,;|]/.test(text)) continue;
    const numbers = text.match(/\d+/g) ?? [];
    const labels = (numbers.length === 1 ? [...numbers[0]] : numbers.slice(0, 50)).map(Number);
    const counts = labels.every((label, x) => label % 10 === (labels[0] + x) % 10);
    if (labels.length > 2 && labels[0] < 2 && counts) return line;
  }
}

/** The lines without their row numbers. Null unless every row has one, counting up or down. */
function withoutRowNumbers(lines: GridLine[], hasRuler: boolean): GridLine[] | null {
  const rows = new Map<GridLine, GridLine>();
  const labels: RegExpExecArray[] = [];
  for (const line of lines) {
    const label = ROW_NUMBER.exec(line.text);
    const row = label && gridLine(line.text.slice(label[0].length), line.at);
    if (row && (!row.cells || isDrawn(row.cells) || isLettered(row.cells))) {
      rows.set(line, row);
      labels.push(label);
    } else if (looksLikeRow(line.cells)) return null;
  }
  const numbers = labels.map((label) => Number(label[1]));
  const counts = (step: number) => numbers.every((number, y) => number === numbers[0] + y * step);
  if (numbers.length < 2 || !counts(1) && !counts(-1)) return null;
  // Without a ruler, these could be cells or coordinates themselves.
  const couldBeData = [...rows.keys()].every(({ cells }) => isDrawn(cells)) ||
    [...rows.keys()].every(isNumbers);
  if (couldBeData && !hasRuler) return null;
  // Where spaces are the dead cells, numbers of unequal width hide where a row starts.
  const isAligned = labels.every(([label]) => label.length === labels[0][0].length) ||
    labels.every(([label]) => /\D$/.test(label));
  if (!isAligned && !rows.values().some(({ cells }) => hasDeadSymbol(cells))) return null;
  return lines.map((line) => rows.get(line) ?? line);
}

function isNumbers({ text }: GridLine): boolean {
  return text.split(/[\s,;]+/, 99).every((word) => !/^0\d/.test(word) && !isNaN(Number(word)));
}

/** A ring of one symbol is a frame if the cells inside are drawn with another. */
function withoutFrame(lines: GridLine[], notes: Set<string>): GridLine[] {
  const isEdge = ({ text }: GridLine) => FRAME_EDGE.test(text.trim());
  const top = lines.findIndex(isEdge);
  const bottom = lines.findLastIndex(isEdge);
  if (bottom - top < 2) return lines;
  const symbol = lines[top].text.trim()[0];
  const framed = lines.slice(top + 1, bottom).map(({ text, at }) => ({ text: text.trim(), at }));
  if (!framed.every(({ text }) => text[0] === symbol && text.endsWith(symbol))) return lines;
  const outside = [...lines.slice(0, top), ...lines.slice(bottom + 1)];
  const inside = framed.map(({ text }) => text.slice(1, -1));
  const drawing = inside.map((text) => cellsOn(text)).join("");
  const isPattern = isDrawn(drawing) && hasLiveSymbol(drawing) &&
    (hasDeadSymbol(drawing) || inside.some((text) => text.includes(" ")));
  if (!isPattern || outside.some(({ cells }) => looksLikeRow(cells))) return lines;
  if (drawing.includes(symbol)) {
    notes.add(`The ring of ${quote(symbol)} was read as live cells. If it is a frame, remove it.`);
    return lines;
  }
  notes.add(`The frame of ${quote(symbol)} was passed over.`);
  const rows = inside.map((text, y) => gridLine(text, framed[y].at));
  return [...lines.slice(0, top), ...rows, ...lines.slice(bottom + 1)];
}

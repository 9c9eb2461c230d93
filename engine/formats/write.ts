import { checkBuildable } from "../cells/builder.ts";
import { heightOf, widthOf } from "../cells/geometry.ts";
import { macrocellLines } from "../cells/macrocell.ts";
import { checkStatedNodes, macrocellLinesWithStates } from "../cells/macrocell_states.ts";
import { runsOf } from "../cells/runs.ts";
import { hasHigherStates, statedRunsOf } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { checkPatches, MAX_PLAIN_TEXT_BYTES } from "../limits.ts";
import { digits } from "../numbers.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { alternates, hasMarks, ruleTableOf } from "../rules/law.ts";
import { LIFE, spellRule } from "../rules/rule.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { commentLines, fieldLines, LINE_WIDTH } from "./comment_lines.ts";
import { forGolly, isGenerations, warningOf } from "./golly.ts";
import { MAX_GRID_LINES } from "./grid_lines.ts";
import { movedByRow } from "./macrocell.ts";
import { USUAL_RULE, WARNING } from "./metadata.ts";
import { RULE_TABLE_COMMENT } from "./rule_table.ts";

const PIECE_LENGTH = 16_384;
const [DEAD, LIVE, NEWLINE] = new TextEncoder().encode(".O\n");
/** The start of a comment that would be read as one of plaintext's fields. */
const PLAINTEXT_FIELD = /^!(?=\s*(name|author|rule|position|generation)\s*[:=])/i;
/** As many as fit into a file that can be opened here again, wherever they lie. */
const MAX_COORDINATES = 200_000;
/** No forum takes more. Cells keep their position then, since elsewhere they may take more nodes. */
const MAX_FORUM = { population: 100_000, side: 2 ** 31 };

/** A writer refuses at once or not at all. It then makes the file piece by piece, as it is read. */
export const WRITERS = {
  rle: { extension: "rle", write: writeRle },
  plaintext: { extension: "cells", write: writePlaintext },
  macrocell: { extension: "mc", write: writeMacrocell },
  coordinates: { extension: "lif", write: writeCoordinates },
};

export type Format = keyof typeof WRITERS;

/** A world as it is to be written, with what its reader should know about the file. */
export interface Export extends World {
  readonly warning: string | null;
  /** The name of the rule, if Golly needs it spelt another way. */
  readonly usualRule?: string;
  /** Its position and generation are left out, unless it would then run differently. */
  readonly isForForum?: boolean;
}

/** Does the slow part of an export beforehand, so that writing each piece is quick. */
export function prepare(world: World, format: Format): Export {
  const rule = forGolly(world.rule, format);
  const usualRule = rule.name === world.rule.name || ruleTableOf(rule)
    ? undefined
    : world.rule.name;
  const prepared = { ...world, rule, usualRule, warning: warningOf(world, format) };
  if (format !== "macrocell") return prepared;
  const moved = movedByRow(world.universe, world.rule, -1);
  const universe = moved ?? world.universe;
  checkStatedNodes(universe);
  const misplaced = !moved && "These cells could not be moved, so Golly has them one row lower.";
  const warning = [prepared.warning, misplaced].filter(Boolean).join(" ") || null;
  return { ...prepared, universe, warning };
}

function writeMacrocell(world: Export): Iterable<string> {
  const { universe, rule, generation } = world;
  const lines = [
    "[M2] (Game of Life)",
    `#R ${spellRule(rule)}`,
    `#G ${generation}`,
    ...described(world),
  ];
  return file(
    lines,
    inPieces((isGenerations(rule) ? macrocellLinesWithStates : macrocellLines)(universe)),
    ruleTableOf(rule)?.text.replace(/^(?=[^])/gm, RULE_TABLE_COMMENT),
  );
}

function* inPieces(lines: Iterable<string>): Generator<string> {
  let piece = "";
  for (const line of lines) {
    if ((piece += `${line}\n`).length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

function described({ about: { name, author, comments }, warning, usualRule }: Export): string[] {
  return [
    ...fieldLines("#N ", name),
    ...fieldLines("#O ", author),
    ...commentLines("#C ", comments),
    ...usualRule ? [`#C ${USUAL_RULE} ${usualRule}`] : [],
    ...fieldLines(`#C ${WARNING} `, warning ?? ""),
  ];
}

function writeRle(world: Export): Iterable<string> {
  const { universe, rule } = world;
  const { bounds, population } = universe;
  checkBuildable(universe);
  const [width, height] = population ? [widthOf(bounds), heightOf(bounds)] : [0, 0];
  const ruleTable = ruleTableOf(rule);
  const header = `x = ${width}, y = ${height}, rule = ${spellRule(rule)}`;
  const lines = [
    // Golly looks for this on the first line only.
    ...extendedLines(world),
    ...described(world),
    header.length > LINE_WIDTH ? header.replaceAll(" ", "") : header,
  ];
  return file(
    lines,
    inPieces(linesOfRuns(universe, rule.states > 2)),
    ruleTable && `\n${ruleTable.text}`,
  );
}

function extendedLines({ universe, rule, generation, isForForum }: Export): string[] {
  const { bounds, population } = universe;
  // Without a position, cells are read into the middle of their grid.
  const isCentred = bounds.left === -Math.floor(widthOf(bounds) / 2) &&
    bounds.top === -Math.floor(heightOf(bounds) / 2);
  const isNeeded = isBounded(rule.topology) && !isCentred || alternates(rule) && generation % 2;
  const isHuge = population > MAX_FORUM.population ||
    Math.max(widthOf(bounds), heightOf(bounds)) > MAX_FORUM.side;
  return isForForum && !isNeeded && !isHuge
    ? []
    : [`#CXRLE Pos=${bounds.left},${bounds.top} Gen=${generation}`];
}

/** A to X are the states 1 to 24, and each letter from p on adds 24 to the one after it. */
function letterOf(state: number): string {
  return ["", ..."pqrstuvwxy"][Math.floor((state - 1) / 24)] +
    String.fromCharCode(65 + (state - 1) % 24);
}

function* linesOfRuns(universe: Universe, hasStates: boolean): Generator<string> {
  const { left, top } = universe.bounds;
  const lines = [""];
  let x = left;
  let y = top;
  const put = (count: number, symbol: string) => {
    if (count === 0) return;
    const run = count === 1 ? symbol : count + symbol;
    if (lines.at(-1)!.length + run.length > LINE_WIDTH) lines.push(run);
    else lines[lines.length - 1] += run;
  };
  for (const [runX, runY, length, state = 1] of (hasStates ? statedRunsOf : runsOf)(universe)) {
    put(runY - y, "$");
    put(runX - (runY > y ? left : x), hasStates ? "." : "b");
    put(length, hasStates ? letterOf(state) : "o");
    x = runX + length;
    y = runY;
    while (lines.length > 1) yield lines.shift()!;
  }
  put(1, "!");
  yield* lines;
}

/** Life 1.06, which is for programs to read, and so has nothing but the cells and their rule. */
function writeCoordinates({ universe, rule }: Export): Iterable<string> {
  if (ruleTableOf(rule) || hasHigherStates(universe)) {
    throw new Refusal("A list of coordinates has no place for states. Use RLE or macrocell.");
  }
  if (universe.population > MAX_COORDINATES) {
    throw new TooLarge(
      `A list of coordinates has at most ${digits(MAX_COORDINATES)} cells. Use RLE or macrocell.`,
    );
  }
  const lines = [
    "#Life 1.06",
    ...spellRule(rule) === spellRule(LIFE) ? [] : [`#R ${spellRule(rule)}`],
  ];
  const pairs = runsOf(universe)
    .flatMap(([x, y, length]) => Array.from({ length }, (_, i) => `${x + i} ${y}`));
  return file(lines, inPieces(pairs));
}

function writePlaintext({ universe, rule, generation, about, warning }: Export): Iterable<string> {
  const { bounds } = universe;
  const width = widthOf(bounds);
  const height = heightOf(bounds);
  if (ruleTableOf(rule)) {
    throw new Refusal("Plaintext has no place for a rule table. Use RLE or macrocell.");
  }
  if (hasHigherStates(universe)) {
    throw new Refusal(
      `Plaintext has no ${hasMarks(rule) ? "marks" : "dying cells"}. Use RLE or macrocell.`,
    );
  }
  const lines = [
    ...fieldLines("!Name: ", about.name),
    ...fieldLines("!Author: ", about.author),
    ...commentLines("!", about.comments).map((line) => line.replace(PLAINTEXT_FIELD, "!- ")),
    ...fieldLines(`!${WARNING} `, warning ?? ""),
    // The format has no place for these, but without them the cells would run differently.
    ...spellRule(rule) === spellRule(LIFE) ? [] : [`!Rule: ${spellRule(rule)}`],
    ...isBounded(rule.topology) ? [`!Position: ${bounds.left},${bounds.top}`] : [],
    ...alternates(rule) && generation % 2 ? [`!Generation: ${generation}`] : [],
  ];
  // A character of a comment may take three bytes, and a form sends two for the end of a line.
  const bytes = ended(lines).length * 3 + (width + 2) * height;
  if (bytes > MAX_PLAIN_TEXT_BYTES || lines.length + height > MAX_GRID_LINES) {
    throw new TooLarge("This board is too wide and tall for plaintext. Use RLE or macrocell.");
  }
  checkPatches(Math.ceil(width / 16) * Math.ceil(height / 16));
  return file(lines, drawnRows(universe));
}

function* drawnRows(universe: Universe): Generator<string> {
  const { bounds } = universe;
  const stride = widthOf(bounds) + 1;
  const total = stride * heightOf(bounds);
  const buffer = new Uint8Array(PIECE_LENGTH);
  const decoder = new TextDecoder();
  const spans = runsOf(universe).map(([x, y, length]) => {
    const from = (y - bounds.top) * stride + x - bounds.left;
    return { from, to: from + length };
  });
  let span = spans.next().value;
  for (let start = 0; start < total; start += PIECE_LENGTH) {
    const piece = buffer.subarray(0, total - start).fill(DEAD);
    const end = start + piece.length;
    for (let at = stride - 1 - start % stride; at < piece.length; at += stride) piece[at] = NEWLINE;
    for (; span && span.from < end; span = spans.next().value) {
      piece.fill(LIVE, Math.max(span.from - start, 0), span.to - start);
      if (span.to > end) break;
    }
    yield decoder.decode(piece);
  }
}

function* file(lines: string[], cells: Iterable<string>, ending?: string): Generator<string> {
  if (lines.length) yield ended(lines);
  yield* cells;
  if (ending) yield ending;
}

function ended(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

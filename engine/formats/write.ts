import { isBounded } from "../rules/topology.ts";
import { heightOf, widthOf } from "../cells/geometry.ts";
import { MAX_TEXT_BYTES } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { LIFE, spellRule } from "../rules/rule.ts";
import { forEachRun } from "../cells/universe.ts";
import type { World } from "../rules/world.ts";

const LINE_WIDTH = 70;

export const WRITERS = {
  rle: { extension: "rle", write: writeRle },
  plaintext: { extension: "cells", write: writePlaintext },
};

export type Format = keyof typeof WRITERS;

export function writeRle({ universe, rule, generation, about }: World): string {
  const { bounds, population } = universe;
  const [width, height] = population ? [widthOf(bounds), heightOf(bounds)] : [0, 0];
  const header = `x = ${width}, y = ${height}, rule = ${spellRule(rule)}`;
  const lines = [
    // Golly looks for this on the first line only.
    `#CXRLE Pos=${bounds.left},${bounds.top} Gen=${generation}`,
    ...commentLines("#N ", about.name),
    ...commentLines("#O ", about.author),
    ...about.comments.flatMap((comment) => comment ? commentLines("#C ", comment) : "#C"),
    header.length > LINE_WIDTH ? header.replaceAll(" ", "") : header,
  ];
  let line: string[] = [], length = 0, x = bounds.left, y = bounds.top;
  const put = (count: number, symbol: string) => {
    if (count === 0) return;
    const run = count === 1 ? symbol : count + symbol;
    if (length + run.length > LINE_WIDTH) {
      lines.push(line.join(""));
      [line, length] = [[], 0];
    }
    line.push(run);
    length += run.length;
  };
  forEachRun(universe, (runX, runY, cells) => {
    put(runY - y, "$");
    put(runX - (runY > y ? bounds.left : x), "b");
    put(cells, "o");
    x = runX + cells;
    y = runY;
  });
  put(1, "!");
  return `${lines.join("\n")}\n${line.join("")}\n`;
}

export function writePlaintext({ universe, rule, about }: World): string {
  const { bounds } = universe, width = widthOf(bounds), height = heightOf(bounds);
  const head = [
    ...commentLines("!Name: ", about.name),
    ...commentLines("!Author: ", about.author),
    ...about.comments.flatMap((comment) => comment ? commentLines("!", comment) : "!")
      .map((line) => line.replace(/^!(?=(name|author|rule|position)\s*[:=])/i, "!- ")),
    // The format has no place for these, but without them the cells would run differently.
    ...spellRule(rule) === spellRule(LIFE) ? [] : [`!Rule: ${spellRule(rule)}`],
    ...isBounded(rule.topology) ? [`!Position: ${bounds.left},${bounds.top}`] : [],
  ].map((line) => `${line}\n`).join("");
  if (head.length * 3 + (width + 1) * height > MAX_TEXT_BYTES) {
    throw new TooLarge("This board is too wide and tall for plaintext. Use RLE.");
  }
  const rows = new Uint8Array((width + 1) * height).fill(".".charCodeAt(0));
  for (let end = width; end < rows.length; end += width + 1) rows[end] = "\n".charCodeAt(0);
  forEachRun(universe, (x, y, length) => {
    const at = (y - bounds.top) * (width + 1) + x - bounds.left;
    rows.fill("O".charCodeAt(0), at, at + length);
  });
  return head + new TextDecoder().decode(rows);
}

/** Text as comment lines. Nothing in it can end a line or start a field of its own. */
function commentLines(prefix: string, text: string): string[] {
  const room = LINE_WIDTH - prefix.length;
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S.{0,${room - 1}}`, "gu");
  const plain = text.replace(/[\p{Cc}\u2028\u2029]/gu, " ")
    .replace(/#(?=CXRLE|[CDNOPR](\s|$))/gi, "# ");
  return (plain.match(line) ?? []).map((part) => prefix + part.trimEnd());
}

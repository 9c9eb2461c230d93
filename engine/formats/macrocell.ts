/** Golly's macrocell: `[M2]`, comments with the rule and the generation, and then a tree's nodes. */
import { readMacrocell } from "../cells/macrocell.ts";
import { Refusal } from "../refusal.ts";
import { checkGeneration } from "../rules/world.ts";
import { WALL } from "./history.ts";
import { lineNumber, onLine } from "./lines.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";

export function readMacrocellFile(text: string): Pattern | null {
  const start = text.search(/^[ \t]{0,99}\[M2\]/im);
  if (start < 0) return null;
  const metadata = new Metadata();
  let generation = 0;
  for (const { 1: letter, 2: rest, 0: line, index } of text.matchAll(/^[ \t]{0,99}#(.?)(.*)/gm)) {
    onLine(text, index, () => {
      if (letter === "R") metadata.setRule(rest.trim());
      else if (letter !== "G") metadata.readLine(line);
      else if (/^\s*\d+\s*$/.test(rest)) checkGeneration(generation = Number(rest));
      else throw new Refusal("#G takes the number of the generation.");
    });
  }
  const isLive = (state: number) => {
    if (state > (metadata.hasHistory ? WALL - 1 : 1)) {
      throw new Refusal(`This file has cells in state ${state}, which is not supported.`);
    }
    return state % 2 === 1;
  };
  // Whatever stands above the sign is passed over, but keeps its lines.
  const cells = readMacrocell("\n".repeat(lineNumber(text, start) - 1) + text.slice(start), isLive);
  metadata.position = [0, 1];
  return { ...place(cells, metadata), generation };
}

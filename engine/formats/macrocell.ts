/** Golly's macrocell: `[M2]`, comments with the rule and generation, and then a tree's nodes. */
import { readMacrocell } from "../cells/macrocell.ts";
import { withStateDigits } from "../cells/states.ts";
import { translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { Refusal, TooLarge } from "../refusal.ts";
import { type RuleTable, stateDigitsOf } from "../rules/law.ts";
import type { Rule } from "../rules/rule.ts";
import { isBounded } from "../rules/topology.ts";
import { checkGeneration } from "../rules/world.ts";
import { lineNumber, onLine } from "./lines.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";

export function readMacrocellFile(text: string, ruleTables: readonly RuleTable[]): Pattern | null {
  const start = text.search(/^[ \t]{0,99}\[M2\]/im);
  if (start < 0) return null;
  const metadata = new Metadata(ruleTables);
  let generation = 0;
  for (const { 1: letter, 2: rest, 0: line, index } of text.matchAll(/^[ \t]{0,99}#(.?)(.*)/gm)) {
    onLine(text, index, () => {
      if (letter === "R") metadata.setRule(rest.trim());
      else if (letter !== "G") metadata.readLine(line);
      else if (/^\s*\d+\s*$/.test(rest)) checkGeneration(generation = Number(rest));
      else throw new Refusal("#G takes the number of the generation.");
    });
  }
  // Blank out whatever stands above [M2], so that refusals still name the right line.
  const nodes = "\n".repeat(lineNumber(text, start) - 1) + text.slice(start);
  const { rule } = metadata;
  const isOccupied = (state: number) => {
    if (state < rule.states) return state > 0;
    throw new Refusal(`This file has cells in state ${state}, which ${rule.name} does not have.`);
  };
  const haveDigits = Array.from(
    { length: stateDigitsOf(rule) },
    (_, digit) => (state: number) => state > 1 && (state - 1 >> digit & 1) === 1,
  );
  const noteSpare = () =>
    metadata.notes.add("Only its last tree was read, as in Golly. The file may be cut short.");
  const [cells, ...stateDigits] = readMacrocell(nodes, [isOccupied, ...haveDigits], noteSpare);
  const centred = withStateDigits(cells, stateDigits);
  const moved = movedByRow(centred, rule, 1);
  if (!moved) {
    metadata.notes.add("Its cells could not be moved, so they are one row higher than in Golly.");
  }
  metadata.position = [0, 0];
  return { ...place(moved ?? centred, metadata), generation };
}

/**
 * A file's root is centred on 0,1 and a universe's on 0,0, so cells move a row on import and
 * export. Null if they are too intricate to move. On a bounded grid the row matters, so it throws.
 */
export function movedByRow(universe: Universe, { topology }: Rule, dy: 1 | -1): Universe | null {
  try {
    return translate(universe, 0, dy);
  } catch (error) {
    if (error instanceof TooLarge && !isBounded(topology)) return null;
    throw error;
  }
}

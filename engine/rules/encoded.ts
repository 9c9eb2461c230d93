/** Rules whose name encodes the fate of every block: MAP rules, and Wolfram's elementary ones. */
import { Buffer } from "node:buffer";
import { type BlockLaw, blockLaw } from "./law.ts";
import { mistake, readStates } from "./mistake.ts";
import { type NeighbourhoodId, NEIGHBOURHOODS } from "./neighbourhood.ts";
import { CENTRE, E, N, NE, NW, S, SE, SW, W } from "./neighbourhood.ts";

const MAP_LENGTHS: [number, NeighbourhoodId][] = [
  [86, "moore"],
  [22, "hexagonal"],
  [6, "vonNeumann"],
];

/**
 * Golly reads a block from the top row down. Only under a hexagonal rule that has neither marks nor
 * a number of states does it go from the bottom up.
 */
const TWO_STATE_HEXAGON = [S, SE, W, CENTRE, E, NW, N];

/** Reads MAP, then base64 with a bit for each block, then perhaps a number of states, as in /3. */
export function readMap(rule: string): BlockLaw {
  const [, digits] = /^map([\w+/]*)/i.exec(rule.replaceAll("_", "?"))!;
  // A slash is a digit of base64 too, so only the length tells where the digits end.
  const [length, neighbourhood] =
    MAP_LENGTHS.find(([length]) =>
      digits.length >= length && /^(==)?(\/\d{0,3})?$/.test(rule.slice(3 + length))
    ) ?? [];
  if (!length || !neighbourhood) {
    throw mistake(rule, 3 + Math.min(digits.length, 86), "MAP takes 6, 22 or 86 digits of base64");
  }
  const bytes = Buffer.from(digits.slice(0, length), "base64");
  const slash = rule.indexOf("/", 3 + length);
  const states = slash < 0 ? 2 : readStates(rule, rule.slice(slash + 1), slash + 1);
  const indexOf = indexerOf(neighbourhood, slash >= 0);
  const name = `MAP${bytes.toString("base64").slice(0, length)}${slash < 0 ? "" : `/${states}`}`;
  return blockLaw(name, neighbourhood, states, (block) => {
    const index = indexOf(block);
    return bytes[index >> 3] >> 7 - index % 8 & 1;
  });
}

/** The same law as a MAP, which can spell any. `isMarked` says that it is to get marks. */
export function spellMap({ lookup, neighbourhood, states }: BlockLaw, isMarked: boolean): string {
  const indexOf = indexerOf(neighbourhood, states > 2 || isMarked);
  const bytes = Buffer.alloc(2 ** (NEIGHBOURHOODS[neighbourhood].size + 1) / 8);
  lookup.forEach((lives, block) => {
    const index = indexOf(block);
    bytes[index >> 3] |= lives << 7 - index % 8;
  });
  return `MAP${bytes.toString("base64").replaceAll("=", "")}${states > 2 ? `/${states}` : ""}`;
}

/** Says which bit of a MAP is a block's. */
function indexerOf(neighbourhood: NeighbourhoodId, hasStates: boolean): (block: number) => number {
  const used = NEIGHBOURHOODS[neighbourhood].mask | CENTRE;
  const order = neighbourhood === "hexagonal" && !hasStates
    ? TWO_STATE_HEXAGON
    : [NW, N, NE, W, CENTRE, E, SW, S, SE].filter((bit) => bit & used);
  return (block) => order.reduce((index, bit) => 2 * index + (block & bit ? 1 : 0), 0);
}

/** Reads a rule such as W110. Each row of cells grows from the row above, and no cell dies. */
export function readWolfram(rule: string): BlockLaw {
  const number = Number(rule.slice(1));
  if (number > 254 || number % 2) throw mistake(rule, 1, "W takes an even number up to 254");
  return blockLaw(
    `W${number}`,
    "moore",
    2,
    (block) => block & CENTRE ? 1 : number >> (block >> 6) & 1,
  );
}

/**
 * Reads a Larger than Life rule, and spells it as Golly does. Bosco's rule can be written as
 * `R5,C0,S33-57,B34-45`, `R5,C0,M1,S34..58,B34..45,NM`, `5,34,45,34,58` or `r5b34t45s34t58`.
 */
import { quote, Refusal } from "../../refusal.ts";
import { type Counts, MAX_STATES, type RangeLaw } from "../law.ts";
import { shapeOf, SHAPES } from "./neighbourhoods.ts";

const MAX_RANGE = 500;
/** Beyond this, a Gaussian count outgrows 32 bits. */
const MAX_GAUSSIAN_RANGE = 200;

export const RANGE_SIGN = /^r\d+,|^r\d+b\d|^\d+(,\d+){4}$/i;

const LIST = String.raw`((?:\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)?)`;
const LISTS = new RegExp(String.raw`^R(\d+),C(\d+),S${LIST},B${LIST}(?:,N(.+)|,)?$`);
const WITH_MIDDLE = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.+)$/;
const SHORT = /^(\d+),(\d+),(\d+),(\d+),(\d+)$|^R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;

type Refuse = (cause: string) => Refusal;

export function readRangeLaw(given: string): RangeLaw {
  const refuse: Refuse = (cause) => new Refusal(`The rule ${quote(given)} ${cause}.`);
  const text = given.toUpperCase().replace(SHORT, (_, ...groups) => {
    const [r, b1, b2, s1, s2] = groups.filter((group) => typeof group === "string");
    return `R${r},C0,M1,S${s1}..${s2},B${b1}..${b2},NM`;
  });
  const withMiddle = WITH_MIDDLE.exec(text);
  const lists = withMiddle ? withMiddle.toSpliced(3, 1) : LISTS.exec(text);
  if (!lists) throw refuse("is not written as Larger than Life is, such as R5,C0,S33-57,B34-45");
  const [, r, c, s, b, around = "M"] = lists;
  const [reach, states, middle] = [Number(r), Math.max(2, Number(c)), Number(withMiddle?.[3] ?? 0)];
  const most = around === "G" ? MAX_GAUSSIAN_RANGE : MAX_RANGE;
  if (reach < 1 || reach > most) throw refuse(`needs a range from 1 to ${most}`);
  if (states > MAX_STATES) throw refuse(`has more than ${MAX_STATES} states`);

  const neighbours = readNeighbourhood(around, reach, states, refuse);
  const isWeighted = around[0] === "W";
  const highest = totalOf(neighbours, reach) - +!isWeighted + middle;
  const survivals = readCounts(s, middle, highest, refuse);
  const births = readCounts(b, 0, highest, refuse);
  const start = `R${reach},C${states > 2 ? states : 0}`;
  // A count includes the middle cell. Weights say themselves how much that counts.
  const own = middle || isWeighted ? 0 : 1;
  const law: RangeLaw = {
    kind: "range",
    name: withMiddle
      ? `${start},M${middle},S${survivals[0].join("..")},B${births[0].join("..")},N${around}`
      : `${start},S${spell(survivals)},B${spell(births)}${around === "M" ? "" : `,N${around}`}`,
    states,
    reach,
    ...neighbours,
    births,
    survivals: survivals.map(([first, last]) => [first + own, last + own]),
  };
  const ofEmptySpace = neighbours.stateWeights[0] * sumOf(neighbours, reach, (weight) => weight);
  if (!includes(births, ofEmptySpace)) return law;
  // Under M1, Golly leaves the middle cell out of this count. Files are made for what it shows.
  const ofFullSpace = highest + own - middle;
  if (states === 2 && ofEmptySpace === 0 && includes(law.survivals, ofFullSpace)) {
    return inverted(law, ofFullSpace);
  }
  throw refuse(
    "brings empty space to life. Larger than Life can have B0 here only with two states, " +
      "and if a cell survives when all its neighbours are live",
  );
}

function includes(counts: Counts, count: number): boolean {
  return counts.some(([first, last]) => first <= count && count <= last);
}

/** Under B0 all of space comes alive, so as in Golly the dead cells are shown as the live ones. */
function inverted(law: RangeLaw, total: number): RangeLaw {
  const mirroredGaps = (counts: Counts): Counts =>
    [...counts, [total + 1]].map(([next], i) => {
      const gapStart = i === 0 ? 0 : counts[i - 1][1] + 1;
      return [total - (next - 1), total - gapStart] as const;
    }).filter(([first, last]) => first <= last).reverse();
  const beyond: Counts = includes(law.survivals, total + 1) ? [[total + 1, total + 1]] : [];
  return {
    ...law,
    births: mirroredGaps(law.survivals),
    survivals: [...mirroredGaps(law.births), ...beyond],
  };
}

type Neighbours = Pick<RangeLaw, "neighbourhood" | "shape" | "stateWeights">;

/** `text` follows the N: a letter, then digits if it is @ or W, and then perhaps a grid. */
function readNeighbourhood(
  text: string,
  reach: number,
  states: number,
  refuse: Refuse,
): Neighbours {
  const [, letter, digits, ofStates, grid] = /^(.)([\dA-F]*)(?:,([\dA-F]+))?([HL]?)$/.exec(text) ??
    [];
  if (letter === "L" || grid === "L") throw refuse("is a triangular rule, which is not supported");
  if (SHAPES[text]) {
    const neighbourhood = SHAPES[text].isHexagonal ? "hexagonal" : "moore";
    return { neighbourhood, shape: text, stateWeights: [0, 1] };
  }
  if (letter !== "W" && (letter !== "@" || ofStates)) {
    throw refuse(
      `has no known neighbourhood. After N comes one of ${Object.keys(SHAPES).join(" ")} @ W`,
    );
  }
  if (ofStates && ofStates.length !== states) {
    throw refuse(`needs a weight for each of its ${states} states`);
  }
  return {
    neighbourhood: grid === "H" ? "hexagonal" : "moore",
    shape: (letter === "W" ? readWeights : readBits)(digits, (2 * reach + 1) ** 2, refuse),
    stateWeights: ofStates ? [...ofStates].map((digit) => parseInt(digit, 16)) : [0, 1],
  };
}

/** One or two hex digits for each cell. The highest bit is a minus sign. */
function readWeights(digits: string, cells: number, refuse: Refuse): number[] {
  const width = digits.length / cells;
  if (width !== 1 && width !== 2) {
    throw refuse(`needs ${cells} or ${2 * cells} hex digits after NW`);
  }
  const sign = 16 ** width / 2;
  return Array.from({ length: cells }, (_, i) => {
    const value = parseInt(digits.slice(i * width, (i + 1) * width), 16);
    return value < sign ? value : sign - value;
  });
}

/** A bit for each cell but the middle one. */
function readBits(digits: string, cells: number, refuse: Refuse): number[] {
  const neighbours = cells - 1;
  if (4 * digits.length !== neighbours) throw refuse(`needs ${neighbours / 4} hex digits after N@`);
  return [...digits].flatMap((digit) => [3, 2, 1, 0].map((bit) => parseInt(digit, 16) >> bit & 1))
    .toSpliced(neighbours / 2, 0, 1);
}

/** The highest count that a cell can have, with the middle one. */
function totalOf(neighbours: Neighbours, reach: number): number {
  const positive = sumOf(neighbours, reach, (weight) => Math.max(0, weight));
  return positive * Math.max(...neighbours.stateWeights);
}

function sumOf(neighbours: Neighbours, reach: number, count: (weight: number) => number): number {
  const { weight } = shapeOf(neighbours);
  let sum = 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) sum += count(+weight(dx, dy, reach));
  }
  return sum;
}

/** Such as `3-7,9` or `3..7`. They come out in order, and joined where they touch. */
function readCounts(text: string, lowest: number, highest: number, refuse: Refuse): Counts {
  const ranges = text.split(",").filter(Boolean).map((range) => {
    const [first, last = first] = range.split(/-|\.\./).map(Number);
    if (first > last) throw refuse(`has the counts ${range} the wrong way round`);
    if (first < lowest || last > highest) {
      throw refuse(`can have counts only from ${lowest} to ${highest}`);
    }
    return [first, last];
  });
  const joined: [number, number][] = [];
  for (const [first, last] of ranges.sort((a, b) => a[0] - b[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

function spell(counts: Counts): string {
  return counts.map(([first, last]) => first === last ? first : `${first}-${last}`).join();
}

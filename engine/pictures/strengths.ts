/** How strongly a pixel is coloured, by how much of it is filled with cells. */
import { heightOf, widthOf } from "../cells/geometry.ts";
import { type Bitmap, STAMP } from "../cells/pixels.ts";
import { wordsOf } from "./bitmap.ts";

export interface Level {
  /** The least share of a pixel that its cells fill. */
  readonly density: number;
  /** Its opacity. */
  readonly strength: number;
}

const LEVELS: Level[] = [
  { density: 0, strength: 0.03 },
  { density: 0.0003, strength: 0.05 },
  { density: 0.001, strength: 0.09 },
  { density: 0.003, strength: 0.15 },
  { density: 0.01, strength: 0.25 },
  { density: 0.03, strength: 0.42 },
  { density: 0.1, strength: 0.72 },
  { density: 0.3, strength: 1 },
];
/** A palette has 256 colours. One is clear, and one is left for the grid or for cells that go. */
const PALETTE_ROOM = 254;
/** A faint picture is made stronger, until it has this much colour in all, or where it is crowded. */
const ENOUGH = { overall: 0.03, crowded: 0.2 };
const LEAST_STRENGTH = 0.12;

/** Those that a pixel can have at this scale, as far as the palette has room for them. */
export function levelsFor(scale: number, shades: number): Level[] {
  const thinnest = LEVELS.findLastIndex(({ density }) => density * scale ** 2 <= 1);
  return LEVELS.slice(thinnest).slice(-Math.max(1, Math.floor(PALETTE_ROOM / shades)));
}

/**
 * The opacity of each level in one picture, which has `pixels` in all. So a thin line on an empty
 * board has its full colour, while a field of thin ash stays pale.
 */
export function strengthsIn(bitmap: Bitmap, levels: readonly Level[], pixels: number): number[] {
  if (levels.length === 1) return [1];
  const sums = sumByStamp(bitmap, levels);
  const total = sums.reduce((all, sum) => all + sum);
  // The mean opacity of a stamp, in which the fuller stamps count for more.
  const crowded = sums.reduce((all, sum) => all + sum * sum, 0) / total / STAMP ** 2;
  const gain = Math.min(ENOUGH.overall * pixels / total, ENOUGH.crowded / crowded);
  const factor = gain > 1 ? gain : 1;
  return levels.map(({ strength }) => Math.min(1, Math.max(LEAST_STRENGTH, factor * strength)));
}

function sumByStamp(bitmap: Bitmap, levels: readonly Level[]): Float64Array {
  const strengthOf = Float64Array.from(
    { length: 256 },
    (_, value) => value && levels[(value - 1) % levels.length].strength,
  );
  const words = wordsOf(bitmap);
  const [across, down] = [widthOf(bitmap.box) / STAMP, heightOf(bitmap.box) / STAMP];
  const sums = new Float64Array(across * down);
  for (let y = 0, i = 0; y < down * STAMP; y++) {
    for (let x = 0; x < across * STAMP; x += 4) {
      for (let word = words[i++]; word; word >>>= 8) {
        sums[Math.floor(y / STAMP) * across + Math.floor(x / STAMP)] += strengthOf[word & 255];
      }
    }
  }
  return sums;
}

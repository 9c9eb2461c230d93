/**
 * The innermost loop: the next generation of a tile's rows, 32 cells at a time.
 *
 * A count is held in several words, one for each binary digit. A row plus its own left and right
 * shifts gives ones and twos; three such rows add up to the count of a cell's 3 by 3 block.
 */
import type { Rule } from "../rules/rule.ts";
import { bitRange, highestBit, lowestBit } from "../cells/bits.ts";
import * as layout from "./tile_map.ts";

// V8 folds a module's own constants into compiled code, but looks imported ones up at every use.
const { NORTH_WEST, NORTH, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST } = layout;
const { FIRST_COLUMN, LAST_COLUMN, FIRST_ROW, LAST_ROW, WEST_SIDE, EAST_SIDE, ROWS } = layout;

/**
 * Computes the rows from the first dirty one to the last into `phase`, and returns a mask of those
 * that this changed. A null rule is Life, which has a shorter formula.
 */
export function stepTile(
  memory: Int32Array,
  tile: number,
  dirty: number,
  phase: number,
  rule: Rule | null,
): number {
  const past = phase ^ 1,
    rows = ROWS + 32 * past,
    from = tile + rows,
    to = tile + ROWS + 32 * phase;
  const firstColumn = memory[tile + FIRST_COLUMN], lastColumn = memory[tile + LAST_COLUMN];
  const firstRow = memory[tile + FIRST_ROW], lastRow = memory[tile + LAST_ROW];
  const top = Math.max(lowestBit(dirty), firstRow), bottom = Math.min(highestBit(dirty), lastRow);
  const firstBit = 1 << firstColumn, lastBit = 1 << lastColumn;
  const inside = bitRange(firstColumn, lastColumn);

  // The cells around the tile. Bit y of `west` and `east` is the cell beside row y.
  const west = memory[memory[tile + WEST] + EAST_SIDE + past];
  const east = memory[memory[tile + EAST] + WEST_SIDE + past];
  let above = 0, westAbove = 0, eastAbove = 0;
  if (top === firstRow) {
    const north = memory[tile + NORTH];
    above = memory[north + rows + memory[north + LAST_ROW]];
    westAbove = corner(memory, memory[tile + NORTH_WEST], EAST_SIDE + past, LAST_ROW);
    eastAbove = corner(memory, memory[tile + NORTH_EAST], WEST_SIDE + past, LAST_ROW);
  } else {
    above = memory[from + top - 1];
    westAbove = west >>> top - 1 & 1;
    eastAbove = east >>> top - 1 & 1;
  }
  let southRow = 0, westBelow = west >>> 1, eastBelow = east >>> 1;
  if (bottom === lastRow) {
    const south = memory[tile + SOUTH];
    southRow = memory[south + rows + memory[south + FIRST_ROW]];
    westBelow |= corner(memory, memory[tile + SOUTH_WEST], EAST_SIDE + past, FIRST_ROW) << lastRow;
    eastBelow |= corner(memory, memory[tile + SOUTH_EAST], WEST_SIDE + past, FIRST_ROW) << lastRow;
  }

  let left = above << 1 | westAbove << firstColumn, right = above >>> 1 | eastAbove << lastColumn;
  let aboveOnes = left ^ right ^ above, aboveTwos = majority(left, right, above);
  let middle = memory[from + top];
  left = middle << 1 | (west >>> top & 1) << firstColumn;
  right = middle >>> 1 | (east >>> top & 1) << lastColumn;
  let middleOnes = left ^ right ^ middle, middleTwos = majority(left, right, middle);

  // Words with a bit for each row turn by one bit a row, so that the current row's bit always lies
  // in the column that needs it. That is faster than shifting by y.
  westBelow = rotate(westBelow, top - firstColumn);
  eastBelow = rotate(eastBelow, top - lastColumn);
  let changed = 0, changedWest = 0, changedEast = 0;
  for (let y = top; y <= bottom; y++) {
    const below = y < lastRow ? memory[from + y + 1 | 0] : southRow;
    left = below << 1 | westBelow & firstBit;
    right = below >>> 1 | eastBelow & lastBit;
    const belowOnes = left ^ right ^ below, belowTwos = majority(left, right, below);

    const ones = aboveOnes ^ middleOnes ^ belowOnes;
    const carry = majority(aboveOnes, middleOnes, belowOnes);
    const pairs = aboveTwos ^ middleTwos ^ belowTwos;
    const quads = majority(aboveTwos, middleTwos, belowTwos);
    const twos = pairs ^ carry, fours = quads ^ pairs & carry;
    // In Life, a cell lives if its block holds 3, or if it holds 4 and the cell is one of them.
    const next = inside &
      (rule === null
        ? (ones ^ fours) & (twos ^ fours) & (ones | middle)
        : applyRule(rule, middle, ones, twos, fours, quads & pairs & carry));

    const difference = next ^ memory[to + y | 0];
    memory[to + y | 0] = next;
    changed = changed >>> 1 | (difference | -difference) & 1 << 31;
    changedWest = rotate(changedWest, 1) | difference & firstBit;
    changedEast = rotate(changedEast, 1) | difference & lastBit;
    westBelow = rotate(westBelow, 1);
    eastBelow = rotate(eastBelow, 1);
    aboveOnes = middleOnes;
    aboveTwos = middleTwos;
    middleOnes = belowOnes;
    middleTwos = belowTwos;
    middle = below;
  }
  memory[tile + WEST_SIDE + phase] ^= rotate(changedWest, firstColumn - bottom);
  memory[tile + EAST_SIDE + phase] ^= rotate(changedEast, lastColumn - bottom);
  return rotate(changed, 31 - bottom);
}

/** The next state of 32 cells under any rule. The counts include the cell itself. */
function applyRule(
  { birth, survival }: Rule,
  alive: number,
  ones: number,
  twos: number,
  fours: number,
  eights: number,
): number {
  let next = 0;
  for (let counts = birth | survival << 1; counts; counts &= counts - 1) {
    const count = lowestBit(counts);
    const matches = (count & 1 ? ones : ~ones) & (count & 2 ? twos : ~twos) &
      (count & 4 ? fours : ~fours) & (count & 8 ? eights : ~eights);
    next |= matches &
      ((birth >> count & 1 ? ~alive : 0) | (survival << 1 >> count & 1 ? alive : 0));
  }
  return next;
}

/** The carry of adding three bits. */
function majority(a: number, b: number, c: number): number {
  return a & b | c & (a ^ b);
}

/** The cell at one end of one side of a tile. */
function corner(memory: Int32Array, tile: number, side: number, row: number): number {
  return memory[tile + side] >>> memory[tile + row] & 1;
}

function rotate(word: number, toTheRight: number): number {
  return word >>> toTheRight | word << 32 - toTheRight;
}

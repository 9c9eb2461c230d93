/**
 * Runs a universe forwards, 32 cells at a time.
 *
 * Each tile holds the current generation and the one before, and a step overwrites the older one.
 * Where a row and all that touches it are as they were two generations ago, the older row already
 * is the next one. So only rows beside a change are computed, and still lifes, blinkers and empty
 * space cost nothing.
 */
import { LIFE, type Rule } from "./rule.ts";
import { bitRange, highestBit, lowestBit } from "./tile.ts";
import * as layout from "./tile_map.ts";
import { HEADER, nextTile, pack, type Universe } from "./universe.ts";

// V8 folds a module's own constants into compiled code, but looks imported ones up at every use.
const { NORTH_WEST, NORTH, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST } = layout;
const { FIRST_COLUMN, LAST_COLUMN, FIRST_ROW, LAST_ROW, DIRTY, ROWS, VOID } = layout;

/** How many tiles are computed between two calls of `shouldStop`. */
const STOP_CHECK = 2000;

export class Simulation {
  #tiles: layout.TileMap;
  #rule: Rule;
  #isLife: boolean;
  /** Which of a tile's two sets of rows holds the current generation. */
  #phase = 0;
  /** The tiles with dirty rows, and the list that they fill for the next step. */
  #awake: number[] = [];
  #awakeCount = 0;
  #spare: number[] = [];

  constructor({ words, tiles }: Universe, rule: Rule) {
    this.#rule = rule;
    this.#isLife = rule.birth === LIFE.birth && rule.survival === LIFE.survival;
    this.#tiles = new layout.TileMap(rule.edge, tiles);
    const added: number[] = [];
    for (let at = 0; at < words.length; at = nextTile(words, at)) {
      added.push(this.#tiles.add(words[at], words[at + 1]));
    }
    let at = 0;
    for (const tile of added) at = this.#load(tile, words, at);
  }

  /** Takes up to `generations` steps, and at least one. Returns how many it took. */
  run(generations: number, shouldStop: () => boolean = () => false): number {
    for (let taken = 0, work = 0; taken < generations; taken++) {
      if (this.#awakeCount === 0) {
        this.#phase ^= (generations - taken) % 2;
        break;
      }
      work += this.#awakeCount;
      this.#step();
      if (work < STOP_CHECK) continue;
      if (shouldStop()) return taken + 1;
      work = 0;
    }
    return generations;
  }

  universe(): Universe {
    return pack(this.#tiles.byKey, this.#tiles.memory, ROWS + 32 * this.#phase);
  }

  /** Fills both generations alike: what the first step leaves unchanged then really is still. */
  #load(tile: number, words: Int32Array, at: number): number {
    const memory = this.#tiles.memory, occupied = words[at + 2];
    let west = 0, east = 0;
    at += HEADER;
    for (let rows = occupied; rows; rows &= rows - 1) {
      const y = lowestBit(rows), row = words[at++];
      memory[tile + ROWS + y] = memory[tile + ROWS + 32 + y] = row;
      west |= (row >>> memory[tile + FIRST_COLUMN] & 1) << y;
      east |= (row >>> memory[tile + LAST_COLUMN] & 1) << y;
    }
    this.#wakeAround(tile, occupied, west, east);
    return at;
  }

  #step(): void {
    const awake = this.#awake, count = this.#awakeCount;
    this.#awake = this.#spare;
    this.#spare = awake;
    this.#awakeCount = 0;
    this.#phase ^= 1;
    for (let i = 0; i < count; i++) this.#stepTile(awake[i]);
    this.#tiles.sweep();
  }

  /** Computes a tile's dirty rows. A count is held in several words, one for each binary digit. */
  #stepTile(tile: number): void {
    const memory = this.#tiles.memory, phase = this.#phase, isLife = this.#isLife;
    const from = ROWS + 32 * (phase ^ 1), to = tile + ROWS + 32 * phase;
    const firstColumn = memory[tile + FIRST_COLUMN], lastColumn = memory[tile + LAST_COLUMN];
    const firstRow = memory[tile + FIRST_ROW], lastRow = memory[tile + LAST_ROW];
    const inside = bitRange(firstColumn, lastColumn);
    const dirty = memory[tile + DIRTY + (phase ^ 1)] & bitRange(firstRow, lastRow);
    memory[tile + DIRTY + (phase ^ 1)] = 0;
    const top = lowestBit(dirty), bottom = highestBit(dirty);

    // Tiles in one column or row are cut alike, and VOID's fields are 0, so any that exists tells.
    const northWest = memory[tile + NORTH_WEST], northEast = memory[tile + NORTH_EAST];
    const southWest = memory[tile + SOUTH_WEST], southEast = memory[tile + SOUTH_EAST];
    const north = memory[tile + NORTH], south = memory[tile + SOUTH];
    const west = memory[tile + WEST], east = memory[tile + EAST];
    const westColumn = memory[northWest + LAST_COLUMN] | memory[west + LAST_COLUMN] |
      memory[southWest + LAST_COLUMN];
    const eastColumn = memory[northEast + FIRST_COLUMN] | memory[east + FIRST_COLUMN] |
      memory[southEast + FIRST_COLUMN];

    let changed = 0, changedWest = 0, changedEast = 0;
    let aboveOnes = 0, aboveTwos = 0, middleOnes = 0, middleTwos = 0, middle = 0;
    for (let y = top - 1; y <= bottom + 1; y++) {
      let w, below, e;
      if (y < firstRow) {
        w = memory[northWest + from + memory[northWest + LAST_ROW]];
        below = memory[north + from + memory[north + LAST_ROW]];
        e = memory[northEast + from + memory[northEast + LAST_ROW]];
      } else if (y > lastRow) {
        w = memory[southWest + from + memory[southWest + FIRST_ROW]];
        below = memory[south + from + memory[south + FIRST_ROW]];
        e = memory[southEast + from + memory[southEast + FIRST_ROW]];
      } else {
        w = memory[west + from + y];
        below = memory[tile + from + y];
        e = memory[east + from + y];
      }
      const left = below << 1 | (w >>> westColumn & 1) << firstColumn;
      const right = below >>> 1 | (e >>> eastColumn & 1) << lastColumn;
      const belowOnes = left ^ below ^ right, belowTwos = left & right | below & (left ^ right);
      if (y > top) {
        const ones = aboveOnes ^ middleOnes ^ belowOnes;
        const carry = aboveOnes & middleOnes | belowOnes & (aboveOnes ^ middleOnes);
        const pairs = aboveTwos ^ middleTwos ^ belowTwos;
        const quads = aboveTwos & middleTwos | belowTwos & (aboveTwos ^ middleTwos);
        const twos = pairs ^ carry, fours = quads ^ pairs & carry;
        const next = inside &
          (isLife
            ? ones & twos & ~fours | middle & ~(ones | twos) & fours
            : applyRule(this.#rule, middle, ones, twos, fours, quads & pairs & carry));
        const difference = next ^ memory[to + y - 1];
        memory[to + y - 1] = next;
        changed |= ((difference | -difference) >>> 31) << y - 1;
        changedWest |= (difference >>> firstColumn & 1) << y - 1;
        changedEast |= (difference >>> lastColumn & 1) << y - 1;
      }
      aboveOnes = middleOnes;
      aboveTwos = middleTwos;
      middleOnes = belowOnes;
      middleTwos = belowTwos;
      middle = below;
    }
    if (changed) this.#wakeAround(tile, changed, changedWest, changedEast);
  }

  /** Marks for the next step every row that touches a change, in this tile and around it. */
  #wakeAround(tile: number, rows: number, westRows: number, eastRows: number): void {
    this.#wakeColumn(tile, rows);
    if (westRows) this.#wakeColumn(this.#neighbour(tile, WEST), westRows);
    if (eastRows) this.#wakeColumn(this.#neighbour(tile, EAST), eastRows);
  }

  #wakeColumn(tile: number, rows: number): void {
    if (tile === VOID) return;
    this.#wake(tile, rows << 1 | rows | rows >>> 1);
    if (rows >>> this.#tiles.memory[tile + FIRST_ROW] & 1) {
      const north = this.#neighbour(tile, NORTH);
      this.#wake(north, 1 << this.#tiles.memory[north + LAST_ROW]);
    }
    if (rows >>> this.#tiles.memory[tile + LAST_ROW] & 1) {
      const south = this.#neighbour(tile, SOUTH);
      this.#wake(south, 1 << this.#tiles.memory[south + FIRST_ROW]);
    }
  }

  #neighbour(tile: number, direction: number): number {
    return this.#tiles.memory[tile + direction] || this.#tiles.addNeighbour(tile, direction);
  }

  #wake(tile: number, rows: number): void {
    if (tile === VOID) return;
    const memory = this.#tiles.memory, dirty = tile + DIRTY + this.#phase;
    if (memory[dirty] === 0) this.#awake[this.#awakeCount++] = tile;
    memory[dirty] |= rows;
  }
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

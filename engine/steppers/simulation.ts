/**
 * Runs a universe forwards.
 *
 * Each tile holds the current generation and the one before, and a step overwrites the older one.
 * Where a row and all that touches it are as they were two generations ago, the older row already
 * is the next one. So only rows beside a change are computed, and still lifes, blinkers and empty
 * space cost nothing.
 */
import { LIFE, type Rule } from "../rules/rule.ts";
import { stepTile } from "./step_tile.ts";
import { loadTiles, saveTiles } from "./tile_adapter.ts";
import * as layout from "./tile_map.ts";
import type { Universe } from "../cells/universe.ts";

// Made local for speed, as in step_tile.ts.
const { NORTH, WEST, EAST, SOUTH, FIRST_COLUMN, LAST_COLUMN, FIRST_ROW, LAST_ROW } = layout;
const { DIRTY, WEST_SIDE, EAST_SIDE, ROWS, VOID } = layout;

/** How many tiles are computed between two calls of `shouldStop`. */
const STOP_CHECK = 2000;

export class Simulation {
  #tiles: layout.TileMap;
  /** Null for Life. */
  #rule: Rule | null;
  /** Which of a tile's two sets of rows holds the current generation. */
  #phase = 0;
  /** The tiles with dirty rows, and the list that they fill for the next step. */
  #awake: number[] = [];
  #awakeCount = 0;
  #spare: number[] = [];

  constructor(universe: Universe, rule: Rule) {
    this.#rule = rule.birth === LIFE.birth && rule.survival === LIFE.survival ? null : rule;
    const { tiles, occupied } = loadTiles(universe, rule.topology);
    this.#tiles = tiles;
    for (const tile of occupied) this.#prime(tile);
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
    return saveTiles(this.#tiles, this.#phase);
  }

  /** Fills both generations alike: what the first step leaves unchanged then really is still. */
  #prime(tile: number): void {
    const memory = this.#tiles.memory;
    let occupied = 0, west = 0, east = 0;
    for (let y = 0; y < 32; y++) {
      const row = memory[tile + ROWS + y];
      if (row === 0) continue;
      memory[tile + ROWS + 32 + y] = row;
      occupied |= 1 << y;
      west |= (row >>> memory[tile + FIRST_COLUMN] & 1) << y;
      east |= (row >>> memory[tile + LAST_COLUMN] & 1) << y;
    }
    memory[tile + WEST_SIDE] = memory[tile + WEST_SIDE + 1] = west;
    memory[tile + EAST_SIDE] = memory[tile + EAST_SIDE + 1] = east;
    this.#wakeAround(tile, occupied, west, east);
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

  #stepTile(tile: number): void {
    const memory = this.#tiles.memory, phase = this.#phase;
    const dirty = tile + DIRTY + (phase ^ 1);
    const west = tile + WEST_SIDE + phase, east = tile + EAST_SIDE + phase;
    const westBefore = memory[west], eastBefore = memory[east];
    const changed = stepTile(memory, tile, memory[dirty], phase, this.#rule);
    memory[dirty] = 0;
    if (changed) {
      this.#wakeAround(tile, changed, memory[west] ^ westBefore, memory[east] ^ eastBefore);
    }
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

import { confineAlong, gridOf, type Topology } from "../rules/topology.ts";
import type { Box } from "../cells/geometry.ts";
import { checkTiles } from "../limits.ts";
import { TileIndex } from "./tile_index.ts";

/**
 * A tile is 32 by 32 cells, with a word for each row whose lowest bit is the leftmost cell. It is a
 * record in one shared array, named by the index at which it starts. These are its fields.
 * Opposite directions add up to 7.
 */
export const NORTH_WEST = 0, NORTH = 1, NORTH_EAST = 2, WEST = 3;
export const EAST = 4, SOUTH_WEST = 5, SOUTH = 6, SOUTH_EAST = 7;
const TILE_X = 8, TILE_Y = 9;
/** The tile's cells that are on the grid: 0 to 31, unless the grid's border cuts through it. */
export const FIRST_COLUMN = 10, LAST_COLUMN = 11, FIRST_ROW = 12, LAST_ROW = 13;
/**
 * These come in pairs, for even and odd generations: a mask of the rows that need computing, a copy
 * of the first and last columns with a bit for each row, and the 32 rows.
 */
export const DIRTY = 14, WEST_SIDE = 16, EAST_SIDE = 18, ROWS = 20;
const RECORD = ROWS + 2 * 32;

/** The tile that every missing neighbour points to. It stays empty. */
export const VOID = 0;

const STEP_X = [-1, 0, 1, -1, 1, -1, 0, 1];
const STEP_Y = [-1, -1, -1, 0, 0, 1, 1, 1];

/** The working tiles of a simulation, each linked to its eight neighbours as the topology says. */
export class TileMap {
  /** Replaced when it grows, so it must be read again after a tile is added. */
  memory: Int32Array;
  index: TileIndex;
  #end = RECORD;
  #free: number[] = [];
  #sweepAt = 0;
  #wraps: boolean;
  #grid: Box;
  #tileGrid: Box;

  constructor(topology: Topology, expectedTiles: number) {
    this.memory = new Int32Array(Math.ceil(expectedTiles * 1.5 + 12) * RECORD);
    this.index = new TileIndex(expectedTiles);
    this.#wraps = topology.wraps;
    const { left, top, right, bottom } = this.#grid = gridOf(topology);
    const tile = (cell: number) => Math.floor(cell / 32);
    this.#tileGrid = { left: tile(left), top: tile(top), right: tile(right), bottom: tile(bottom) };
    this.#scheduleSweep(expectedTiles);
  }

  /** Adds an empty tile where there is none yet. */
  add(tileX: number, tileY: number): number {
    checkTiles(this.index.size + 1);
    const tile = this.#free.pop() ?? this.#allocate();
    const memory = this.memory, grid = this.#grid;
    this.index.add(tileX, tileY, tile);
    memory[tile + TILE_X] = tileX;
    memory[tile + TILE_Y] = tileY;
    memory[tile + FIRST_COLUMN] = Math.max(grid.left - tileX * 32, 0);
    memory[tile + LAST_COLUMN] = Math.min(grid.right - tileX * 32, 31);
    memory[tile + FIRST_ROW] = Math.max(grid.top - tileY * 32, 0);
    memory[tile + LAST_ROW] = Math.min(grid.bottom - tileY * 32, 31);
    for (let direction = 0; direction < 8; direction++) {
      const x = this.#xBeside(tile, direction), y = this.#yBeside(tile, direction);
      const neighbour = Number.isNaN(x + y) ? VOID : this.index.get(x | 0, y | 0);
      memory[tile + direction] = neighbour;
      if (neighbour) memory[neighbour + 7 - direction] = tile;
    }
    return tile;
  }

  /** Adds a missing neighbour. Behind a wall it stays VOID. */
  addNeighbour(tile: number, direction: number): number {
    const x = this.#xBeside(tile, direction), y = this.#yBeside(tile, direction);
    return Number.isNaN(x + y) ? VOID : this.add(x | 0, y | 0);
  }

  /** Frees the tiles that are empty and asleep, once enough tiles were added to pay for it. */
  sweep(): void {
    if (this.index.size < this.#sweepAt) return;
    const memory = this.memory, kept = new TileIndex(this.index.size);
    this.index.forEach((tileX, tileY, tile) => {
      for (let field = DIRTY; field < RECORD; field++) {
        if (memory[tile + field]) return kept.add(tileX, tileY, tile);
      }
      for (let direction = 0; direction < 8; direction++) {
        memory[memory[tile + direction] + 7 - direction] = VOID;
      }
      this.#free.push(tile);
    });
    this.index = kept;
    this.#scheduleSweep(kept.size);
  }

  #scheduleSweep(tiles: number): void {
    this.#sweepAt = tiles * 1.25 + 64;
  }

  #xBeside(tile: number, direction: number): number {
    const { left, right } = this.#tileGrid;
    return confineAlong(this.memory[tile + TILE_X] + STEP_X[direction], left, right, this.#wraps);
  }

  #yBeside(tile: number, direction: number): number {
    const { top, bottom } = this.#tileGrid;
    return confineAlong(this.memory[tile + TILE_Y] + STEP_Y[direction], top, bottom, this.#wraps);
  }

  #allocate(): number {
    if (this.#end === this.memory.length) {
      const memory = new Int32Array(Math.ceil(this.#end / RECORD * 1.5) * RECORD);
      memory.set(this.memory);
      this.memory = memory;
    }
    return (this.#end += RECORD) - RECORD;
  }
}

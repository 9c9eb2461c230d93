import { discard, scratch } from "../../cells/arrays.ts";
import { bitRange } from "../../cells/bits.ts";
import type { Box } from "../../cells/geometry.ts";
import { mix, SALT } from "../../cells/interner.ts";
import { checkTileBytes, TILE_BYTES } from "../../limits.ts";
import { Arena } from "./arena.ts";
import { BLOCK, DIRECTIONS, END, FIRST_TILE, LINKS, MASK, MASKS, NEXT } from "./layout.ts";
import { POSITION, recordOf, startsOfPlanes, TILE_SIZE, VOID, wordOfRow } from "./layout.ts";
import type { Planes } from "./planes.ts";

const FIRST_SLOTS = 64;

/** The tiles in an arena: found by position, linked to their neighbours, and freed when idle. */
export class TileMap {
  readonly arena: Arena;
  readonly words: Int32Array;
  /** Every tile, in no particular order. */
  tiles: number[] = [];
  /** Where the planes start that hold the world's universe. */
  readonly shownPlanes: readonly number[];
  /** It is told of each new tile, and of its top-left cell. */
  onAdd?: (tile: number, x: number, y: number) => void;
  readonly #planes: readonly number[];
  readonly #record: number;
  readonly #grid: Box;
  /** A hash table of the tiles, at most half full. An empty slot is 0, which is VOID. */
  #slots = scratch(FIRST_SLOTS);
  #free: number[] = [];
  #end = FIRST_TILE;
  #sweepAt = 0;

  constructor(grid: Box, planes: Planes, bytes: number) {
    this.arena = Arena.take(bytes);
    this.words = this.arena.words;
    this.shownPlanes = startsOfPlanes(planes.shown);
    this.#planes = startsOfPlanes(planes.count);
    this.#record = recordOf(planes.count);
    this.#grid = grid;
    this.arena.owner = this;
    this.words[VOID + NEXT] = this.words[VOID + NEXT + 1] = END;
    this.words.fill(-1, MASKS, MASKS + BLOCK);
  }

  get bytes(): number {
    return 4 * this.#end +
      this.#slots.byteLength + 8 * (this.tiles.length + this.#free.length);
  }

  /** The word after the last tile. */
  get end(): number {
    return this.#end;
  }

  xOf(tile: number): number {
    return this.arena.doubles[tile + POSITION >> 1];
  }

  yOf(tile: number): number {
    return this.arena.doubles[(tile + POSITION >> 1) + 1];
  }

  /** The tile whose top-left cell is x,y. It is added if it is missing. */
  at(x: number, y: number): number {
    return this.#slots[this.#find(x, y)] || this.#add(x, y);
  }

  addNeighbour(tile: number, direction: number): number {
    const [dx, dy] = DIRECTIONS[direction];
    return this.#add(this.xOf(tile) + dx * TILE_SIZE, this.yOf(tile) + dy * TILE_SIZE);
  }

  /**
   * Frees empty, sleeping tiles, if enough tiles were added since last time. Says whether it ran.
   */
  sweep(phase: number): boolean {
    if (this.tiles.length < this.#sweepAt) return false;
    const { words } = this;
    this.tiles = this.tiles.filter((tile) => {
      if (words[tile + NEXT + phase] || !this.#isEmpty(tile)) return true;
      for (let i = 0; i < 8; i++) words[words[tile + LINKS + i] + LINKS + 7 - i] = VOID;
      words.fill(0, tile, tile + this.#record);
      this.#free.push(tile);
      return false;
    });
    this.#index(this.#slots.length);
    const kept = this.tiles.length;
    const room = TILE_BYTES / (4 * this.#record) - kept;
    this.#sweepAt = kept + Math.min(kept / 2 + 64, room / 2);
    return true;
  }

  /** Copies the list of tiles that are awake in phase 0 to phase 1, whose list must be empty. */
  keepAwake(): void {
    const { words } = this;
    for (const tile of [VOID, ...this.tiles]) words[tile + NEXT + 1] = words[tile + NEXT];
  }

  release(): void {
    discard(this.#slots);
    this.arena.release(this.#end);
  }

  #isEmpty(tile: number): boolean {
    const { words } = this;
    const mask = words[tile + MASK];
    for (const plane of this.#planes) {
      for (let i = 0; i < BLOCK; i++) {
        const at = tile + plane + i;
        if ((words[at] | words[at + BLOCK]) & words[mask + i]) return false;
      }
    }
    return true;
  }

  #add(x: number, y: number): number {
    const tile = this.#free.pop() ?? this.#allocate();
    const { words, doubles } = this.arena;
    doubles[tile + POSITION >> 1] = x;
    doubles[(tile + POSITION >> 1) + 1] = y;
    words[tile + MASK] = this.#maskAt(x, y);
    for (let i = 0; i < 8; i++) {
      const [dx, dy] = DIRECTIONS[i];
      const neighbour = this.#slots[this.#find(x + dx * TILE_SIZE, y + dy * TILE_SIZE)];
      words[tile + LINKS + i] = neighbour;
      if (neighbour !== VOID) words[neighbour + LINKS + 7 - i] = tile;
    }
    this.#slots[this.#find(x, y)] = tile;
    if (2 * this.tiles.push(tile) > this.#slots.length) this.#index(2 * this.#slots.length);
    this.onAdd?.(tile, x, y);
    return tile;
  }

  #allocate(): number {
    checkTileBytes(4 * (this.#end + this.#record));
    return (this.#end += this.#record) - this.#record;
  }

  #maskAt(x: number, y: number): number {
    const grid = this.#grid;
    const last = TILE_SIZE - 1;
    const left = grid.left - x;
    const right = grid.right - x;
    const top = grid.top - y;
    const bottom = grid.bottom - y;
    if (left > last || top > last || right < 0 || bottom < 0) return VOID;
    const sides = +(left >= 0) | +(right <= last) << 1 | +(top >= 0) << 2 | +(bottom <= last) << 3;
    if (sides === 0) return MASKS;
    const mask = MASKS + sides * BLOCK;
    const columns = bitRange(Math.max(left, 0), Math.min(right, last));
    for (let row = Math.max(top, 0); row <= Math.min(bottom, last); row++) {
      this.words[mask + wordOfRow(row)] = columns;
    }
    return mask;
  }

  #index(slots: number): void {
    discard(this.#slots);
    this.#slots = scratch(slots);
    for (const tile of this.tiles) this.#slots[this.#find(this.xOf(tile), this.yOf(tile))] = tile;
  }

  /** The slot that holds a tile, or the free one where it belongs. */
  #find(x: number, y: number): number {
    const slots = this.#slots;
    const last = slots.length - 1;
    const high = mix(mix(SALT, x / 2 ** 32 | 0), y / 2 ** 32 | 0);
    for (let slot = mix(mix(high, x | 0), y | 0) & last;; slot = slot + 1 & last) {
      const tile = slots[slot];
      if (tile === VOID || this.xOf(tile) === x && this.yOf(tile) === y) return slot;
    }
  }
}

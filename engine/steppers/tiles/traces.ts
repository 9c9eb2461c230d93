import { discard, doubled, scratch } from "../../cells/arrays.ts";
import { TILE_BYTES } from "../../limits.ts";
import { BLOCK, MASK, TILE_SIZE, wordOfRow } from "./layout.ts";
import type { TileMap } from "./tile_map.ts";

/** Tiles lie more than so many words apart, so an address divided by this names one. */
const SPACING = 2 * BLOCK;
/**
 * Each tile's place in the list of the latest Traces. What earlier ones have left here is ignored.
 */
const places = new Int32Array(TILE_BYTES / 4 / SPACING);

/** For some tiles, all the cells that they have had over several generations. */
export class Traces implements Disposable {
  readonly tiles: number[] = [];
  #blocks = scratch(16 * BLOCK);

  constructor(readonly map: TileMap) {}

  add(tile: number, phase: number): void {
    const { words, shownPlanes: planes } = this.map;
    const name = tile / SPACING | 0;
    if (this.tiles[places[name]] !== tile) places[name] = this.tiles.push(tile) - 1;
    const start = BLOCK * places[name];
    if (start === this.#blocks.length) this.#blocks = doubled(this.#blocks);
    const blocks = this.#blocks;
    for (let plane = 0; plane < planes.length; plane++) {
      const block = tile + planes[plane] + BLOCK * phase;
      for (let i = 0; i < BLOCK; i++) blocks[start + i] |= words[block + i];
    }
  }

  /** Writes a tile's trace as rows from top to bottom. */
  read(tile: number, rows: Int32Array): void {
    const { words } = this.map;
    const start = BLOCK * places[tile / SPACING | 0];
    const mask = words[tile + MASK];
    for (let y = 0; y < TILE_SIZE; y++) {
      rows[y] = this.#blocks[start + wordOfRow(y)] & words[mask + wordOfRow(y)];
    }
  }

  [Symbol.dispose](): void {
    discard(this.#blocks);
  }
}

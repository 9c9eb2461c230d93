/**
 * The stepper for chaos: it computes every cell near a change, 128 at a time.
 *
 * The plane is cut into tiles of 32 by 32 cells, which are nodes of a universe's tree. A tile holds
 * two phases, the current generation and the one before, and a step overwrites the older. Where a
 * tile and all that touches it are as they were two generations ago, the older already is the next.
 * Such a tile sleeps, so still lifes, blinkers and empty space cost nothing. Between steps:
 *
 * - A tile is awake if the last step changed one of its cells, or one beside it.
 * - A missing tile is empty in both phases and asleep. Tiles that touch are linked.
 * - A step neither writes nor watches the cells that are off the grid. They stay empty behind a
 *   wall. Where sides are joined, seams.ts fills them and wakes the tiles on the other side.
 */
import { EVERYWHERE } from "../../cells/geometry.ts";
import { Mosaic } from "../../cells/mosaic.ts";
import { forEachNode } from "../../cells/tree.ts";
import { type Universe, universeOf } from "../../cells/universe.ts";
import { checkTileBytes } from "../../limits.ts";
import { TooLarge } from "../../refusal.ts";
import { gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import type { Stepper } from "../stepper.ts";
import { BLOCK, END, MASK, NEXT, RECORD, TILE_SIZE, VOID } from "./layout.ts";
import type { Program } from "./program.ts";
import { Seams } from "./seams.ts";
import { TileMap } from "./tile_map.ts";
import { draw, nodeOf } from "./transfer.ts";

/** How many tiles are computed between two calls of `shouldStop`. */
const TILES_A_CHECK = 10_000;
/** Seams have to be sewn again after a sweep, so even a board that calls for more gets no more. */
const STEPS_A_SWEEP = 64;

export class Tiles implements Stepper {
  readonly #map: TileMap;
  readonly #program: Program;
  readonly #seams: Seams | null;
  #phase = 0;
  #steps = 0;
  #disposed = false;
  /** Why the next step cannot be taken. It leaves the current phase whole. */
  #refusal: TooLarge | null = null;

  constructor({ universe: { tree }, rule }: World) {
    // Counting first spares the memory of a board that will not fit.
    let bytes = 0;
    forEachNode(tree, TILE_SIZE, EVERYWHERE, () => checkTileBytes(bytes += 4 * RECORD));
    const map = this.#map = new TileMap(gridOf(rule.topology));
    this.#program = map.arena.program(rule);
    this.#seams = rule.topology.wraps ? new Seams(map, rule.topology) : null;
    // With both phases alike, what the first step leaves unchanged really is still.
    forEachNode(tree, TILE_SIZE, EVERYWHERE, (node, x, y) => {
      const tile = map.at(x, y);
      draw(tree, node, map.words, tile);
      this.#program.prime(tile);
    });
  }

  get bytes(): number {
    return this.#map.bytes + (this.#seams?.bytes ?? 0);
  }

  /** Takes at least one step, if any are asked for. It throws TooLarge only in place of that one. */
  run(generations: number, shouldStop: () => boolean = () => false): number {
    if (this.#refusal) throw this.#refusal;
    for (let taken = 0, work = 0; taken < generations; taken++) {
      if (this.#map.words[VOID + NEXT + this.#phase] === END) {
        this.#phase ^= (generations - taken) % 2;
        break;
      }
      try {
        work += this.#step();
      } catch (error) {
        if (error instanceof TooLarge) this.#refusal = error;
        if (taken === 0 || !this.#refusal) throw error;
        return taken;
      }
      if (work < TILES_A_CHECK) continue;
      if (shouldStop()) return taken + 1;
      work = 0;
    }
    return generations;
  }

  universe(): Universe {
    const map = this.#map, { words, tiles } = map, mosaic = new Mosaic(TILE_SIZE, tiles.length);
    for (const tile of tiles) {
      const node = nodeOf(mosaic.forest, words, tile + BLOCK * this.#phase, words[tile + MASK]);
      mosaic.lay(node, map.xOf(tile), map.yOf(tile));
    }
    return universeOf(mosaic.finish());
  }

  [Symbol.dispose](): void {
    // An arena that was released twice would be given to two steppers.
    if (!this.#disposed) this.#map.release();
    this.#disposed = true;
  }

  /** Says how many tiles it computed. */
  #step(): number {
    if (++this.#steps % STEPS_A_SWEEP === 0 && this.#map.sweep(this.#phase)) this.#seams?.forget();
    this.#seams?.fill(this.#phase);
    const computed = this.#program.step(this.#phase);
    this.#phase ^= 1;
    return computed;
  }
}

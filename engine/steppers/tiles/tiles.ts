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
 * - Further bit planes hold dying cells, marks or walls, in both phases. See planes.ts.
 * - A step neither writes nor watches the cells that are off the grid. They stay empty behind a
 *   wall. Where sides are joined, seams.ts fills them and wakes the tiles on the other side.
 */
import { boxAt, EVERYWHERE } from "../../cells/geometry.ts";
import { Mosaic } from "../../cells/mosaic.ts";
import { forEachNode, type Tree } from "../../cells/tree.ts";
import { type Universe, universeOf } from "../../cells/universe.ts";
import { checkTileBytes } from "../../limits.ts";
import { TooLarge } from "../../refusal.ts";
import { hasLookup, isLive, lawsToRun } from "../../rules/law.ts";
import type { Walls } from "../../rules/live_world.ts";
import { gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import type { Stepper } from "../stepper.ts";
import { BLOCK, CHANGED, END, MASK, NEXT, TILE_SIZE, VOID } from "./layout.ts";
import { recordOf, startOfPlane, startsOfPlanes } from "./layout.ts";
import { planesFor, WALL_PLANE, WIPED_PLANE } from "./planes.ts";
import { type Program, programFor } from "./program.ts";
import { Seams } from "./seams.ts";
import { TileMap } from "./tile_map.ts";
import { Traces } from "./traces.ts";
import { draw, drawPlane, makeDead, nodeOf } from "./transfer.ts";

/** How many tiles are computed between two calls of `shouldStop`. */
const TILES_A_CHECK = 10_000;
/** How many tiles `trace` looks at, summed over its generations, before it shows them. */
const TILES_A_TRACE = 400_000;
/** The fewest steps between two sweeps, since every seam has to be worked out again after one. */
const STEPS_A_SWEEP = 64;

/** It is given a tile's top-left cell, and its rows in an array that is used again. */
export type TileVisitor = (left: number, top: number, rows: Int32Array) => void;

const rows = new Int32Array(TILE_SIZE);
const otherRows = new Int32Array(TILE_SIZE);

export class Tiles implements Stepper {
  /** How slow it is to step and to read, for its size, as a multiple of what tiles take. */
  readonly slowness = 1;
  readonly #map: TileMap;
  /** One for each phase. They differ where the rule alternates. */
  readonly #programs: Program[];
  readonly #seams: Seams | null;
  #phase = 0;
  #steps = 0;
  #disposed = false;
  /** Why the next step cannot be taken. It leaves the current phase whole. */
  #refusal: TooLarge | null = null;

  constructor(world: World) {
    const { universe: { tree, stateDigits }, rule, generation } = world;
    if (!hasLookup(rule)) throw new Error(`Tiles cannot run ${rule.name}.`);
    const planes = planesFor(world);
    // Counting first spares the memory of a board that will not fit.
    const tileBytes = 4 * recordOf(planes.count);
    let bytes = 0;
    forEachNode(tree, TILE_SIZE, EVERYWHERE, () => checkTileBytes(bytes += tileBytes));
    const map = this.#map = new TileMap(gridOf(rule.topology), planes, bytes);
    this.#programs = lawsToRun(rule).map((law) => map.arena.program(programFor(law, planes)));
    if (generation % 2) this.#programs.reverse();
    const seenPlanes = startsOfPlanes(planes.marks ? planes.count : 1);
    this.#seams = rule.topology.kind === "P" ? null : new Seams(map, rule.topology, seenPlanes);
    if (rule.walls) this.#addWalls(rule.walls, planes.count > WIPED_PLANE);
    forEachNode(tree, TILE_SIZE, EVERYWHERE, (node, x, y) => {
      const tile = map.at(x, y);
      draw(tree, node, map.words, tile);
      this.#programs[0].prime(tile);
    });
    for (const [place, digit] of stateDigits.entries()) {
      const plane = startOfPlane(1 + place);
      const isDead = !isLive(rule, 1 + 2 ** place);
      forEachNode(digit, TILE_SIZE, EVERYWHERE, (node, x, y) => {
        const tile = map.at(x, y);
        drawPlane(digit, node, map.words, tile + plane);
        if (isDead) makeDead(map.words, tile, plane);
      });
    }
  }

  get bytes(): number {
    return this.#map.bytes + (this.#seams?.bytes ?? 0);
  }

  /** Dying cells and marks included. It is counted without making a tree. */
  get population(): number {
    return this.#programs[0].count(this.#phase, this.#map.end);
  }

  /** Takes at least one step if any is asked for, and throws TooLarge only if that one fails. */
  run(generations: number, shouldStop: () => boolean = () => false): number {
    if (this.#refusal) throw this.#refusal;
    checkTimeLimit();
    let work = 0;
    for (let taken = 0; taken < generations; taken++) {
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
      checkTimeLimit();
      work = 0;
    }
    return generations;
  }

  universe(): Universe {
    const planes = this.#map.shownPlanes;
    return universeOf(this.#treeOf(planes), planes.slice(1).map((plane) => this.#treeOf([plane])));
  }

  /** Visits each occupied tile, whatever its states, without making a tree. */
  forEachTile(visit: TileVisitor): void {
    for (const tile of this.#map.tiles) {
      if (this.#read(tile, this.#phase, rows)) this.#show(tile, visit);
    }
  }

  /**
   * Takes some steps, at most `limit`, and says how many. It then visits all the cells that have
   * lived meanwhile, but for those of sleeping tiles, which have nothing new to show.
   */
  trace(limit: number, visit: TileVisitor, shouldStop: () => boolean): number {
    const { words } = this.#map;
    // A sweep may give a tile's address to another, so only the first step can have one.
    limit = Math.min(limit, STEPS_A_SWEEP - (this.#steps + 1) % STEPS_A_SWEEP);
    using traces = new Traces(this.#map);
    let taken = 0;
    for (let work = 0; taken < limit && work < TILES_A_TRACE;) {
      taken += this.run(1);
      const next = NEXT + this.#phase;
      for (let tile = words[VOID + next]; tile !== END; tile = words[tile + next], work++) {
        if (words[tile + CHANGED]) traces.add(tile, this.#phase);
      }
      if (shouldStop()) break;
    }
    for (const tile of traces.tiles) {
      traces.read(tile, rows);
      this.#show(tile, visit);
    }
    return taken;
  }

  /** After a step, visits the cells that it made appear or vanish. */
  forEachChange(visit: TileVisitor): void {
    for (const tile of this.#map.tiles) {
      if (!(this.#read(tile, 0, rows) | this.#read(tile, 1, otherRows))) continue;
      let any = 0;
      for (let y = 0; y < TILE_SIZE; y++) any |= rows[y] ^= otherRows[y];
      if (any) this.#show(tile, visit);
    }
  }

  [Symbol.dispose](): void {
    // An arena that was released twice would be given to two steppers.
    if (!this.#disposed) this.#map.release();
    this.#disposed = true;
  }

  /** Walls are drawn only where cells come, since analysis runs a few cells among many walls. */
  #addWalls({ cells: { tree: walls }, wiped: { tree: wiped } }: Walls, wipes: boolean): void {
    const map = this.#map;
    map.onAdd = (tile, x, y) =>
      forEachNode(walls, TILE_SIZE, boxAt([x, y], 1, 1), (node) => {
        drawPlane(walls, node, map.words, tile + startOfPlane(WALL_PLANE));
      });
    if (!wipes) return;
    forEachNode(wiped, TILE_SIZE, EVERYWHERE, (node, x, y) => {
      const tile = map.at(x, y);
      drawPlane(wiped, node, map.words, tile + startOfPlane(WIPED_PLANE));
      this.#programs[0].wake(tile, 0);
    });
  }

  /** Writes the rows of a tile's phase from top to bottom. Gives 0 if they are empty. */
  #read(tile: number, phase: number, into: Int32Array): number {
    const { words, shownPlanes: planes } = this.#map;
    const mask = words[tile + MASK];
    const block = tile + BLOCK * phase;
    let any = 0;
    for (let i = 0; i < BLOCK; i++) {
      any |= into[8 * (i & 3) + (i >> 2)] = words[block + i] & words[mask + i];
    }
    for (let plane = 1; plane < planes.length; plane++) {
      for (let i = 0; i < BLOCK; i++) {
        any |= into[8 * (i & 3) + (i >> 2)] |= words[block + planes[plane] + i] & words[mask + i];
      }
    }
    return any;
  }

  #show(tile: number, visit: TileVisitor): void {
    visit(this.#map.xOf(tile), this.#map.yOf(tile), rows);
  }

  /** The cells that are in any of these planes. */
  #treeOf(planes: readonly number[]): Tree {
    const map = this.#map;
    const { words, tiles } = map;
    const mosaic = new Mosaic(TILE_SIZE, tiles.length);
    for (const tile of tiles) {
      const start = tile + BLOCK * this.#phase;
      const node = nodeOf(mosaic.forest, words, start, planes, words[tile + MASK]);
      mosaic.lay(node, map.xOf(tile), map.yOf(tile));
    }
    return mosaic.finish();
  }

  /** Takes one step, and says how many tiles it computed. */
  #step(): number {
    if (++this.#steps % STEPS_A_SWEEP === 0 && this.#map.sweep(this.#phase)) {
      this.#seams?.forget();
    }
    this.#seams?.fill(this.#phase);
    // Where laws alternate, a tile that the first law leaves alone has yet to meet the second.
    if (this.#steps === 1 && this.#programs[0] !== this.#programs[1]) this.#map.keepAwake();
    const computed = this.#programs[this.#phase].step(this.#phase);
    this.#phase ^= 1;
    return computed;
  }
}

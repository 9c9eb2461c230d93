/**
 * The walls of History and Super, for analysis, which runs live cells without their marks. Nothing
 * is born on a wall, and nothing survives beside one. Walls are few, so a tile is stepped as if
 * there were none, and is then put right.
 */
import { AROUND, type Box, boxAt, contains, encloses } from "../../cells/geometry.ts";
import { grown, overlap, type Point } from "../../cells/geometry.ts";
import { forEachNode, LEAF_SIZE, rowOf } from "../../cells/tree.ts";
import { stateAt } from "../../cells/universe.ts";
import type { Walls } from "../../rules/live_world.ts";
import { isWipedByWall } from "../../rules/marks.ts";
import { bitOf, NEIGHBOURHOODS } from "../../rules/neighbourhood.ts";
import type { Rule } from "../../rules/rule.ts";
import { cellBehind, gridOf } from "../../rules/topology.ts";
import { BLOCK, END, MASK, NEXT, TILE_SIZE, VOID, wordOfRow } from "./layout.ts";
import type { Program } from "./program.ts";
import type { TileMap } from "./tile_map.ts";

/** Blocks with a bit for each cell of a tile that is a wall, and for each that is beside one. */
interface Masks {
  readonly on: Int32Array;
  readonly beside: Int32Array;
}

export class TileWalls {
  readonly #masks = new Map<number, Masks | null>();
  /** The tiles with walls that the present step computes. */
  #awake: [tile: number, masks: Masks][] = [];
  #generation: number;

  constructor(
    readonly map: TileMap,
    readonly walls: Walls,
    readonly rule: Rule,
    generation: number,
  ) {
    this.#generation = generation;
  }

  /** To be called after tiles were freed, since masks are kept by the tiles' addresses. */
  forget(): void {
    this.#masks.clear();
  }

  beforeStep(phase: number): void {
    const { words } = this.map;
    this.#awake = [];
    for (let tile = words[VOID + NEXT + phase]; tile !== END; tile = words[tile + NEXT + phase]) {
      if (!this.#masks.has(tile)) this.#masks.set(tile, this.#masksOf(tile));
      const masks = this.#masks.get(tile);
      if (masks) this.#awake.push([tile, masks]);
    }
  }

  /** Takes out of the new phase the cells that the walls forbid. */
  afterStep(phase: number, program: Program): void {
    const { words } = this.map;
    const age = this.#generation++ - this.walls.generation;
    for (const [tile, { on, beside }] of this.#awake) {
      const [before, now] = [tile + BLOCK * phase, tile + BLOCK * (phase ^ 1)];
      const wiped = age === 0 ? this.#wipedMarks(tile, beside) : null;
      let removed = 0;
      for (let i = 0; i < BLOCK; i++) {
        const forbidden = on[i] | beside[i] & words[before + i] | (wiped?.[i] ?? 0);
        const cells = words[now + i] & forbidden & words[words[tile + MASK] + i];
        words[now + i] ^= cells;
        removed |= cells;
      }
      // Marks make the first step unlike the third, so a tile must not sleep through that one.
      if (removed || age < 2) program.wake(tile, phase ^ 1);
    }
  }

  /** Some of Super's marks vanish beside a wall, and nothing is born on them as they do. */
  #wipedMarks(tile: number, beside: Int32Array): Int32Array {
    const [left, top] = [this.map.xOf(tile), this.map.yOf(tile)];
    const wiped = new Int32Array(BLOCK);
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let x = 0, row = beside[wordOfRow(y)]; row; x++, row >>>= 1) {
        const isWiped = row & 1 && isWipedByWall(stateAt(this.walls.marks, left + x, top + y));
        if (isWiped) wiped[wordOfRow(y)] |= 1 << x;
      }
    }
    return wiped;
  }

  /** Null if no wall is on or beside the tile. */
  #masksOf(tile: number): Masks | null {
    const box = boxAt([this.map.xOf(tile), this.map.yOf(tile)], TILE_SIZE, TILE_SIZE);
    const walls = this.#wallsIn(grown(box, 1));
    if (walls.length === 0) return null;
    const masks = { on: new Int32Array(BLOCK), beside: new Int32Array(BLOCK) };
    const set = (mask: Int32Array, x: number, y: number) => {
      if (contains(box, x, y)) mask[wordOfRow(y - box.top)] |= 1 << x - box.left;
    };
    const { mask } = NEIGHBOURHOODS[this.rule.neighbourhood];
    const neighbours = AROUND.filter(([dx, dy]) => mask & bitOf(dx, dy));
    for (const [x, y] of walls) {
      set(masks.on, x, y);
      for (const [dx, dy] of neighbours) set(masks.beside, x - dx, y - dy);
    }
    return masks;
  }

  /** The walls in a box, and perhaps a few more. Beyond a joined edge, those that show there. */
  #wallsIn(box: Box): Point[] {
    const { cells } = this.walls;
    const found: Point[] = [];
    forEachNode(cells.tree, LEAF_SIZE, box, (leaf, left, top) => {
      for (let y = 0; y < LEAF_SIZE; y++) {
        for (let x = 0, row = rowOf(cells.tree, leaf, y); row; x++, row >>= 1) {
          if (row & 1) found.push([left + x, top + y]);
        }
      }
    });
    const { topology } = this.rule;
    const grid = gridOf(topology);
    const rim = encloses(grid, box) ? null : overlap(box, grown(grid, 1));
    if (!rim) return found;
    for (let y = rim.top; y <= rim.bottom; y++) {
      for (let x = rim.left; x <= rim.right; x++) {
        const shown = contains(grid, x, y) ? null : cellBehind(topology, x, y);
        if (shown && stateAt(cells, ...shown)) found.push([x, y]);
      }
    }
    return found;
  }
}

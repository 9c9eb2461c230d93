/** Runs what tiles cannot, which is rule tables and walls, and shows its cells as tiles do. */
import { union } from "../cells/combine.ts";
import { EVERYWHERE } from "../cells/geometry.ts";
import { oddCells, withStateDigits } from "../cells/states.ts";
import { forEachNode } from "../cells/tree.ts";
import { EMPTY, type Universe } from "../cells/universe.ts";
import type { Walls } from "../rules/live_world.ts";
import { WALL, withMarks } from "../rules/marks.ts";
import type { World } from "../rules/world.ts";
import { StateLife } from "./states/state_life.ts";
import type { Stepper } from "./stepper.ts";
import { BLOCK, TILE_SIZE, wordOfRow } from "./tiles/layout.ts";
import { draw } from "./tiles/transfer.ts";

/** Under Super, cells in this state leave no trail, and pass it on to those that are born. */
const TRACELESS = 13;
/** A generation takes about as long as one of tiles that hold so many times the cells' bytes. */
const COST = 32;

const block = new Int32Array(BLOCK);
const rows = new Int32Array(TILE_SIZE);

export class Untiled implements Stepper {
  readonly #life: StateLife;
  readonly #walls?: Walls;
  /** As they were last taken out, which is out of date once it has run. */
  #cells: Universe;
  #hasRun = false;

  constructor(world: World) {
    const { walls } = world.rule;
    this.#life = new StateLife(walls ? underSuper(world, walls) : world);
    this.#walls = walls;
    this.#cells = world.universe;
  }

  /**
   * Analysis limits its work by the bytes of its tiles, so these are of tiles that cost as much.
   */
  get bytes(): number {
    return COST * (this.#cells.bytes + (this.#walls?.cells.bytes ?? 0));
  }

  run(generations: number, shouldStop?: () => boolean): number {
    this.#hasRun = true;
    return this.#life.run(generations, shouldStop);
  }

  universe(): Universe {
    if (this.#hasRun) {
      const all = this.#life.universe();
      this.#cells = this.#walls ? oddCells(all) : all;
    }
    this.#hasRun = false;
    return this.#cells;
  }

  forEachTile(visit: (left: number, top: number, rows: Int32Array) => void): void {
    const { tree } = this.universe();
    forEachNode(tree, TILE_SIZE, EVERYWHERE, (tile, left, top) => {
      draw(tree, tile, block.fill(0), 0);
      for (let y = 0; y < TILE_SIZE; y++) rows[y] = block[wordOfRow(y)];
      visit(left, top, rows);
    });
  }

  [Symbol.dispose](): void {
    this.#life[Symbol.dispose]();
  }
}

function underSuper(world: World, walls: Walls): World {
  const dead = world.generation === walls.generation ? walls.marks : inState(walls.cells, WALL);
  const universe = union(dead, inState(world.universe, TRACELESS));
  return { ...world, universe, rule: withMarks(world.rule, "Super") };
}

function inState(cells: Universe, state: number): Universe {
  const digits = [...(state - 1).toString(2)].reverse();
  return withStateDigits(cells, digits.map((digit) => digit === "1" ? cells : EMPTY));
}

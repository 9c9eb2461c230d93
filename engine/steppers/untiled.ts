/** Gives analysis the interface of `Tiles` for what tiles cannot run: rule tables, walls, and Larger than Life. */
import { union } from "../cells/combine.ts";
import { EVERYWHERE } from "../cells/geometry.ts";
import { oddCells, withStateDigits } from "../cells/states.ts";
import { forEachNode } from "../cells/tree.ts";
import { EMPTY, type Universe } from "../cells/universe.ts";
import type { Walls } from "../rules/live_world.ts";
import { WALL, withMarks } from "../rules/marks.ts";
import type { World } from "../rules/world.ts";
import { RangeLife } from "./ranges/range_life.ts";
import { StateLife } from "./states/state_life.ts";
import type { Stepper } from "./stepper.ts";
import { BLOCK, TILE_SIZE, wordOfRow } from "./tiles/layout.ts";
import { draw } from "./tiles/transfer.ts";

/** Walls need Super. There, live cells in this state leave no trail, and nor do their offspring. */
const TRACELESS = 13;
/** A generation here is about as slow as on tiles that take this many times the cells' bytes. */
const COST = 32;

const block = new Int32Array(BLOCK);
const rows = new Int32Array(TILE_SIZE);

export class Untiled implements Stepper {
  readonly #life: StateLife | RangeLife;
  readonly #walls?: Walls;
  /** The cells as `universe` last gave them. They are out of date while `#hasRun`. */
  #cells: Universe;
  #hasRun = false;

  constructor(world: World) {
    const { rule, rule: { walls } } = world;
    this.#life = rule.kind === "range"
      ? new RangeLife(world, rule)
      : new StateLife(walls ? underSuper(world, walls) : world);
    this.#walls = walls;
    this.#cells = world.universe;
  }

  /** Analysis judges the cost of a step by `bytes`, so this is the size of equally slow tiles. */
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

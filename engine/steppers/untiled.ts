/** Gives the interface of `Tiles` to what tiles cannot run, such as a rule table. */
import { changedCells } from "../cells/combine.ts";
import { EVERYWHERE } from "../cells/geometry.ts";
import { forEachNode } from "../cells/tree.ts";
import type { Universe } from "../cells/universe.ts";
import { hasDyingStates } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import { RangeLife } from "./ranges/range_life.ts";
import type { Stepper } from "./stepper.ts";
import { BLOCK, TILE_SIZE, wordOfRow } from "./tiles/layout.ts";
import type { TileVisitor } from "./tiles/tiles.ts";
import { draw } from "./tiles/transfer.ts";

/** Counting cells is quicker than reading them, but only reading keeps `bytes` up to date. */
const RUNS_A_READING = 32;

const block = new Int32Array(BLOCK);
const rows = new Int32Array(TILE_SIZE);

export class Untiled implements Stepper {
  readonly slowness = 128;
  readonly #life: HashLife | RangeLife;
  readonly #fades: boolean;
  /** The cells as `universe` last gave them, and the time before. */
  #cells: Universe;
  #before: Universe;
  #runsSinceReading = 0;

  constructor(world: World) {
    const { rule } = world;
    this.#life = rule.kind === "range" ? new RangeLife(world, rule) : new HashLife(world);
    this.#fades = hasDyingStates(rule);
    this.#cells = this.#before = world.universe;
  }

  /** Only the cells count, since a HashLife takes whatever memory it is given. */
  get bytes(): number {
    return this.#cells.bytes;
  }

  get population(): number {
    const life = this.#life;
    const mayCount = life instanceof HashLife && this.#runsSinceReading < RUNS_A_READING;
    return mayCount ? life.population : this.universe().population;
  }

  run(generations: number, shouldStop?: () => boolean): number {
    this.#runsSinceReading++;
    return this.#life.run(generations, shouldStop);
  }

  universe(): Universe {
    if (this.#runsSinceReading > 0) {
      this.#before = this.#cells;
      this.#cells = this.#life.universe();
    }
    this.#runsSinceReading = 0;
    return this.#cells;
  }

  forEachTile(visit: TileVisitor): void {
    forEachTileOf(this.universe(), visit);
  }

  trace(_limit: number, visit: TileVisitor): number {
    const taken = this.run(1);
    this.forEachTile(visit);
    return taken;
  }

  /** Between the last two readings of the cells. Under a rule table, any change of state counts. */
  forEachChange(visit: TileVisitor): void {
    const seen = (cells: Universe) => this.#fades ? { ...cells, stateDigits: [] } : cells;
    const now = this.universe();
    forEachTileOf(changedCells(seen(this.#before), seen(now)), visit);
  }

  [Symbol.dispose](): void {
    this.#life[Symbol.dispose]();
  }
}

function forEachTileOf({ tree }: Universe, visit: TileVisitor): void {
  forEachNode(tree, TILE_SIZE, EVERYWHERE, (tile, left, top) => {
    draw(tree, tile, block.fill(0), 0);
    for (let y = 0; y < TILE_SIZE; y++) rows[y] = block[wordOfRow(y)];
    visit(left, top, rows);
  });
}

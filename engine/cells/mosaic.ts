import { discard, scratchDoubles } from "./arrays.ts";
import { Forest } from "./forest.ts";
import { MIN_ROOT_SIZE, type Tree } from "./tree.ts";

const X = 0;
const Y = 1;
const NODE = 2;
const RECORD = 3;

/** Assembles a tree from nodes of one size, laid like tiles on a grid of that size. */
export class Mosaic {
  readonly forest: Forest = new Forest();
  #nodeSize: number;
  #rootSize: number;
  #records: Float64Array;
  #end = 0;

  constructor(nodeSize: number, capacity: number) {
    this.#nodeSize = nodeSize;
    this.#rootSize = Math.max(2 * nodeSize, MIN_ROOT_SIZE);
    this.#records = scratchDoubles(RECORD * capacity);
  }

  /** Lays a node of the forest with its top-left cell at x,y. */
  lay(node: number, x: number, y: number): void {
    if (node === 0) return;
    while (2 * Math.max(x + 1, y + 1, -x, -y) > this.#rootSize) this.#rootSize *= 2;
    this.#records[this.#end + X] = x;
    this.#records[this.#end + Y] = y;
    this.#records[this.#end + NODE] = node;
    this.#end += RECORD;
  }

  /** The mosaic cannot be used afterwards. */
  finish(): Tree {
    const size = this.#rootSize;
    const root = this.#join(0, this.#end, -size / 2, -size / 2, size);
    discard(this.#records);
    return this.forest.finish(root, size);
  }

  /** Makes the node at x,y from the records between `start` and `end`, which all lie in it. */
  #join(start: number, end: number, x: number, y: number, size: number): number {
    if (start === end) return 0;
    if (size === this.#nodeSize) return this.#records[start + NODE] | 0;
    const half = size / 2;
    const south = this.#partition(start, end, Y, y + half);
    const northEast = this.#partition(start, south, X, x + half);
    const southEast = this.#partition(south, end, X, x + half);
    return this.forest.branch(
      this.#join(start, northEast, x, y, half),
      this.#join(northEast, south, x + half, y, half),
      this.#join(south, southEast, x, y + half, half),
      this.#join(southEast, end, x + half, y + half, half),
    );
  }

  /** Moves the records that lie before `middle` to the front, and says where the others start. */
  #partition(start: number, end: number, axis: number, middle: number): number {
    const records = this.#records;
    for (let at = start; at < end; at += RECORD) {
      if (records[at + axis] >= middle) continue;
      for (let field = 0; field < RECORD; field++, start++) {
        const moved = records[start];
        records[start] = records[at + field];
        records[at + field] = moved;
      }
    }
    return start;
  }
}

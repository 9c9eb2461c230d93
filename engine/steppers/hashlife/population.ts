import { RECORD_WORDS } from "./layout.ts";
import type { Leaves } from "./leaves.ts";
import type { Records } from "./records.ts";

const MOST_REMEMBERED = 2 ** 17;

/** Counts the cells that are not in state 0. The next generation has mostly the same branches. */
export class Populations {
  readonly #known = new Map<number, number>();
  /** A sweep gives the numbers of branches to others. */
  #sweeps = 0;

  constructor(readonly records: Records, readonly leaves: Leaves) {}

  /** It is rounded beyond 2^53. */
  of(root: number, level: number): number {
    const { sweeps } = this.records;
    if (sweeps !== this.#sweeps || this.#known.size > MOST_REMEMBERED) this.#known.clear();
    this.#sweeps = sweeps;
    return this.#count(root, level);
  }

  #count(node: number, level: number): number {
    if (node === 0) return 0;
    const { words } = this.records;
    const at = RECORD_WORDS * node;
    let sum = 0;
    if (level === this.leaves.level) {
      for (let i = 0; i < RECORD_WORDS; i++) sum += this.leaves.cellsIn(words[at + i]);
      return sum;
    }
    const known = this.#known.get(node);
    if (known !== undefined) return known;
    for (let i = 0; i < 4; i++) sum += this.#count(words[at + i], level - 1);
    this.#known.set(node, sum);
    return sum;
  }
}

import { TILE_BYTES } from "../../limits.ts";
import type { Law } from "../../rules/law.ts";
import { type Program, programFor } from "./program.ts";

const PAGE_BYTES = 2 ** 16;
/** A memory cannot shrink, so one that was used further than this is left to the collector. */
const MAX_SPARE_BYTES = 4 * 2 ** 20;
const MAX_SPARES = 2;

const spares: Arena[] = [];

/**
 * A WebAssembly memory, with the programs that have run on it. Making one costs far more than a
 * small board's step, so they are used again.
 *
 * It has its full size from the start, which costs nothing until a page is touched, and keeps the
 * views valid.
 */
export class Arena {
  readonly #memory = new WebAssembly.Memory({ initial: TILE_BYTES / PAGE_BYTES });
  readonly #programs = new WeakMap<WebAssembly.Module, Program>();
  readonly words: Int32Array = new Int32Array(this.#memory.buffer);
  readonly doubles: Float64Array = new Float64Array(this.#memory.buffer);
  /** Whom a program asks for a tile that it has to wake and that is not there. */
  owner: { addNeighbour(tile: number, direction: number): number } | null = null;

  /** All its words are 0. */
  static take(): Arena {
    return spares.pop() ?? new Arena();
  }

  program(law: Law): Program {
    const module = programFor(law);
    if (!this.#programs.has(module)) {
      const addNeighbour = (tile: number, to: number) => this.owner!.addNeighbour(tile, to);
      const host = { memory: this.#memory, addNeighbour };
      const { exports } = new WebAssembly.Instance(module, { host });
      this.#programs.set(module, exports as unknown as Program);
    }
    return this.#programs.get(module)!;
  }

  release(usedWords: number): void {
    if (4 * usedWords > MAX_SPARE_BYTES || spares.length === MAX_SPARES) return;
    this.owner = null;
    this.words.fill(0, 0, usedWords);
    spares.push(this);
  }
}

import { TILE_BYTES } from "../../limits.ts";
import { giveMemoryBack } from "../spare_memory.ts";
import { PAGE_BYTES } from "../wat.ts";
import type { Program } from "./program.ts";

/** A memory cannot shrink, so one that was used further than this suits only a large board. */
const SMALL_BYTES = 4 * 2 ** 20;
const MAX_SPARES = 2;

const spares: Arena[] = [];
/** A large spare is held weakly, so it is used again only if it has not been collected yet. */
let largeSpare: WeakRef<Arena> | undefined;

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
  #isLarge = false;
  /** A program calls this when it has to wake a tile that does not exist yet. */
  owner: { addNeighbour(tile: number, direction: number): number } | null = null;

  /** An arena whose words are all 0, for tiles that take `bytes` at the start. */
  static take(bytes: number): Arena {
    const large = bytes > SMALL_BYTES && largeSpare?.deref();
    if (large) largeSpare = undefined;
    return large || (spares.pop() ?? new Arena());
  }

  program(module: WebAssembly.Module): Program {
    if (!this.#programs.has(module)) {
      const addNeighbour = (tile: number, to: number) => this.owner!.addNeighbour(tile, to);
      const host = { memory: this.#memory, addNeighbour };
      const { exports } = new WebAssembly.Instance(module, { host });
      this.#programs.set(module, exports as unknown as Program);
    }
    return this.#programs.get(module)!;
  }

  release(usedWords: number): void {
    this.#isLarge ||= 4 * usedWords > SMALL_BYTES;
    this.owner = null;
    this.words.fill(0, 0, usedWords);
    if (this.#isLarge) {
      largeSpare = new WeakRef(this);
      giveMemoryBack();
    } else if (spares.length < MAX_SPARES) spares.push(this);
  }
}

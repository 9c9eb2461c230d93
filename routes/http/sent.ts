/** What windows were sent lately, so that an answer can leave out what its window has already. */
import { crc32 } from "node:zlib";
import type { Picture } from "../../engine/game/view/picture.ts";
import { Cache, type MemoryBudget } from "../../store/kv/cache.ts";

/** The last few of each, since one player may have several windows on a board. */
const KEPT = 3;
const CONTROLS_BYTES = 500;

interface Controls {
  /** Names the revisions and whatever else the controls were rendered from. */
  readonly name: string;
  readonly hashes: readonly number[];
}

/** A `key` stands for one player at one board, or for one visitor of a share link. */
export class Sent {
  #pictures: Cache<Picture[]>;
  #controls: Cache<Controls[]>;

  constructor(memoryBudget: MemoryBudget) {
    this.#pictures = new Cache(memoryBudget);
    this.#controls = new Cache(memoryBudget);
  }

  picture(key: string, name: string): Picture | undefined {
    return this.#pictures.get(key)?.find((picture) => picture.name === name);
  }

  keepPicture(key: string, picture: Picture): void {
    const bytes = 500 + picture.squares.byteLength + (picture.states?.byteLength ?? 0);
    keep(this.#pictures, key, picture, bytes);
  }

  hasControls(key: string, name: string): boolean {
    return this.#controls.get(key)?.some((controls) => controls.name === name) ?? false;
  }

  /**
   * Keeps the HTML of each control under a name, and gives those that differ from the `old` ones.
   */
  keepControls(key: string, name: string, controls: string[], old?: string): string[] {
    const before = this.#controls.get(key)?.find((controls) => controls.name === old);
    const hashes = controls.map((html) => crc32(html));
    keep(this.#controls, key, { name, hashes }, CONTROLS_BYTES);
    return controls.filter((_, i) => hashes[i] !== before?.hashes[i]);
  }
}

function keep<T extends { name: string }>(
  cache: Cache<T[]>,
  key: string,
  item: T,
  bytes: number,
): void {
  const others = cache.get(key)?.filter(({ name }) => name !== item.name) ?? [];
  cache.set(key, [item, ...others.slice(0, KEPT - 1)], KEPT * bytes);
}

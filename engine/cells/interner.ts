import { discard, doubled, putFour, scratch } from "./arrays.ts";

/** Keeps anybody from writing a pattern whose keys all collide. No result depends on it. */
export const SALT = Math.random() * 2 ** 30 | 0;
const FIRST_CAPACITY = 128;

/**
 * Gives each different key a number: 0, 1, 2 and so on. A key is up to four 32-bit integers, for
 * which a Map would need a string at every lookup.
 */
export class Interner {
  size = 0;
  /** Four words for each key. Replaced when it grows. */
  keys: Int32Array = scratch(4 * FIRST_CAPACITY);
  /** A hash table, at most half full, of each key's number plus 1. */
  #slots = scratch(2 * FIRST_CAPACITY);

  intern(a: number, b: number, c = 0, d = 0): number {
    if (4 * this.size === this.keys.length) this.#grow();
    const slot = this.#find(a, b, c, d);
    if (this.#slots[slot] === 0) {
      putFour(this.keys, this.size, a, b, c, d);
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot] - 1;
  }

  /** A key's number, or -1 if it was never interned. */
  numberOf(a: number, b: number, c = 0, d = 0): number {
    return this.#slots[this.#find(a, b, c, d)] - 1;
  }

  /** Frees the memory. The interner cannot be used afterwards. */
  discard(): void {
    discard(this.keys);
    discard(this.#slots);
  }

  /** The slot that holds a key, or the free one where it belongs. */
  #find(a: number, b: number, c: number, d: number): number {
    const keys = this.keys;
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = mix(mix(mix(mix(SALT, a), b), c), d) & mask;; slot = slot + 1 & mask) {
      const at = 4 * (slots[slot] - 1);
      if (at < 0) return slot;
      if (keys[at] === a && keys[at + 1] === b && keys[at + 2] === c && keys[at + 3] === d) {
        return slot;
      }
    }
  }

  #grow(): void {
    const keys = this.keys = doubled(this.keys);
    discard(this.#slots);
    this.#slots = scratch(keys.length / 2);
    for (let at = 0; at < 4 * this.size; at += 4) {
      this.#slots[this.#find(keys[at], keys[at + 1], keys[at + 2], keys[at + 3])] = at / 4 + 1;
    }
  }
}

/** The bits of a coordinate above its lowest 32, which take a second word in a key. */
export function highWord(coordinate: number): number {
  return Math.floor(coordinate / 2 ** 32) | 0;
}

export function mix(hash: number, word: number): number {
  hash = Math.imul(hash ^ word, 0x9e3779b1);
  return hash ^ hash >>> 15;
}

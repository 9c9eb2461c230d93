/** Keeps anybody from writing a pattern whose tiles all collide. No result depends on it. */
const SALT = Math.random() * 2 ** 30 | 0;

/**
 * A hash table from a tile's position to a number above 0. A Map would box a key for every lookup,
 * which on a large board leaves more garbage than the board has cells.
 */
export class TileIndex {
  size = 0;
  /** Triples of value, x and y. A value of 0 marks a free slot. */
  #slots: Int32Array;
  #bits: number;

  constructor(expected = 0) {
    this.#bits = Math.ceil(Math.log2(expected * 1.5 + 16));
    this.#slots = new Int32Array(3 << this.#bits);
  }

  /** 0 for a tile that is not there. */
  get(x: number, y: number): number {
    return this.#slots[this.#find(x, y)];
  }

  /** Adds a tile that is not there yet. */
  add(x: number, y: number, value: number): void {
    if (this.size * 1.4 > 1 << this.#bits) this.#grow();
    const slot = this.#find(x, y);
    this.#slots[slot] = value;
    this.#slots[slot + 1] = x;
    this.#slots[slot + 2] = y;
    this.size++;
  }

  forEach(found: (x: number, y: number, value: number) => void): void {
    const slots = this.#slots;
    for (let slot = 0; slot < slots.length; slot += 3) {
      if (slots[slot] !== 0) found(slots[slot + 1], slots[slot + 2], slots[slot]);
    }
  }

  /** The slot that holds a tile, or the free one where it belongs. */
  #find(x: number, y: number): number {
    const slots = this.#slots;
    let hash = Math.imul(x ^ SALT, 0x9e3779b1);
    hash = Math.imul(hash ^ hash >>> 16 ^ y, 0x85ebca6b);
    let slot = 3 * ((hash ^ hash >>> 15) & (1 << this.#bits) - 1);
    while (slots[slot] !== 0 && (slots[slot + 1] !== x || slots[slot + 2] !== y)) {
      slot = slot + 3 < slots.length ? slot + 3 : 0;
    }
    return slot;
  }

  #grow(): void {
    const larger = new TileIndex(this.size * 1.5);
    this.forEach((x, y, value) => larger.add(x, y, value));
    this.#slots = larger.#slots;
    this.#bits = larger.#bits;
  }
}

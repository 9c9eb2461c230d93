import type { Point } from "./geometry.ts";
import { checkCoordinates, checkPopulation, checkTiles, MAX_TILES } from "../limits.ts";
import { bitRange } from "./tile.ts";
import { TileIndex } from "./tile_index.ts";
import { forEachCell, pack, type Universe } from "./universe.ts";

/** Collects live cells, in any order, into a universe. It refuses before it outgrows a limit. */
export class Builder {
  /** Where the rows of each tile end. */
  #ends = new TileIndex();
  #rows = new Int32Array(4 * 32);
  #added = 0;

  /** Brings `length` cells to life, from x,y to the right. */
  add(x: number, y: number, length = 1): void {
    const last = x + length - 1;
    checkPopulation(this.#added += length);
    checkCoordinates(x, y);
    checkCoordinates(last, y);
    for (; x <= last; x = (x | 31) + 1) {
      const row = this.#startOf(x >> 5, y >> 5) + (y & 31);
      this.#rows[row] |= bitRange(x & 31, Math.min(last, x | 31) & 31);
    }
  }

  finish(): Universe {
    return pack(this.#ends, this.#rows, -32);
  }

  #startOf(tileX: number, tileY: number): number {
    const end = this.#ends.get(tileX, tileY);
    if (end) return end - 32;
    checkTiles(this.#ends.size + 1);
    const start = this.#ends.size * 32;
    this.#ends.add(tileX, tileY, start + 32);
    if (start === this.#rows.length) {
      // Untouched room costs nothing, whereas each doubling of a large array leaves garbage.
      const rows = new Int32Array(start < 2 ** 18 ? start * 2 : MAX_TILES * 32);
      rows.set(this.#rows);
      this.#rows = rows;
    }
    return start;
  }
}

export function fromCells(cells: Iterable<Point>): Universe {
  const builder = new Builder();
  for (const [x, y] of cells) builder.add(x, y);
  return builder.finish();
}

/** Reads a picture such as `..O/O.O/.OO`, with its top-left cell at 0,0. */
export function fromRows(picture: string): Universe {
  return fromCells(
    picture.split("/").flatMap((row, y) =>
      [...row.matchAll(/O/g)].map(({ index }): Point => [index, y])
    ),
  );
}

/** Moves each live cell to where `move` says, or drops it for null. */
export function mapCells(
  universe: Universe,
  move: (x: number, y: number) => Point | null,
): Universe {
  const builder = new Builder();
  forEachCell(universe, (x, y) => {
    const moved = move(x, y);
    if (moved) builder.add(moved[0], moved[1]);
  });
  return builder.finish();
}

export function translate(universe: Universe, dx: number, dy: number): Universe {
  return dx || dy ? mapCells(universe, (x, y) => [x + dx, y + dy]) : universe;
}

/** The same cells with the top-left corner of their bounds at 0,0. */
export function normalize(universe: Universe): Universe {
  return translate(universe, -universe.bounds.left, -universe.bounds.top);
}

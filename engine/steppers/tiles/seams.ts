import { contains } from "../../cells/geometry.ts";
import { checkTileBytes } from "../../limits.ts";
import { cellBehind, gridOf, type Topology } from "../../rules/topology.ts";
import { BLOCK, CHANGED, END, MASK, MASKS, NEXT, TILE_SIZE, VOID, wordOfRow } from "./layout.ts";
import type { TileMap } from "./tile_map.ts";

/** What one tile on the border sees across it. */
interface Seam {
  /**
   * Pairs of bit addresses in phase 0: a place just beyond the border, and the cell that it shows.
   */
  readonly wires: number[];
  /** The tiles of the cells that are shown. Joins go both ways, so these see this tile too. */
  readonly partners: number[];
}

/** Joins the sides of a grid, by copying cells across the border wherever a tile on it is awake. */
export class Seams {
  bytes = 0;
  readonly #map: TileMap;
  readonly #topology: Topology;
  readonly #planes: readonly number[];
  readonly #seams = new Map<number, Seam>();

  /** `planes` are the starts of the planes in which a cell looks at its neighbours. */
  constructor(map: TileMap, topology: Topology, planes: readonly number[]) {
    this.#planes = planes;
    this.#map = map;
    this.#topology = topology;
  }

  /** Carries changes across the border, and fills the cells beyond it that the next step reads. */
  fill(phase: number): void {
    const { words } = this.#map;
    const first = VOID + NEXT + phase;
    for (let tile = words[first]; tile !== END; tile = words[tile + NEXT + phase]) {
      if (words[tile + MASK] <= MASKS || !words[tile + CHANGED]) continue;
      for (const partner of this.#seamOf(tile).partners) {
        if (words[partner + NEXT + phase]) continue;
        words[partner + NEXT + phase] = words[first];
        words[first] = partner;
      }
    }
    for (let tile = words[first]; tile !== END; tile = words[tile + NEXT + phase]) {
      if (words[tile + MASK] <= MASKS) continue;
      const { wires } = this.#seamOf(tile);
      for (const plane of this.#planes) copyCells(words, wires, plane + phase * BLOCK);
    }
  }

  /** To be called after tiles were freed, since seams hold their addresses. */
  forget(): void {
    this.#seams.clear();
    this.bytes = 0;
  }

  #seamOf(tile: number): Seam {
    return this.#seams.get(tile) ?? this.#sew(tile);
  }

  /** Works out a tile's seam, by walking around the part of the tile that is on the grid. */
  #sew(tile: number): Seam {
    const grid = gridOf(this.#topology);
    const tileX = this.#map.xOf(tile);
    const tileY = this.#map.yOf(tile);
    const left = Math.max(tileX, grid.left) - 1;
    const top = Math.max(tileY, grid.top) - 1;
    const right = Math.min(tileX + TILE_SIZE, grid.right + 1);
    const bottom = Math.min(tileY + TILE_SIZE, grid.bottom + 1);
    const seam: Seam = { wires: [], partners: [] };
    let holder = tile;
    let partner = tile;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x += y === top || y === bottom ? 1 : right - left) {
        if (contains(grid, x, y)) continue;
        const [shownX, shownY] = cellBehind(this.#topology, x, y)!;
        holder = this.#tileOf(x, y, holder);
        partner = this.#tileOf(shownX, shownY, partner);
        seam.wires.push(bitOf(holder, x, y), bitOf(partner, shownX, shownY));
        if (!seam.partners.includes(partner)) seam.partners.push(partner);
      }
    }
    this.#seams.set(tile, seam);
    checkTileBytes(this.bytes += 200 + 8 * seam.wires.length);
    return seam;
  }

  #tileOf(x: number, y: number, likely: number): number {
    const map = this.#map;
    const left = x - (x & TILE_SIZE - 1);
    const top = y - (y & TILE_SIZE - 1);
    return map.xOf(likely) === left && map.yOf(likely) === top ? likely : map.at(left, top);
  }
}

function bitOf(tile: number, x: number, y: number): number {
  return 32 * (tile + wordOfRow(y & TILE_SIZE - 1)) + (x & TILE_SIZE - 1);
}

/** A shift looks at only the lowest five bits of its count, which here are the cell's column. */
function copyCells(words: Int32Array, wires: number[], block: number): void {
  for (let i = 0; i < wires.length; i += 2) {
    const to = wires[i];
    const from = wires[i + 1];
    const at = block + (to >> 5);
    words[at] ^= ((words[block + (from >> 5)] >> from ^ words[at] >> to) & 1) << to;
  }
}

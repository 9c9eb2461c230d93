/** Carries cells between a universe's tree and the rows of tiles. */
import { bitRange, lowestBit } from "../cells/bits.ts";
import type { Forest } from "../cells/forest.ts";
import { EVERYWHERE } from "../cells/geometry.ts";
import { Mosaic } from "../cells/mosaic.ts";
import {
  childOf,
  forEachNode,
  LEAF_SIZE,
  occupiedQuadrants,
  rowOf,
  type Tree,
} from "../cells/tree.ts";
import { type Universe, universeOf } from "../cells/universe.ts";
import { checkTiles } from "../limits.ts";
import type { Topology } from "../rules/topology.ts";
import { ROWS, TileMap } from "./tile_map.ts";

const TILE_SIZE = 32;

/** The occupied tiles, with the cells in their first set of rows. */
export function loadTiles(
  { tree }: Universe,
  topology: Topology,
): { tiles: TileMap; occupied: number[] } {
  let count = 0;
  forEachNode(tree, TILE_SIZE, EVERYWHERE, () => checkTiles(++count));
  const tiles = new TileMap(topology, count), occupied: number[] = [];
  forEachNode(tree, TILE_SIZE, EVERYWHERE, (node, x, y) => {
    const tile = tiles.add(x / TILE_SIZE | 0, y / TILE_SIZE | 0);
    draw(tree, node, TILE_SIZE, tiles.memory, tile + ROWS, 0);
    occupied.push(tile);
  });
  return { tiles, occupied };
}

function draw(
  tree: Tree,
  node: number,
  size: number,
  rows: Int32Array,
  y: number,
  x: number,
): void {
  if (node < 0) {
    for (let i = 0; i < 8; i++) rows[y + i] |= rowOf(tree, node, i) << x;
    return;
  }
  for (let rest = occupiedQuadrants(tree, node); rest; rest &= rest - 1) {
    const i = lowestBit(rest), half = size >> 1;
    draw(tree, childOf(tree, node, i), half, rows, y + (i >> 1) * half, x + (i & 1) * half);
  }
}

/** The cells in one of the tiles' two sets of rows. */
export function saveTiles({ index, memory }: TileMap, phase: number): Universe {
  const mosaic = new Mosaic(TILE_SIZE, index.size), { forest } = mosaic;
  index.forEach((tileX, tileY, tile) => {
    const node = nodeAt(forest, memory, tile + ROWS + TILE_SIZE * phase, 0, TILE_SIZE);
    mosaic.lay(node, tileX * TILE_SIZE, tileY * TILE_SIZE);
  });
  return universeOf(mosaic.finish());
}

function nodeAt(forest: Forest, rows: Int32Array, y: number, x: number, size: number): number {
  if (size === LEAF_SIZE) return forest.leaf(fourRows(rows, y, x), fourRows(rows, y + 4, x));
  let columns = 0;
  for (let i = 0; i < size; i++) columns |= rows[y + i];
  if ((columns & bitRange(x, x + size - 1)) === 0) return 0;
  const half = size >> 1;
  return forest.branch(
    nodeAt(forest, rows, y, x, half),
    nodeAt(forest, rows, y, x + half, half),
    nodeAt(forest, rows, y + half, x, half),
    nodeAt(forest, rows, y + half, x + half, half),
  );
}

function fourRows(rows: Int32Array, y: number, x: number): number {
  return rows[y] >> x & 255 | (rows[y + 1] >> x & 255) << 8 | (rows[y + 2] >> x & 255) << 16 |
    rows[y + 3] >> x << 24;
}

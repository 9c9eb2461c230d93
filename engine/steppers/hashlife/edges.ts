/** Gives edges to HashLife's endless plane. Every root here is centred on 0,0. */
import { AROUND, type Box, contains, encloses, grown, type Point } from "../../cells/geometry.ts";
import { cellBehind, gridOf, type Topology } from "../../rules/topology.ts";
import type { Nodes } from "./nodes.ts";

type Cell = readonly [x: number, y: number, state: number];

const MAX_REMEMBERED = 20_000;

export class Edges {
  readonly #nodes: Nodes;
  readonly #topology: Topology;
  readonly #grid: Box;
  readonly #images = new Map<string, Point[]>();

  constructor(nodes: Nodes, topology: Topology) {
    this.#nodes = nodes;
    this.#topology = topology;
    this.#grid = gridOf(topology);
  }

  /** The places just beyond the grid that show a cell across a seam, with that cell's state. */
  imagesIn(root: number, level: number): Cell[] {
    if (this.#topology.kind === "P") return [];
    const inner = grown(this.#grid, -1);
    const cells: Cell[] = [];
    const search = (node: number, level: number, x: number, y: number, size: number): void => {
      if (node === 0 || holds(inner, x, y, size)) return;
      if (level === 0) {
        for (const [imageX, imageY] of this.#imagesOf(x, y)) cells.push([imageX, imageY, node]);
        return;
      }
      const half = size / 2;
      for (let i = 0; i < 4; i++) {
        const child = this.#nodes.child(node, i, level);
        search(child, level - 1, x + (i & 1) * half, y + (i >> 1) * half, half);
      }
    };
    search(root, level, -(2 ** (level - 1)), -(2 ** (level - 1)), 2 ** level);
    return cells;
  }

  /** Writes cells into a root, which has to be wide enough for them. */
  withCells(root: number, level: number, cells: Cell[]): number {
    const put = (node: number, level: number, x: number, y: number, cells: Cell[]): number => {
      if (cells.length === 0) return node;
      if (level === 0) return cells[0][2];
      const half = 2 ** (level - 1);
      const parts: Cell[][] = [[], [], [], []];
      for (const cell of cells) {
        parts[(cell[0] < x + half ? 0 : 1) + (cell[1] < y + half ? 0 : 2)].push(cell);
      }
      return this.#nodes.joinOf(level, (i) => {
        const child = this.#nodes.child(node, i, level);
        return put(child, level - 1, x + (i & 1) * half, y + (i >> 1) * half, parts[i]);
      });
    };
    return put(root, level, -(2 ** (level - 1)), -(2 ** (level - 1)), cells);
  }

  /** Without the cells that are beyond the grid. */
  cropped(root: number, level: number): number {
    const grid = this.#grid;
    const crop = (node: number, level: number, x: number, y: number, size: number): number => {
      if (node === 0 || holds(grid, x, y, size)) return node;
      if (x > grid.right || y > grid.bottom || x + size <= grid.left || y + size <= grid.top) {
        return 0;
      }
      const half = size / 2;
      return this.#nodes.joinOf(level, (i) => {
        const child = this.#nodes.child(node, i, level);
        return crop(child, level - 1, x + (i & 1) * half, y + (i >> 1) * half, half);
      });
    };
    return crop(root, level, -(2 ** (level - 1)), -(2 ** (level - 1)), 2 ** level);
  }

  /**
   * The places beyond the edge that show this cell. They lie beside the cells that it sees there.
   */
  #imagesOf(x: number, y: number): Point[] {
    const known = this.#images.get(`${x},${y}`);
    if (known) return known;
    const behind = (place: Point) => cellBehind(this.#topology, ...place) ?? place;
    const beyond = ([x, y]: Point) =>
      AROUND.map(([dx, dy]): Point => [x + dx, y + dy]).filter((place) =>
        !contains(this.#grid, ...place)
      );
    const places = beyond([x, y]).map(behind).flatMap(beyond)
      .filter((place) => behind(place)[0] === x && behind(place)[1] === y);
    const images = [...new Map(places.map((place) => [`${place}`, place])).values()];
    if (this.#images.size === MAX_REMEMBERED) this.#images.clear();
    this.#images.set(`${x},${y}`, images);
    return images;
  }
}

function holds(box: Box, left: number, top: number, size: number): boolean {
  return encloses(box, { left, top, right: left + size - 1, bottom: top + size - 1 });
}

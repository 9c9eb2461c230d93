import { assertEquals } from "@std/assert";
import fc from "fast-check";
import { fromCells } from "../../engine/cells/builder.ts";
import { boxAt, contains } from "../../engine/cells/geometry.ts";
import { rasterize } from "../../engine/cells/raster.ts";
import { between, distinct, property, someCells } from "./properties.js";

const scales = fc.oneof(between(0, 4), between(0, 40)).map((level) => 2 ** level);

property(
  "a raster marks the squares that hold a cell, and counts the cells",
  [someCells, fc.nat(), scales, between(1, 40), between(1, 40)],
  (cells, pick, scale, columns, rows) => {
    const [x, y] = cells[pick % cells.length] ?? [0, 0];
    const start = (at, squares) => at - pick % scale - pick % squares * scale;
    const box = boxAt([start(x, columns), start(y, rows)], columns * scale, rows * scale);
    const seen = distinct(cells).filter((cell) => contains(box, ...cell));
    const squares = new Int32Array(Math.ceil(columns * rows / 32));
    for (const [x, y] of seen) {
      const at = Math.floor((y - box.top) / scale) * columns + Math.floor((x - box.left) / scale);
      squares[at >> 5] |= 1 << at;
    }
    const raster = rasterize(fromCells(cells), { box, columns, rows, scale });
    assertEquals(raster, { squares, cellsInView: seen.length });
  },
  400,
);

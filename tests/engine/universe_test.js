import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { Builder, fromCells, fromRows } from "../../engine/cells/builder.ts";
import { difference } from "../../engine/cells/combine.ts";
import { runsOf } from "../../engine/cells/runs.ts";
import { translate } from "../../engine/cells/transform.ts";
import { EMPTY, equals, exactPopulation } from "../../engine/cells/universe.ts";
import { fingerprint, stateAt } from "../../engine/cells/universe.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { seeded } from "../support/cells.js";
import { assertHolds, between, coordinate, distinct, moved } from "./properties.js";
import { property, someCells } from "./properties.js";

property("a universe holds its cells, also as a copy for a worker", [someCells], (cells) => {
  const universe = structuredClone(fromCells(cells));
  assertHolds(universe, cells);
  assertEquals(exactPopulation(universe), BigInt(distinct(cells).length));
});

property(
  "a builder takes runs in any order, overlapping or not",
  [fc.array(fc.tuple(coordinate, between(-9, 9), between(1, 100)))],
  (runs) => {
    const builder = new Builder();
    for (const run of runs) builder.add(...run);
    const cellsIn = ([x, y, length]) => Array.from({ length }, (_, i) => [x + i, y]);
    assertHolds(builder.finish(), runs.flatMap(cellsIn));
  },
);

property("runs are as long as they can be", [someCells], (cells) => {
  const live = new Set(cells.map(String));
  for (const [x, y, length] of runsOf(fromCells(cells))) {
    assert(length > 0 && !live.has(`${[x - 1, y]}`) && !live.has(`${[x + length, y]}`));
  }
});

property("each cell is alive or not", [someCells, coordinate, coordinate], (cells, ...anywhere) => {
  const universe = fromCells(cells);
  const live = new Set(cells.map(String));
  for (const cell of [anywhere, ...cells, ...moved(cells, 1, -1)]) {
    assertEquals(stateAt(universe, ...cell) === 1, live.has(`${cell}`));
  }
});

property("moving one cell changes equality and the fingerprint", [someCells], (some) => {
  const cells = distinct(some);
  fc.pre(cells.length > 1);
  const [a, b] = [cells, cells.with(0, [cells[0][0] - 1, cells[0][1]])].map(fromCells);
  assert(!equals(a, b) && fingerprint(a) !== fingerprint(b));
});

property(
  "the fingerprint is the same wherever the cells lie",
  [someCells, coordinate, coordinate],
  (cells, dx, dy) =>
    assertEquals(fingerprint(fromCells(moved(cells, dx, dy))), fingerprint(fromCells(cells))),
);

Deno.test("equal cells are equal, whether or not an edit left nodes unshared", () => {
  const twice = fromCells([[0, 0], [8, 0]]);
  const edited = difference(fromCells([[0, 0], [8, 0], [9, 0]]), fromCells([[9, 0]]));
  assert(equals(edited, twice) && edited.bytes > twice.bytes);
  assert(equals(difference(twice, edited), EMPTY));
});

Deno.test("each limit is refused by name", () => {
  assertThrows(() => new Builder().add(0, 0, 8_000_001), TooLarge, "500,000 squares");
  assertThrows(() => new Builder().add(0, 0, 3_000_000, 255), TooLarge, "many states");
  assertThrows(() => new Builder().add(0, -2e15 - 1), TooLarge, "2,000,000,000,000,000 either way");
  assertThrows(() => translate(fromRows("OO"), 2e15, 0), TooLarge, "2,000,000,000,000,000");
  assertThrows(() => translate(fromRows("OO"), Infinity, 0), TooLarge, "2,000,000,000,000,000");
  const builder = new Builder();
  const random = seeded(1);
  const scatter = () => {
    for (let i = 0; i < 600_000; i++) builder.add(random.int(0, 1e8), i * 16);
    builder.finish();
  };
  assertThrows(scatter, TooLarge, "500,000 squares");
});

/** Random cells for fast-check, and the comparison of a universe with plain cells. */
import { assert, assertEquals } from "@std/assert";
import fc from "fast-check";
import { fromCells } from "../../engine/cells/builder.ts";
import { fromBytes, toBytes } from "../../engine/cells/encoding.ts";
import { equals } from "../../engine/cells/universe.ts";
import { MAX_COORDINATE } from "../../engine/limits.ts";
import { cellsOf, inReadingOrder, randomCells, seeded } from "../support/cells.js";

/** Leaves room for a move, and for the far side to be brought to 0. */
const FAR = Math.floor(MAX_COORDINATE / 2) - 1000;

export const between = (min, max) => fc.integer({ min, max });

/** Near the axes, where the root's children meet; near other borders of nodes; and anywhere. */
export const coordinate = fc.oneof(
  { weight: 3, arbitrary: between(-70, 70) },
  fc.tuple(between(3, Math.floor(Math.log2(FAR))), fc.constantFrom(-1, 1), between(-20, 4))
    .map(([level, sign, offset]) => sign * 2 ** level + offset),
  between(-FAR, FAR),
);

const soups = fc.tuple(fc.nat(), between(1, 30), between(1, 30), fc.constantFrom(0.03, 0.4, 1))
  .map(([seed, ...shape]) => randomCells(seeded(seed), [0, 0], ...shape));

/** Copies of a soup, some a multiple of 32 apart, so that they share nodes. */
const copies = fc.tuple(soups, coordinate, coordinate, fc.subarray([[0, 0], [32, 0], [0, 64]]))
  .map(([cells, left, top, places]) =>
    places.flatMap(([dx, dy]) => moved(cells, left + dx, top + dy))
  );

/** Cells in no order, some of them twice. */
export const someCells = fc.array(copies, { maxLength: 3 }).map((groups) => groups.flat());

export const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);

export const distinct = (cells) =>
  inReadingOrder([...new Map(cells.map((cell) => [`${cell}`, cell])).values()]);

export function boundsOf(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.length ? cells.map((cell) => cell[axis]) : [0]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The universe has just these cells, knows it, and is in a form that can be stored. */
export function assertHolds(universe, cells) {
  const expected = distinct(cells);
  assertEquals(cellsOf(universe).join(" "), expected.join(" "));
  assertEquals([universe.population, universe.bounds], [expected.length, boundsOf(expected)]);
  assert(equals(universe, fromCells(expected)));
  assert(equals(fromBytes(toBytes(universe)), universe));
}

/** A seeded test that `check` passes for any values of the arbitraries. */
export function property(name, arbitraries, check, numRuns = 100) {
  Deno.test(name, () => fc.assert(fc.property(...arbitraries, check), { seed: 1, numRuns }));
}

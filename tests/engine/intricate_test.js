/** Cells whose few nodes would become millions if they were moved or laid over each other. */
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { fromCells } from "../../engine/cells/builder.ts";
import { union } from "../../engine/cells/combine.ts";
import { withStateDigits } from "../../engine/cells/states.ts";
import { mirror, rotate, translate } from "../../engine/cells/transform.ts";
import { equals, exactPopulation } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { fieldOfBlocks, seeded, tangleText } from "../support/cells.js";

const tangle = (seed) => readPattern(tangleText(400, 24, "B3/S23", seed));
const TANGLE = tangle(1);

Deno.test("a file that cannot bear the move by a row opens and is saved without it", () => {
  assertEquals([TANGLE.universe.bounds.top, TANGLE.universe.bytes < 200_000], [-(2 ** 23), true]);
  assertMatch(TANGLE.notes.join(), /one row higher/);
  const prepared = prepare(TANGLE, "macrocell");
  assertMatch(prepared.warning, /one row lower/);
  const again = readPattern([...WRITERS.macrocell.write(prepared)].join(""));
  assert(equals(again.universe, TANGLE.universe));
});

Deno.test("it is refused on a grid, where a row makes a difference", () => {
  const text = tangleText(400, 24, "B3/S23:T20000000,20000000");
  assertThrows(() => readPattern(text), TooLarge, "too intricate");
});

Deno.test("what would undo its sharing is refused, and what keeps it is done", () => {
  const { universe } = TANGLE;
  const other = tangle(2).universe;
  for (
    const work of [(u) => translate(u, 1, 0), (u) => translate(u, 3, 5), (u) => union(u, other)]
  ) {
    assertThrows(() => work(universe), TooLarge, "too intricate");
  }
  for (
    const moved of [translate(universe, 2 ** 22, -(2 ** 23)), rotate(universe), mirror(universe)]
  ) {
    assertEquals(exactPopulation(moved), exactPopulation(universe));
  }
});

Deno.test("scattered cells move, whether or not they share their nodes", () => {
  const random = seeded(1);
  const places = [
    () => [random.int(0, 1e6), random.int(0, 1e6)],
    () => [random.int(0, 700) * 2 ** 20, random.int(0, 700) * 2 ** 20],
    (_, i) => [i % 400 * 1001, Math.floor(i / 400) * 1000],
  ];
  for (const place of places) {
    const universe = fromCells(Array.from({ length: 150_000 }, place));
    assertEquals(translate(universe, 12_345, -777).population, universe.population);
  }
});

Deno.test("states whose digits have nothing in common are refused before the first piece", () => {
  const full = readPattern(fieldOfBlocks(25).replace("$$..**$..**$", "********$".repeat(8)));
  const universe = withStateDigits(full.universe, [TANGLE.universe, tangle(2).universe]);
  const world = { ...full, universe, rule: parseRule("/2/5") };
  assertThrows(() => prepare(world, "macrocell"), TooLarge, "too intricate");
});

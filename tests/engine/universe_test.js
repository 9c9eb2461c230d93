import { assertEquals, assertThrows } from "@std/assert";
import { TooLarge } from "../../engine/refusal.ts";
import { Builder, fromCells } from "../../engine/cells/builder.ts";
import { difference, EMPTY, isAlive, union } from "../../engine/cells/universe.ts";
import { cellsOf, inReadingOrder, randomCells, seeded } from "../support/cells.js";

Deno.test("union and difference agree with sets, and equal cells pack equally", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    const some = () => randomCells(random, [random.int(-70, 9), random.int(-70, 9)], 50, 50, 0.05);
    const a = some(), b = some(), inB = new Set(b.map(String));
    const onlyA = a.filter((cell) => !inB.has(`${cell}`));
    assertEquals(cellsOf(union(fromCells(a), fromCells(b))), inReadingOrder([...onlyA, ...b]));
    assertEquals(difference(fromCells(a), fromCells(b)), fromCells(onlyA));
    assertEquals(difference(fromCells(a), fromCells(a)), EMPTY);
  }
});

Deno.test("a universe knows its population, its bounds and each cell", () => {
  const universe = fromCells([[-33, 5], [31, -1], [32, 64]]);
  assertEquals(universe.population, 3);
  assertEquals(universe.bounds, { left: -33, top: -1, right: 32, bottom: 64 });
  assertEquals([isAlive(universe, 31, -1), isAlive(universe, 31, 0)], [true, false]);
});

Deno.test("each limit is refused by name", () => {
  assertThrows(() => new Builder().add(0, 0, 1_500_001), TooLarge, "1,500,000 live cells");
  assertThrows(() => new Builder().add(0, -200_000_001), TooLarge, "200,000,000 either way");
  const scattered = Array.from({ length: 100_001 }, (_, i) => [i * 32, 0]);
  assertThrows(() => fromCells(scattered), TooLarge, "100,000 squares");
});

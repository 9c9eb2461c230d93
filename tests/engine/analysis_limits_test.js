/** What keeps the memory of an analysis small, whatever the board. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import { MAX_GROUP } from "../../engine/analysis/cell_list.ts";
import { MAX_KINDS, takeCensus } from "../../engine/analysis/census.ts";
import { countsOver } from "../../engine/analysis/counts.ts";
import { identify } from "../../engine/analysis/identify.ts";
import { settle } from "../../engine/analysis/settle.ts";
import { MAX_ANALYSED_BYTES } from "../../engine/limits.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { drawn, randomCells, seeded } from "../support/cells.js";
import { GLIDER, worldOf } from "../support/worlds.js";

const times = (length, make) => Array.from({ length }, (_, i) => make(i)).flat();

Deno.test("a stream of 58,000 gliders, millions of cells long, is counted", () => {
  const { kinds, unexaminedCells } = takeCensus(
    worldOf(times(58_000, (i) => drawn(GLIDER, 255 * i, 255 * i))),
  );
  assertEquals([kinds.map(({ name, count }) => [name, count]), unexaminedCells], [
    [["Glider", 58_000]],
    0,
  ]);
});

Deno.test("a group too large to list is unexamined if it stays put, else unsettled", () => {
  const stripes = times(150, (y) => drawn("O".repeat(300), -150, 2 * y - 150));
  const soup = randomCells(seeded(1), [0, 0], 250, 250, 0.5);
  assert(Math.min(stripes.length, soup.length) > MAX_GROUP);
  assertEquals(takeCensus(worldOf(stripes, "Life:T300,300")).unexaminedCells, stripes.length);
  assertEquals(takeCensus(worldOf(soup)).unsettledCells, soup.length);
});

Deno.test("a census of endless kinds leaves the rest unexamined", () => {
  const random = seeded(1);
  const cells = times(2000, (i) => randomCells(random, [10 * i, 0], 5, 5, 0.7));
  const { kinds, unsettledCells, unexaminedCells } = takeCensus(worldOf(cells, "B/S012345678"));
  const counted = kinds.reduce((sum, { count, picture }) => sum + count * picture.population, 0);
  assert(kinds.length >= MAX_KINDS && kinds.length < MAX_KINDS + 10);
  assertEquals([counted + unexaminedCells, unsettledCells], [cells.length, 0]);
});

Deno.test("a board of too many nodes is not analysed", () => {
  const random = seeded(1);
  const world = worldOf(times(30_000, () => [[random.int(0, 1e9), random.int(0, 1e9)]]));
  assert(world.universe.bytes > MAX_ANALYSED_BYTES);
  assertThrows(() => takeCensus(world), TooLarge, "Select a part");
  assertThrows(() => identify(world), TooLarge, "Select a part");
  assertEquals(settle(world, null, () => true).ending, { kind: "too large" });
  assertEquals(countsOver(world, { ...world, generation: 9 }, Infinity), [[0, 30_000]]);
});

Deno.test("explosions are followed only until they outgrow the limits", () => {
  const spark = (i) => drawn("OO/...O/.O", i % 40 * 1000, Math.floor(i / 40) * 1000);
  const world = worldOf(times(1600, spark), "Seeds");
  const { kind, generations } = identify(world);
  assertEquals([kind, generations < 256], ["unknown", true]);
  const { ending, search } = settle(world, null, () => false);
  assertEquals([ending, search.reached < 256], [{ kind: "grows", growth: null }, true]);
});

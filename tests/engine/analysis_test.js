import { assertEquals } from "@std/assert";
import { describeCycle, findCycle } from "../../engine/analysis/cycle.ts";
import { NO_TREND, observe, suspectedPeriods } from "../../engine/analysis/trend.ts";
import { fromRows } from "../../engine/cells/builder.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";

const worldOf = (rows) => ({ ...EMPTY_WORLD, universe: fromRows(rows) });
const trendOf = (world, generations) =>
  generations.map((generation) => advance(world, generation)).reduce(observe, NO_TREND);

Deno.test("a glider that is seen again is suspected, and then proved, to be a spaceship", () => {
  const glider = worldOf("..O/O.O/.OO");
  assertEquals(suspectedPeriods(trendOf(glider, [0, 1, 2, 3])), []);
  const periods = suspectedPeriods(trendOf(glider, [0, 1, 100]));
  assertEquals(periods, [1, 2, 4, 5, 10, 20, 25, 50, 100]);
  const cycle = findCycle(glider, periods);
  assertEquals(describeCycle(cycle), "Spaceship of period 4, heading south-east");
});

Deno.test("a trend keeps the latest 200 frames, and forgets what lay ahead", () => {
  const generationsOf = (seen) => trendOf(worldOf("OOO"), seen).generations;
  const many = Array.from({ length: 250 }, (_, i) => i);
  assertEquals(generationsOf(many), many.slice(50));
  assertEquals(generationsOf([0, 1, 2, 3, 2]), [0, 1, 2]);
});

Deno.test("a cycle takes account of parity, of dying cells and of twisted seams", () => {
  const periods = Array.from({ length: 12 }, (_, i) => i + 1);
  const cycleOf = (rule, runs) =>
    findCycle(readPattern(`x = 0, y = 0, rule = ${rule}\n${runs}`), periods);
  // Inverted on odd generations, a lone cell looks the same in all of them.
  assertEquals(cycleOf("B01234/SV", "o!"), { period: 2, dx: 0, dy: 0 });
  assertEquals(cycleOf("/2/3", "2A$2B!"), { period: 1, dx: 0, dy: -1 });
  assertEquals(cycleOf("/2/9", "B!"), null);
  assertEquals(cycleOf("Life:T30+5,30", "10$10b3o$10bo$11bo!").period, 4);
  assertEquals(cycleOf("Life:K30*,30", "10$10b3o$10bo$11bo!"), null);
});

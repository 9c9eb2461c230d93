import { assertEquals } from "@std/assert";
import { describeCycle, findCycle } from "../../engine/analysis/cycle.ts";
import { NO_TREND, observe, suspectedPeriods } from "../../engine/analysis/trend.ts";
import { fromRows } from "../../engine/cells/builder.ts";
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
  const generationsOf = (seen) => trendOf(worldOf("OOO"), seen).samples.map((s) => s.generation);
  const many = Array.from({ length: 250 }, (_, i) => i);
  assertEquals(generationsOf(many), many.slice(50));
  assertEquals(generationsOf([0, 1, 2, 3, 2]), [0, 1, 2]);
});

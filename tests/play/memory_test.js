import { assert, assertEquals } from "@std/assert";
import { stub } from "@std/testing/mock";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { Heap } from "../../engine/steppers/hashlife/heap.ts";
import { ASSURED_BYTES, measureSpareMemoryWith } from "../../engine/steppers/spare_memory.ts";
import { MIB } from "../../play/memory.ts";
import { runSlice, shedRuns } from "../../play/workers/runs.ts";
import { soupText } from "../support/cells.js";

function spareMemory(bytes) {
  measureSpareMemoryWith(() => bytes);
  return { [Symbol.dispose]: () => measureSpareMemoryWith(() => Infinity) };
}

const soup = (side, rule = "Life") => ({
  ...readPattern(soupText(side, side)),
  rule: parseRule(rule),
});
/** One of Super's labels keeps it off tiles. */
const hashLifeSoup = (side) =>
  readPattern(soupText(side, side).replace("\n", ", rule = LifeSuper\n").replace("!", "$M!"));

Deno.test("HashLife takes only the memory that is spare, and gives the same cells", () => {
  const world = soup(1024);
  const { universe } = advance(world, 2000);
  const sizes = [Infinity, 85 * MIB, 40 * MIB].map((bytes) => {
    using _ = spareMemory(bytes);
    const heap = new Heap(130 * MIB);
    using stepper = new HashLife(world, heap);
    assertEquals(stepper.run(2000, () => false), 2000);
    assert(equals(stepper.universe(), universe));
    return Math.round(heap.bytes / MIB);
  });
  assertEquals(sizes, [118, 59, 30]);
});

Deno.test("HashLife grows without spare memory if its cells need the room", () => {
  using _ = spareMemory(-1);
  const heap = new Heap(130 * MIB);
  heap.join(() => []);
  assert(heap.makeRoom(2_000_000));
  assert(heap.bytes > ASSURED_BYTES);
});

Deno.test("so does it with many states, and otherwise it stays small", () => {
  using _ = spareMemory(-1);
  for (const [side, generations, isLarge] of [[200, 300, false], [2048, 2, true]]) {
    const world = soup(side, "345/2/4");
    const heap = new Heap(130 * MIB);
    using stepper = new HashLife(world, heap);
    assertEquals(stepper.run(generations), generations);
    assert(equals(stepper.universe(), advance(world, generations).universe));
    assertEquals(heap.bytes > ASSURED_BYTES, isLarge);
  }
});

Deno.test("a worker that is short of memory hands over a large run's cells, and drops it", () => {
  let time = 0;
  using _ = stub(performance, "now", () => time += 0.01);
  const world = hashLifeSoup(700);
  let progress = runSlice("large", world, 1e6, Infinity);
  while (progress.generation < 2) progress = runSlice("large", null, 1e6, Infinity);
  assertEquals([progress.universe, shedRuns()], [undefined, false]);
  using _short = spareMemory(-1);
  assert(runSlice("large", null, 1e6, Infinity).universe);
  assertEquals([shedRuns(), runSlice("large", null, 1e6, Infinity)], [true, null]);
});

Deno.test("it keeps a small run, and one that has yet to gain a generation", () => {
  let time = 0;
  using _ = stub(performance, "now", () => time += 0.02);
  using _short = spareMemory(-1);
  assertEquals(runSlice("slow", hashLifeSoup(2048), 9, Infinity).generation, 0);
  assertEquals(shedRuns(), false);
  runSlice("small", soup(20), 1, Infinity);
  assertEquals([shedRuns(), runSlice("small", null, 2, Infinity).generation], [true, 2]);
});

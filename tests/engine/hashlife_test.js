import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { fromCells } from "../../engine/cells/builder.ts";
import { equals } from "../../engine/cells/universe.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { Heap } from "../../engine/steppers/hashlife/heap.ts";
import { FREE } from "../../engine/steppers/hashlife/layout.ts";
import { StepSize } from "../../engine/steppers/hashlife/step_size.ts";
import { drawn, naiveStep, randomCells, seeded } from "../support/cells.js";
import { assertHolds, between, distinct, moved, property, someCells } from "./properties.js";

const LIFE = { birth: [3], survival: [2, 3] };
const GLIDER = drawn(".O/..O/OOO");
const GOSPER_GUN = drawn(
  "........................O/......................O.O/............OO......OO............OO/" +
    "...........O...O....OO............OO/OO........O.....O...OO/OO........O...O.OO....O.O/" +
    "..........O.....O.......O/...........O...O/............OO",
);

const never = () => false;
const always = () => true;
const soup = (side, seed = 1) => randomCells(seeded(seed), [-side / 2, -side / 2], side, side);
const rules = fc.record({
  birth: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]),
  survival: fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]),
});

/** Holds 6,144 records, counts its collections, and checks that no root is a free record. */
class TinyHeap extends Heap {
  collections = 0;

  join(tenant) {
    this.latestTenant = tenant;
    super.join(tenant);
  }

  constructor(budget = 2 ** 18) {
    super(budget);
  }

  leave(tenant) {
    if (tenant === this.latestTenant) this.latestTenant = null;
    super.leave(tenant);
  }

  collect() {
    this.collections++;
    const isFree = (root) => root > 0 && (this.records.statuses[root] ?? FREE) === FREE;
    if (this.latestTenant) assertEquals(this.latestTenant().filter(isFree), []);
    super.collect();
  }
}

function start(cells, { birth, survival } = LIFE, heap = undefined) {
  const rule = parseRule(`B${birth.join("")}/S${survival.join("")}`);
  return new HashLife({ ...EMPTY_WORLD, universe: fromCells(cells), rule }, heap);
}

function naiveRun(cells, generations, rule = LIFE) {
  for (let i = 0; i < generations; i++) cells = naiveStep(cells, rule);
  return cells;
}

/** With room to spare and no interruptions, which the first test holds to the naive Life. */
function plainRun(cells, generations, rule = LIFE) {
  using stepper = start(cells, rule);
  assertEquals(stepper.run(generations, never), generations);
  return stepper.universe();
}

/** Gives the steppers the shortest possible turns, and says how many rounds that took. */
function takeTurns(steppers, generations) {
  let left = steppers.map(() => generations);
  let rounds = 0;
  for (; left.some(Boolean); rounds++) {
    left = left.map((rest, i) => rest - steppers[i].run(rest, always));
  }
  return rounds;
}

property(
  "HashLife agrees with the naive Life under any rule, anywhere, after any counts",
  [someCells, rules, fc.array(between(0, 11), { maxLength: 3 })],
  (cells, rule, counts) => {
    cells = distinct(cells);
    using stepper = start(cells, rule);
    for (const count of counts) {
      assertEquals(stepper.run(count, never), count);
      assertHolds(stepper.universe(), cells = naiveRun(cells, count, rule));
    }
  },
  40,
);

Deno.test("long steps agree with the naive Life", () => {
  assertHolds(plainRun(soup(24), 333), naiveRun(soup(24), 333));
});

Deno.test("cells that spread at the speed of light are not cut off at the root's edge", () => {
  const rule = { birth: [1], survival: [] };
  const corners = [[-32, -32], [31, 31]];
  assertHolds(plainRun(corners, 64, rule), naiveRun(corners, 64, rule));
});

Deno.test("an empty board takes any number of generations at once", () => {
  assertEquals(plainRun([], 1e15).population, 0);
  assertEquals(plainRun([[0, 0]], 1e15).population, 0);
});

property("a glider arrives after any number of generations", [between(0, 2.5e14)], (distance) => {
  assertHolds(plainRun(GLIDER, 4 * distance), moved(GLIDER, distance, distance));
}, 10);

Deno.test("the Gosper gun has made a glider for every 30 of 10^15 generations", () => {
  const early = naiveRun(GOSPER_GUN, 100).length;
  assertEquals(plainRun(GOSPER_GUN, 1e15).population, early + 5 * (1e15 - 100) / 30);
});

Deno.test("a far jump takes its odd generations early, and ends on its longest steps", () => {
  const stepSize = new StepSize(3);
  const steps = [];
  for (let left = 1e9 + 7; left > 0; left -= 2 ** steps.at(-1)) {
    steps.push(stepSize.next(left));
    stepSize.took(steps.at(-1), 0);
  }
  assert(steps.length < 60);
  assert(steps.slice(-10).every((step) => step >= 20), `${steps}`);
});

Deno.test("a step that was stopped is tried again although the goal has moved on", () => {
  const stepSize = new StepSize(3);
  for (let i = 0; i < 10; i++) stepSize.took(stepSize.next(2 ** 20), 0);
  assertEquals([4096, 4099, 3].map((left) => stepSize.next(left)), [12, 12, 0]);
});

Deno.test("a rule that alternates takes long steps towards an odd generation too", () => {
  const world = { ...EMPTY_WORLD, universe: fromCells(GLIDER), rule: parseRule("B0/S") };
  using stepper = new HashLife(world);
  let askings = 0;
  assertEquals(stepper.run(1e6 + 1, () => ++askings > 1000), 1e6 + 1);
  assert(equals(stepper.universe(), advance(world, 1e6 + 1).universe));
});

property(
  "boards under different rules that take turns in a small heap do not disturb each other",
  [fc.array(fc.tuple(fc.nat(), rules), { minLength: 2, maxLength: 4 }), between(1, 45)],
  (boards, generations) => {
    const heap = new TinyHeap();
    const cells = boards.map(([seed]) => soup(32, seed % 2));
    const steppers = boards.map(([, rule], i) => start(cells[i], rule, heap));
    takeTurns(steppers, generations);
    heap.collect();
    takeTurns(steppers, generations);
    boards.forEach(([, rule], i) =>
      assert(equals(steppers[i].universe(), plainRun(cells[i], 2 * generations, rule)))
    );
  },
  20,
);

Deno.test("interrupted steps survive the collections that other boards cause", () => {
  // The larger heap has room for batches of several branches.
  for (const heap of [new TinyHeap(), new TinyHeap(2 ** 19)]) {
    const soups = [1, 2, 3].map((seed) => soup(64, seed));
    const steppers = soups.map((cells) => start(cells, LIFE, heap));
    takeTurns(steppers, 2000);
    assert(heap.collections > 2, `${heap.collections} collections`);
    soups.forEach((cells, i) => assert(equals(steppers[i].universe(), plainRun(cells, 2000))));
  }
});

Deno.test("a step that is stopped halfway leaves the cells as they were", () => {
  using stepper = start(soup(600));
  assertEquals(stepper.run(8, always), 0);
  assert(equals(stepper.universe(), fromCells(soup(600))));
  assertEquals(stepper.run(3, never), 3);
  assert(equals(stepper.universe(), plainRun(soup(600), 3)));
});

Deno.test("a board that outgrows the heap keeps its last generation, and others carry on", () => {
  const heap = new TinyHeap();
  const seeds = { birth: [2], survival: [] };
  const growing = start(soup(16), seeds, heap);
  const gun = start(GOSPER_GUN, LIFE, heap);
  let generation = 0;
  gun.run(100, never);
  const runOn = () => {
    while (generation < 2000) generation += growing.run(2000 - generation, never);
  };
  assertThrows(runOn, TooLarge, "1 MB");
  assertEquals(gun.run(900, never), 900);
  assert(equals(gun.universe(), plainRun(GOSPER_GUN, 1000)));
  assert(equals(growing.universe(), plainRun(soup(16), generation, seeds)));
});

Deno.test("a board that is too large from the start is refused, and leaves room for others", () => {
  const heap = new TinyHeap();
  const cells = randomCells(seeded(1), [0, 0], 1200, 1200, 0.02);
  assertThrows(() => start(cells, LIFE, heap), TooLarge, "1 MB");
  using gun = start(GOSPER_GUN, LIFE, heap);
  assertEquals(gun.run(900, never), 900);
});

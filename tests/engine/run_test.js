import { assert, assertEquals, assertThrows } from "@std/assert";
import { fromCells } from "../../engine/cells/builder.ts";
import { translate } from "../../engine/cells/transform.ts";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { Heap } from "../../engine/steppers/hashlife/heap.ts";
import { Run } from "../../engine/steppers/run.ts";
import { cellsOf, drawn, fieldOfBlocks, randomCells, seeded, soupText } from "../support/cells.js";
import { between, property } from "./properties.js";

/** Time passes only as it is asked for, so that every choice is the same on any machine. */
function clockOf(random) {
  let now = 0;
  return () => now += random();
}

property("whichever steppers take turns, the cells are the same", [between(0, 2 ** 30)], (seed) => {
  const random = seeded(seed);
  const rule = parseRule(random.pick(["Life", "HighLife", "Morley"]));
  const start = {
    ...EMPTY_WORLD,
    rule,
    universe: fromCells(randomCells(random, [-9, -9], 40, 40)),
  };
  const clock = clockOf(() => 6 * random() ** 4);
  const given = structuredClone(start);
  using run = new Run(given, clock);
  for (let goal = 0; goal < 3000;) {
    goal = run.generation + random.int(1, 2000);
    for (let slices = random.int(1, 9); slices > 0; slices--) run.advance(goal, 20 * random());
    assert(run.generation <= goal);
    const { universe } = run.world();
    assert(equals(universe, advance(start, run.generation).universe));
    // A worker frees the cells that go in and come out.
    for (const { tree } of [given.universe, universe]) tree.leaves.fill(-1);
  }
}, 25);

Deno.test("a run needs the cells that it was given only while it is made", () => {
  for (const rule of ["Life", "LifeHistory", "345/2/4", "Life:T300,300", "R2,C0,S3-5,B4-5"]) {
    const start = { ...readPattern(soupText(300, 300)), rule: parseRule(rule) };
    const given = structuredClone(start);
    using run = new Run(given, clockOf(() => 1), { goal: 1e12, heap: new Heap(2 ** 24) });
    given.universe.tree.leaves.fill(0);
    while (run.generation < 2) run.advance(2, 0);
    assert(equals(run.world().universe, advance(start, 2).universe), rule);
  }
});

Deno.test("a far jump starts on tiles if HashLife has no room for the cells", () => {
  const cells = randomCells(seeded(1), [0, 0], 1200, 1200, 0.02);
  const start = { ...EMPTY_WORLD, universe: fromCells(cells) };
  using run = new Run(start, () => 0, { goal: 1e12, heap: new Heap(2 ** 18) });
  run.advance(2, Infinity);
  assert(equals(run.world().universe, advance(start, 2).universe));
});

Deno.test("a History board with an edge runs on HashLife if tiles have no room for it", () => {
  const rule = parseRule("LifeHistory:T40000,40000");
  const row = "2A30.".repeat(400);
  const blocks = readPattern(
    `x = 0, y = 0, rule = LifeHistory\n${`${row}$${row}31$`.repeat(400)}!`,
  );
  const start = { ...blocks, rule };
  assertThrows(() => advance(start, 1), TooLarge);
  using run = new Run(start, () => 0);
  run.advance(2, Infinity);
  assertEquals(run.generation, 2);
  assert(equals(run.world().universe, start.universe));
});

Deno.test("under Larger than Life a spaceship flies to any generation at once", () => {
  const start = readPattern("x = 3, y = 3, rule = R1,C2,S2-3,B3\nbo$2bo$3o!");
  assertEquals(start.rule.kind, "range");
  using run = new Run(start, clockOf(() => 1));
  for (const goal of [4e12 + 1, 8e12 + 3]) {
    run.advance(goal, 10_000);
    const { universe, generation } = run.world();
    const distance = Math.floor(goal / 4);
    assertEquals(generation, goal);
    assert(equals(universe, translate(advance(start, goal % 4).universe, distance, distance)));
  }
});

Deno.test("a soup that has turned to ash reaches a generation that tiles never would", () => {
  using run = new Run(readPattern(soupText(100, 100)), clockOf(() => 1));
  for (let slices = 0; slices < 2000 && run.generation < 1e12; slices++) run.advance(1e12, 50);
  const { universe, generation } = run.world();
  assertEquals([generation, universe.bounds.right - universe.bounds.left > 1e11], [1e12, true]);
});

Deno.test("a board that plays on in short strides gets its trials too", () => {
  using run = new Run(readPattern(soupText(100, 100)), clockOf(() => 1));
  for (let polls = 0; polls < 500 && run.generation < 1e12; polls++) {
    run.advance(Math.ceil(1.5 * run.generation) + 1, 20);
  }
  assert(run.generation >= 1e12);
});

Deno.test("cells that would take too many tiles run all the same", () => {
  const blocks = readPattern(fieldOfBlocks(20));
  const scattered = Array.from(
    { length: 250_000 },
    (_, i) => [i % 500 * 99, Math.floor(i / 500) * 77],
  );
  const dust = { ...EMPTY_WORLD, universe: fromCells([...scattered, ...drawn("OOO", -9, -9)]) };
  const after = (world) => {
    using run = new Run(world, () => 0);
    run.advance(3, 1);
    return run.world().universe;
  };
  assert(equals(after(blocks), blocks.universe));
  assertEquals(cellsOf(after(dust)), drawn("O/O/O", -8, -10));
});

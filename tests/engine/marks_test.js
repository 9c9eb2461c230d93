import { assertEquals } from "@std/assert";
import { oddCells } from "../../engine/cells/states.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { transitionOf } from "../../engine/rules/transition.ts";
import { EMPTY_WORLD, populationOf } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { steppersOf } from "../../engine/steppers/choices.ts";
import { Run } from "../../engine/steppers/run.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { Heap } from "../../engine/steppers/hashlife/heap.ts";
import { fromStates, seeded, soupText, statesOf } from "../support/cells.js";
import { randomLaw, randomStart, randomTopology } from "../support/naive.js";

Deno.test("marks are spelt as in Golly, and only odd states count", () => {
  const world = readPattern("x = 6, y = 1, rule = b3/s23history:T9,9\nABCDEF!");
  assertEquals([spellRule(world.rule), populationOf(world)], ["LifeHistory:T9,9", 3n]);
  assertEquals(parseRule("HighLifeSuper").name, "B36/S23Super");
});

Deno.test("without walls, the live cells do what they would without marks", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    const { spelling, next } = randomLaw(random, { states: 2 });
    if (next(() => false) && !next(() => true)) continue;
    const topology = randomTopology(random);
    const cells = randomStart(random, { states: 26 }, topology).filter(([, , state]) =>
      state !== 6
    );
    const run = (marks, universe) =>
      advance(
        { ...EMPTY_WORLD, universe, rule: parseRule(spelling + marks + topology.spelling) },
        9,
      ).universe;
    const universe = fromStates(cells);
    assertEquals(
      statesOf(oddCells(run("Super", universe))),
      statesOf(run("", oddCells(universe))),
      spelling,
    );
  }
});

Deno.test("each state of Super is born, dies and meets a wall as in Golly", () => {
  const transition = transitionOf(parseRule("LifeSuper"));
  const next = (state, ...around) => {
    const ring = [...around, ...Array(8).fill(0)];
    return transition(Uint8Array.of(...ring.slice(0, 4), state, ...ring.slice(4, 8)));
  };
  const each = (...around) =>
    Array.from({ length: 26 }, (_, state) => next(state, ...around)).join(" ");
  assertEquals(each(), "0 2 2 4 4 4 6 8 8 10 10 12 12 0 0 0 16 0 18 0 20 0 22 0 24 0");
  assertEquals(each(1, 1, 1), "1 1 1 3 3 5 6 7 7 9 1 11 1 13 1 15 1 17 1 19 1 21 1 23 1 25");
  assertEquals(each(1, 1, 1, 6), "1 2 1 4 3 4 6 0 0 10 1 12 1 0 0 0 0 0 0 0 0 0 0 0 0 0");
  const parents = [[9, 9, 9], [3, 15, 15], [7, 11, 7], [15, 17, 7], [7, 7, 7], [9, 11, 9], [
    3,
    9,
    9,
  ], [3, 15, 17]];
  assertEquals(parents.map((three) => next(0, ...three)), [9, 15, 11, 13, 13, 1, 1, 1]);
  assertEquals([next(16, 1), next(18, 22), next(20, 18), next(22, 20), next(24, 18)], [
    14,
    22,
    18,
    20,
    18,
  ]);
});

Deno.test("Super runs on tiles only where they give the states that HashLife does", () => {
  const random = seeded(1);
  const onTiles = [2, 4, 7, 8, 25].filter((highest) => {
    const universe = fromStates(randomStart(random, { states: highest + 1 }, { w: 12, h: 400 }));
    const world = { ...EMPTY_WORLD, universe, rule: parseRule("LifeSuper") };
    using stepper = new HashLife(world);
    stepper.run(20);
    assertEquals(statesOf(advance(world, 20).universe), statesOf(stepper.universe()));
    return steppersOf(world).includes("tiles");
  });
  assertEquals(onTiles, [2, 4]);
});

Deno.test("a board with few nodes to spare, and little time, comes to the same cells", () => {
  const world = readPattern(soupText(30, 30).replace("\n", ", rule = LifeHistory\n"));
  using stepper = new HashLife(world, new Heap(2 ** 19));
  for (let taken = 0; taken < 300;) {
    taken += stepper.run(300 - taken, () => true);
    assertEquals(stepper.population, stepper.universe().population);
  }
  assertEquals(statesOf(stepper.universe()), statesOf(advance(world, 300).universe));
});

Deno.test("boards that repeat, and Generations rules, reach a far generation", () => {
  for (
    const [text, far, near] of [
      ["x = 3, y = 3, rule = B3/S23:T16,16\nbo$2bo$3o!", 1e15 - 1, 63],
      ["x = 3, y = 3, rule = LifeHistory:K16*,16\nbo$2bo$3o!", 1e15 - 1, 255],
      ["x = 2, y = 2, rule = /2/3\nBA$BA!", 1e12, 1e12],
    ]
  ) {
    const world = readPattern(text);
    using run = new Run(world, () => performance.now());
    run.advance(far, Infinity);
    const expected = near < far
      ? statesOf(advance(world, near).universe)
      : statesOf(world.universe).map(([x, y, state]) => [x + far, y, state]);
    assertEquals(statesOf(run.world().universe), expected);
  }
});

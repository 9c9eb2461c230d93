import { assert, assertEquals, assertThrows } from "@std/assert";
import { TooLarge } from "../../engine/refusal.ts";
import { LIFE, parseRule } from "../../engine/rules/rule.ts";
import { Simulation } from "../../engine/steppers/simulation.ts";
import { fromCells, fromRows } from "../../engine/cells/builder.ts";
import { translate } from "../../engine/cells/transform.ts";
import { equals } from "../../engine/cells/universe.ts";
import { cellsOf, drawn, naiveStep, randomCells, seeded } from "../support/cells.js";

function run(universe, generations, rule = LIFE) {
  const simulation = new Simulation(universe, rule);
  simulation.run(generations);
  return simulation.universe();
}

/** Compares every generation, both of one long run and of runs that start afresh. */
function assertAgrees(cells, generations, rule, naiveRule, label) {
  let universe = fromCells(cells);
  const simulation = new Simulation(universe, rule);
  for (let generation = 1; generation <= generations; generation++) {
    cells = naiveStep(cells, naiveRule);
    simulation.run(1);
    universe = run(universe, 1, rule);
    assertEquals(cellsOf(simulation.universe()), cells, `${label}, generation ${generation}`);
    assertEquals(cellsOf(universe), cells, `${label}, generation ${generation} afresh`);
  }
}

Deno.test("soups across tile borders and negative coordinates agree with the naive reference", () => {
  const corners = [[-20, -20], [10, 15], [-75, 20], [-100_000_010, 99_999_980]];
  for (const [seed, corner] of corners.entries()) {
    assertAgrees(randomCells(seeded(seed), corner, 40, 40), 100, LIFE, undefined, `seed ${seed}`);
  }
});

Deno.test("random rules and topologies agree with the naive reference", () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed), some = (counts) => counts.filter(() => random() < 0.35);
    const size = () => random.pick([0, 1, 2, 3, 31, 32, 33, 64, 65, random.int(4, 70)]);
    const [birth, survival] = seed % 3
      ? [some([1, 2, 3, 4, 5, 6, 7, 8]), some([0, 1, 2, 3, 4, 5, 6, 7, 8])]
      : [[3], [2, 3]];
    const wraps = random() < 0.6, width = size(), height = size();
    const text = `B${birth.join("")}/S${survival.join("")}:${wraps ? "T" : "P"}${width},${height}`;
    const [w, h] = [width || 12, height || 12];
    // Cells near the borders and corners only, so that they have to cross into empty tiles.
    const cells = randomCells(random, [-(w >> 1), -(h >> 1)], w, h)
      .filter(([x, y]) => x + (w >> 1) < 9 && (y + (h >> 1) < 9 || y > h / 2 - 3));
    assertAgrees(cells, 14, parseRule(text), { birth, survival, wraps, width, height }, text);
  }
});

Deno.test("the R-pentomino has 116 cells at generation 1103", () => {
  assertEquals(run(fromRows(".OO/OO./.O."), 1103).population, 116);
});

Deno.test("a glider flies on unharmed while the tiles behind it are freed", () => {
  const glider = "..O/O.O/.OO";
  assertEquals(cellsOf(run(fromRows(glider), 40_000)), drawn(glider, 10_000, 10_000));
});

Deno.test("a glider on a torus comes back to where it started", () => {
  const glider = fromRows("..O/O.O/.OO");
  assert(equals(run(glider, 4 * 150, parseRule("B3/S23:T75,50")), glider));
});

Deno.test("a settled board reaches any generation at once, in the right phase", () => {
  assertEquals(cellsOf(run(fromRows("OOO"), 1e15)), drawn("OOO"));
  assertEquals(cellsOf(run(fromRows("OOO"), 1e15 - 1)), drawn("O/O/O", 1, -1));
});

Deno.test("a run that is told to stop does so early, and says how far it came", () => {
  const start = fromCells(randomCells(seeded(1), [0, 0], 100, 100));
  const simulation = new Simulation(start, LIFE), taken = simulation.run(1000, () => true);
  assert(taken >= 1 && taken < 1000, `It took ${taken} steps.`);
  assert(equals(simulation.universe(), run(start, taken)));
  assert(!equals(simulation.universe(), run(start, 1000)));
});

Deno.test("cells in more tiles than there is room for are refused, however few their nodes", () => {
  const dots = fromCells(Array.from({ length: 150_001 }, (_, i) => [i * 32, 0]));
  assertThrows(() => run(dots, 1), TooLarge, "150,000 tiles");
});

Deno.test("a glider that leaves the plane is refused, not wrapped", () => {
  const glider = translate(fromRows("..O/O.O/.OO"), 199_999_990, 0);
  assertThrows(() => run(glider, 100), TooLarge, "200,000,000");
});

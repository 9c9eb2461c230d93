/** Selection commands, the census and Identify, held to the naive Life on every grid and edge. */
import { assert, assertEquals } from "@std/assert";
import { takeCensus } from "../../engine/analysis/census.ts";
import { identify } from "../../engine/analysis/identify.ts";
import { boxAt, contains } from "../../engine/cells/geometry.ts";
import { runCommand } from "../../engine/game/jobs/selection_commands.ts";
import { turnWarning } from "../../engine/library/turning.ts";
import { Refusal } from "../../engine/refusal.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { fromStates, inReadingOrder, seeded, statesOf } from "../support/cells.js";
import { countingLaw, naiveGeneration, randomLaw } from "../support/naive.js";
import { randomStart, randomTopology } from "../support/naive.js";

const PLANE = { spelling: "" };
/** Random laws seldom leave objects. */
const CALM_LAWS = [
  countingLaw("", [3], [2, 3]),
  countingLaw("", [3, 6], [1, 2, 5]),
  countingLaw("H", [2], [3, 4]),
  countingLaw("H", [3], [1, 2, 3]),
  countingLaw("V", [2], [0, 1, 3]),
  countingLaw("V", [0, 1, 3], [1, 2]),
];

/** A random law, topology and start, with the naive Life to `run` them. */
function sceneOf(seed, lawOf) {
  const random = seeded(seed);
  const law = lawOf(random);
  const topology = randomTopology(random, () => random.int(5, 14));
  const rule = parseRule(law.spelling + topology.spelling);
  const worldOf = (cells, generation = 0) => ({
    ...EMPTY_WORLD,
    rule,
    generation,
    universe: fromStates(cells),
  });
  const run = (cells, from, count, on = topology) => {
    for (let age = 0; age < count; age++) cells = naiveGeneration(cells, from + age, law, on);
    return cells;
  };
  return { random, cells: randomStart(random, law, topology), rule, worldOf, run };
}

function forScenes(seeds, lawOf, check) {
  for (const seed of seeds) {
    const scene = sceneOf(seed, lawOf);
    try {
      check(scene);
    } catch (cause) {
      throw new Error(`Seed ${seed}, under ${spellRule(scene.rule)}`, { cause });
    }
  }
}

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const calmLaw = (random) => random.pick(CALM_LAWS);
const within = (box, cells) => cells.filter(([x, y]) => contains(box, x, y));
const moved = (cells, dx, dy) => cells.map(([x, y, state]) => [x + dx, y + dy, state]);
const shapeOf = (cells) =>
  cells.length ? `${moved(cells, -cells[0][0], -cells[0][1]).join(" ")}` : "";

function commanded(world, box, command) {
  const result = runCommand(world, box, command);
  return { ...result, cells: statesOf(result.universe ?? world.universe) };
}

Deno.test("a selection keeps hold of its cells, or the command is refused", () => {
  forScenes(upTo(150), randomLaw, (scene) => {
    const { random, rule, worldOf, run } = scene;
    let box = boxAt([random.int(-6, 0), random.int(-6, 0)], random.int(2, 7), random.int(2, 7));
    let cells = within(box, scene.cells);
    for (let i = 0; i < 6; i++) {
      const what = random.pick(["move", "flip", "rotate", "advance"]);
      const command = { do: what, x: random.int(-2, 2), y: random.int(-2, 2) };
      let after;
      try {
        after = commanded(worldOf(cells), box, command);
      } catch (error) {
        const isSeam = /across the edge/.test(error.message) && rule.topology.kind !== "P";
        if (error instanceof Refusal && (isSeam || /empty space/.test(error.message))) continue;
        throw error;
      }
      assertEquals(within(after.box, after.cells), after.cells, what);
      if (what === "advance") assertEquals(after.cells, run(cells, 0, 1));
      else assertEquals(after.cells.length + after.lost, cells.length, what);
      const nudged = moved(cells, command.x, command.y);
      if (what === "move" && !after.lost) assertEquals(after.cells, nudged);
      assert(after.lost === 0 || rule.topology.kind === "P");
      ({ box, cells } = after);
    }
  });
});

Deno.test("turned cells have the turned future, unless there is a warning", () => {
  forScenes(upTo(60), randomLaw, (scene) => {
    const { cells, worldOf, run } = scene;
    const rule = parseRule(scene.rule.name);
    for (const what of ["rotate", "flip"]) {
      const turned = (cells) =>
        commanded({ ...worldOf(cells), rule }, boxAt([-20, -20], 41, 41), { do: what }).cells;
      const commutes =
        shapeOf(run(turned(cells), 0, 2, PLANE)) === shapeOf(turned(run(cells, 0, 2, PLANE)));
      if (!turnWarning(rule, what)) assert(commutes, what);
      else assert(rule.name.startsWith("MAP"), what);
    }
  });
});

Deno.test("rules with letters have every turn of their grid", () => {
  for (const rule of ["B2-a/S12", "B2o/S2m34H"].map((name) => parseRule(name))) {
    assertEquals([turnWarning(rule, "rotate"), turnWarning(rule, "flip")], ["", ""]);
  }
});

Deno.test("the census counts each cell once, and its objects repeat", () => {
  forScenes(upTo(60), calmLaw, (scene) => {
    const { random, rule, worldOf, run } = scene;
    const generation = random.int(20, 60);
    const cells = run(scene.cells, 0, generation);
    const { kinds, unsettledCells, edgeBoundCells, unexaminedCells } = takeCensus(
      worldOf(cells, generation),
    );
    let least = unsettledCells + edgeBoundCells;
    let most = least;
    for (const { count, picture, cycle: { period, dx, dy } } of kinds) {
      const phases = [statesOf(picture)];
      for (let age = 0; age < period; age++) phases.push(run(phases[age], age, 1, PLANE));
      assertEquals(phases.pop(), moved(phases[0], dx, dy));
      const alike = phases.filter((_, age) => !rule.lookup[0] || age % 2 === 0).map(shapeOf);
      assertEquals(alike.lastIndexOf(alike[0]), 0, "it has a shorter period");
      least += count * Math.min(...phases.map(({ length }) => length));
      most += count * Math.max(...phases.map(({ length }) => length));
    }
    assert(unexaminedCells === 0 && least <= cells.length && cells.length <= most);
    if (`${run(cells, generation, 12)}` === `${cells}`) assertEquals(unsettledCells, 0);
    if (unsettledCells + edgeBoundCells === 0 && kinds.every(({ code }) => code.startsWith("xs"))) {
      assertEquals(run(cells, generation, 2), cells);
    }
  });
});

Deno.test("Identify finds the period and the generation that the naive Life does", () => {
  // The last leaves an oscillator that reaches around its grid to itself.
  forScenes([...upTo(60), 1043], calmLaw, (scene) => {
    const { rule, worldOf, run } = scene;
    const parityOf = (generation) => rule.lookup[0] ? generation % 2 : 0;
    const seen = new Map();
    let cells = inReadingOrder(scene.cells);
    for (let generation = 0; generation < 80; generation++) {
      const key = `${cells.length && parityOf(generation)} ${cells}`;
      if (seen.has(key)) {
        const found = identify(worldOf(scene.cells));
        // A lone spaceship is taken as it would be on the plane.
        if (found.kind === "spaceship") return;
        const period = cells.length ? generation - seen.get(key) : undefined;
        return assertEquals([found.generation, found.cycle?.period], [seen.get(key), period]);
      }
      seen.set(key, generation);
      cells = run(cells, generation, 1);
    }
  });
});

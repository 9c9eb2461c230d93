import { assert, assertEquals, assertNotEquals } from "@std/assert";
import fc from "fast-check";
import { fromCells } from "../../engine/cells/builder.ts";
import { populationIn } from "../../engine/cells/count.ts";
import { boxAt, contains } from "../../engine/cells/geometry.ts";
import { runCommand } from "../../engine/game/jobs/selection_commands.ts";
import { soup } from "../../engine/library/soup.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { cellsOf, inReadingOrder, naiveStep, randomCells, seeded } from "../support/cells.js";
import { fromStates, statesOf } from "../support/cells.js";
import { assertHolds, between, coordinate, moved, property } from "./properties.js";

/** A soup, and a box that cuts through it. */
const scenes = fc.tuple(fc.nat(), coordinate, coordinate, ...Array(4).fill(between(1, 25)))
  .map(([seed, x, y, dx, dy, width, height]) => ({
    cells: randomCells(seeded(seed), [x, y], 40, 40, 0.3),
    box: boxAt([x + dx, y + dy], width, height),
  }));

const worldOf = (cells) => ({ ...EMPTY_WORLD, universe: fromCells(cells) });

property("each command changes the selected cells as plain arithmetic does", [scenes], (scene) => {
  const { cells, box } = scene;
  const world = worldOf(cells);
  const isIn = ([x, y]) => contains(box, x, y);
  const inside = cells.filter(isIn);
  const rest = cells.filter((cell) => !isIn(cell));
  const [midX, midY] = [box.left + box.right, box.top + box.bottom].map((sum) =>
    Math.floor(sum / 2)
  );
  const turnedLeft = midX + (box.top - midY);
  const turnedTop = midY + (box.left - midX);
  const expected = {
    delete: rest,
    crop: inside,
    flip: [...rest, ...inside.map(([x, y]) => [box.left + box.right - x, y])],
    rotate: [
      ...rest,
      ...inside.map(([x, y]) => [turnedLeft + (box.bottom - y), turnedTop + (x - box.left)]),
    ],
    move: [...rest, ...moved(inside, 3, -50)],
    advance: [...rest, ...naiveStep(inside)],
  };
  for (const [what, after] of Object.entries(expected)) {
    const { universe } = runCommand(world, box, { do: what, x: 3, y: -50 });
    assertHolds(universe ?? world.universe, after);
  }
  assertEquals(populationIn(world.universe, box), inside.length);
}, 30);

property("moves in a row come to one move, whatever they pass over", [
  fc.nat(),
  fc.array(fc.tuple(between(-6, 6), between(-6, 6)), { minLength: 2, maxLength: 8 }),
], (seed, moves) => {
  // Cells in several states, between walls that the selection often reaches past.
  const random = seeded(seed);
  const cells = randomCells(random, [-10, -10], 20, 20, 0.5)
    .map(([x, y]) => [x, y, 1 + Math.floor(3 * random())]);
  const start = { ...EMPTY_WORLD, rule: parseRule("345/2/4:P20,20"), universe: fromStates(cells) };
  const from = boxAt([-4, -4], 8, 8);
  let state = { universe: start.universe, box: from };
  for (const [x, y] of moves) {
    const { universe, box, overlap } = state;
    const next = runCommand({ ...start, universe }, box, { do: "move", x, y, overlap });
    state = { ...next, universe: next.universe ?? universe };
  }
  const all = { do: "move", x: state.box.left - from.left, y: state.box.top - from.top };
  const { universe } = runCommand(start, from, all);
  assertEquals(statesOf(state.universe), statesOf(universe ?? start.universe));
}, 50);

Deno.test("a move keeps only the cells in which the selection meets others", () => {
  const world = worldOf(randomCells(seeded(1), [0, 0], 200, 200, 0.5));
  const nudge = (box) => runCommand(world, box, { do: "move", x: 1, y: 0 }).overlap;
  assertEquals(nudge(world.universe.bounds), null);
  const { covered, lifted } = nudge(boxAt([0, 0], 100, 200));
  assertEquals([covered.bounds.left, covered.bounds.right], [100, 100]);
  assertEquals([lifted.bounds.left, lifted.bounds.right], [100, 100]);
});

property("four turns bring a selection home", [scenes], ({ cells, box }) => {
  const inside = cells.filter(([x, y]) => contains(box, x, y));
  let state = { universe: fromCells(inside), box };
  for (let turn = 0; turn < 4; turn++) {
    const next = runCommand({ ...EMPTY_WORLD, ...state }, state.box, { do: "rotate" });
    state = { universe: next.universe ?? state.universe, box: next.box };
  }
  assertEquals([cellsOf(state.universe), state.box], [inside, box]);
}, 30);

Deno.test("a soup has its density, and just the symmetries that are asked for", () => {
  const images = {
    turn: ([x, y]) => [59 - y, x],
    half: ([x, y]) => [59 - x, 59 - y],
    mirror: ([x, y]) => [59 - x, y],
  };
  const kept = {
    C1: "",
    C2: "half",
    C4: "turn,half",
    D2: "mirror",
    D4: "half,mirror",
    D8: "turn,half,mirror",
  };
  for (const [symmetry, names] of Object.entries(kept)) {
    const cells = cellsOf(soup(boxAt([0, 0], 60, 60), { density: 30, symmetry, seed: 7 }));
    const holds = (name) => `${inReadingOrder(cells.map(images[name]))}` === `${cells}`;
    assertEquals(`${Object.keys(images).filter(holds)}`, names);
    assert(Math.abs(cells.length / 3600 - 0.3) < 0.05, symmetry);
  }
});

Deno.test("a soup follows from its seed, wherever it lies, and its cells are independent", () => {
  const make = (seed, at = 0) =>
    cellsOf(soup(boxAt([at, at], 200, 200), { density: 50, symmetry: "C1", seed }));
  assertEquals(make(1, 500), moved(make(1), 500, 500));
  assertNotEquals(make(1), make(2));
  const live = new Set(make(1).map(String));
  for (const others of [moved(make(1), 1, 0), moved(make(1), 0, 1), make(2)]) {
    assert(Math.abs(others.filter((cell) => live.has(`${cell}`)).length - 10_000) < 400);
  }
});

import { assert, assertEquals } from "@std/assert";
import { identify } from "../../engine/analysis/identify.ts";
import { describeIdentity } from "../../engine/analysis/identity.ts";
import { spellSpeed } from "../../engine/analysis/measures.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { LIBRARY } from "../../engine/library/library.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { drawn, randomCells, seeded } from "../support/cells.js";
import { afterCalls, classic, GLIDER, placed, worldOf } from "../support/worlds.js";

const said = (world, shouldStop) => describeIdentity(identify(world, shouldStop), world.generation);

Deno.test("the library's still lifes, oscillators, spaceships and guns are known", () => {
  const kinds = {
    "Still lifes": "still life",
    "Oscillators": "oscillator",
    "Spaceships": "spaceship",
    "Guns": "gun",
  };
  for (const { group, world, period, speed, name } of LIBRARY.filter((e) => kinds[e.group])) {
    const { kind, cycle, ...gun } = identify(world);
    assertEquals([kind, cycle?.period ?? gun.period], [kinds[group], period], name);
    if (speed) assertEquals(spellSpeed(cycle).split(" ")[0], speed);
  }
});

Deno.test("populations, bounding box and heat are those that players quote", () => {
  const figures = (id) => Object.values(identify(classic(id)).measures).slice(0, 5);
  assertEquals(figures("block"), [4, 4, 2, 2, 0]);
  assertEquals(figures("blinker"), [3, 3, 3, 3, 4]);
  assertEquals(figures("pulsar"), [48, 72, 15, 15, 128 / 3]);
  assertEquals(figures("pentadecathlon"), [12, 40, 16, 9, 22.4]);
  assertEquals(figures("glider"), [5, 5, 3, 3, 4]);
  assertEquals(figures("lightweight-spaceship"), [9, 12, 5, 4, 11]);
});

Deno.test("volatility and mod are those that players quote", () => {
  const figures = (world) => {
    const { volatility, mod } = identify(world).measures;
    return [volatility.toFixed(2), mod];
  };
  assertEquals(figures(classic("blinker")), ["0.80", 1]);
  assertEquals(figures(classic("toad")), ["0.80", 2]);
  assertEquals(figures(classic("beacon")), ["0.25", 2]);
  assertEquals(figures(classic("pulsar")), ["0.73", 3]);
  assertEquals(figures(classic("pentadecathlon")), ["1.00", 15]);
  assertEquals(figures(classic("queen-bee-shuttle"))[1], 15);
  for (const ship of ["glider", "lightweight-spaceship"]) {
    assertEquals(figures(classic(ship))[1], 2);
  }
  // Two neighbours give way to the two cells that touch both, which are not neighbours.
  assertEquals(figures(worldOf(drawn("OO"), "B2/SH")), ["1.00", 2]);
  // Each phase of this one is the last, turned by a sixth.
  assertEquals(figures(worldOf(drawn("O../..O/.O."), "B2/S34H"))[1], 1);
});

Deno.test("a gun is measured without the gliders that have left", () => {
  for (const age of [0, 3000]) {
    const { measures, output } = identify(advance(classic("gosper-glider-gun"), age));
    assertEquals([measures.width, measures.leastPopulation, output.map(spellSpeed)], [36, 36, [
      "c/4 diagonal",
    ]]);
  }
});

Deno.test("speeds are written as players write them", () => {
  const cycles = [[4, -1, 1], [4, 0, -2], [5, 2, 0], [6, 1, -2], [96, 8, 8], [1, 1, 0], [
    158,
    46,
    10,
  ]];
  assertEquals(cycles.map(([period, dx, dy]) => spellSpeed({ period, dx, dy })), [
    "c/4 diagonal",
    "c/2 orthogonal",
    "2c/5 orthogonal",
    "(2,1)c/6",
    "c/12 diagonal",
    "c orthogonal",
    "(23,5)c/79",
  ]);
});

Deno.test("what is none of these yet is told as it is", () => {
  assertEquals(said(worldOf([])), "No live cells");
  assertEquals(said(classic("diehard")), "Dies out at generation 130");
  assertEquals(said(worldOf(drawn("OO/O."))), "Still life, from generation 1 on");
  assertEquals(said(worldOf(drawn("OOO/.O."))), "Oscillator of period 2, from generation 9 on");
  assertEquals(said(classic("r-pentomino")), "No period found within 16,128 generations");
  assertEquals(said(classic("acorn"), afterCalls(101)), "No period found within 100 generations");
});

Deno.test("a puffer, a rake and a gun that will be plugged are no guns", () => {
  assertEquals(
    said(classic("puffer-1"), afterCalls(2500)).split("; ")[1],
    "it grows by 26 cells every 128 generations",
  );
  assertEquals(identify(classic("space-rake"), afterCalls(2500)).kind, "unknown");
  const plugged = identify(worldOf([...placed("gosper-glider-gun"), ...placed("eater", 324, 310)]));
  assertEquals([plugged.kind, plugged.cycle.period], ["oscillator", 30]);
});

Deno.test("a glider is the same wherever it is on a torus", () => {
  const world = worldOf(drawn(GLIDER), "Life:T12,10");
  for (let age = 0; age < 48; age++) {
    assertEquals(said(advance(world, age)), "Spaceship of period 4, c/4 diagonal");
  }
});

Deno.test("dying cells are part of a spaceship", () => {
  const world = readPattern("x = 2, y = 2, rule = /2/3\nAB$AB!");
  assertEquals(said(world), "Spaceship of period 1, c orthogonal");
  assertEquals(identify(world).measures.leastPopulation, 4);
});

Deno.test("a board that is slow to read still has its period found, and its onset", () => {
  // A signal goes round a loop of wire, beside another that leaves the end of a wire of 300 cells.
  const loop = drawn(".OOOO./O....O/.OOOO.").map(([x, y]) => [x, y, y ? 3 : [3, 2, 1, 3, 3][x]]);
  const wire = Array.from({ length: 300 }, (_, x) => [x, 5, x ? 3 : 1]);
  const scraps = randomCells(seeded(1), [0, 10], 200, 200).map(([x, y]) => [x, y, 3]);
  const [small, large] = [[], scraps].map((more) =>
    worldOf([...loop, ...wire, ...more], "WireWorld")
  );
  assert(large.universe.bytes > 16 * 2 ** 10);
  assertEquals(
    [said(small), said(large)],
    Array(2).fill("Oscillator of period 10, from generation 301 on"),
  );
});

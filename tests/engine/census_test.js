import { assert, assertEquals, assertThrows } from "@std/assert";
import { spellPhase } from "../../engine/analysis/apgcode.ts";
import { MAX_PLACES, takeCensus } from "../../engine/analysis/census.ts";
import { NAMES } from "../../engine/analysis/names.ts";
import { symmetriesOf } from "../../engine/analysis/symmetries.ts";
import { crop } from "../../engine/cells/combine.ts";
import { boxAt } from "../../engine/cells/geometry.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { orient, orientationAt } from "../../engine/library/shapes.ts";
import { soup } from "../../engine/library/soup.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { LIFE, parseRule } from "../../engine/rules/rule.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { cellsOf, drawn, fieldOfBlocks, randomCells, seeded } from "../support/cells.js";
import { afterCalls, classic, GLIDER, placed, worldOf } from "../support/worlds.js";

function summary(world) {
  const { kinds, unsettledCells, edgeBoundCells } = takeCensus(world);
  return [
    ...kinds.map(({ count, name, code }) => `${count} ${name ?? code}`),
    unsettledCells && `${unsettledCells} unsettled`,
    edgeBoundCells && `${edgeBoundCells} on the edge`,
  ].filter(Boolean).join(", ");
}

const phasesOf = (world, count) =>
  Array.from({ length: count }, (_, age) => advance(world, world.generation + age));

function assertAlways(world, generations, expected) {
  assertEquals([...new Set(phasesOf(world, generations).map(summary))], [expected]);
}

Deno.test("the R-pentomino's ash is counted, and each object has its place", () => {
  const ash = advance(classic("r-pentomino"), 1103);
  assertEquals(summary(ash), "8 Block, 6 Glider, 4 Blinker, 4 Beehive, 1 Boat, 1 Ship, 1 Loaf");
  for (const { count, name, places, picture } of takeCensus(ash).kinds) {
    const shown = [picture, ...places.map((place) => crop(ash.universe, place))];
    assertEquals(new Set(places.map(({ left, top }) => `${left} ${top}`)).size, count);
    for (const universe of shown) assertEquals(summary({ ...ash, universe }), `1 ${name}`);
  }
});

Deno.test("objects that only stand close are several, and those that need each other one", () => {
  assertAlways(advance(worldOf(drawn("OOO/.O.")), 20), 2, "4 Blinker");
  assertEquals(summary(worldOf(drawn("OO.OO/OO.OO"))), "2 Block");
  assertEquals(summary(worldOf(drawn("OO.OO/OO.OO//OO.OO/OO.OO"))), "4 Block");
  assertEquals(summary(worldOf(drawn("OO../O..O/..OO"))), "1 Aircraft carrier");
  assertEquals(summary(worldOf(drawn("O..O/OOOO//OO/OO//OO/OO"))), "1 Block on table, 1 Block");
  const pair = [...placed("lightweight-spaceship"), ...placed("lightweight-spaceship", 0, 7)];
  assertAlways(worldOf(pair), 4, "2 Lightweight spaceship");
});

Deno.test("an object is one and the same in every phase and orientation", () => {
  const periods = { beacon: 2, pulsar: 3, pentadecathlon: 15, "queen-bee-shuttle": 30, loafer: 7 };
  for (const weight of ["light", "middle", "heavy"]) periods[`${weight}weight-spaceship`] = 4;
  for (const [id, period] of Object.entries(periods)) {
    const world = classic(id);
    const expected = `1 ${world.about.name}`;
    assertAlways(world, period, expected);
    for (const orientation of Array.from({ length: 32 }, (_, n) => orientationAt(n))) {
      const universe = orient(world.universe, orientation, 4);
      assertEquals(summary({ ...world, universe }), expected);
    }
  }
});

Deno.test("every name belongs to the code that the census gives its object", () => {
  assert(new Set(Object.values(NAMES)).size >= 60);
  for (const [code, name] of Object.entries(NAMES)) {
    assertEquals(summary(readPattern(code)), `1 ${name}`);
  }
});

Deno.test("gaps in an apgcode are shortened", () => {
  // Two cells on a diagonal, with so many empty columns before the second.
  const spelt = [5, 39, 40, 41, 42, 43].map((gap) => spellPhase([[0, 0, 1], [gap, gap, 1]], LIFE));
  const ends = ["y11", "yzg", "yz01", "yzw2", "yzx4", "yzy08"];
  assertEquals(spelt, ends.map((end, i) => `1${"z".repeat([1, 7, 8, 8, 8, 8][i])}${end}`));
});

Deno.test("what has not settled is counted as that, beside what has", () => {
  assertEquals(summary(worldOf([])), "");
  const cells = [...placed("r-pentomino"), ...drawn("OO/OO", 25, 0), ...drawn("O", -300, 0)];
  assertEquals(summary(worldOf(cells)), "1 Block, 6 unsettled");
  assertEquals(summary(worldOf([...drawn(GLIDER), ...drawn("OO/OO", 3, 4)])), "9 unsettled");
  const { kinds: [stream], unsettledCells } = takeCensus(
    advance(classic("gosper-glider-gun"), 600),
  );
  assertEquals([stream.name, stream.count, unsettledCells > 0], ["Glider", 20, true]);
});

Deno.test("a block is counted while a glider passes it without effect", () => {
  const start = soup(boxAt([0, 0], 16, 16), { density: 50, symmetry: "C1", seed: 2 });
  const ash = advance({ ...worldOf([]), universe: start }, 570);
  assertAlways(ash, 50, "9 Block, 7 Glider, 6 Blinker, 4 Beehive, 3 Boat, 3 Ship, 2 Loaf");
});

Deno.test("other rules have their own objects, and names only for those that are as in Life", () => {
  assertEquals(
    summary(worldOf([...drawn(GLIDER), ...drawn("OOO", 20, 0)], "HighLife")),
    "1 Blinker, 1 Glider",
  );
  assertEquals(summary(worldOf(drawn("O./.O"), "Seeds")), "1 xp2_12");
  assertEquals(summary(worldOf(drawn("OOO"), "B/S12")), "1 xs3_7");
});

Deno.test("an object across a joined edge is one, and one that leans on an edge has no code", () => {
  assertAlways(worldOf(drawn(GLIDER), "Life:T12,10"), 48, "1 Glider");
  const corners = [[-10, -10], [9, -10], [-10, 9], [9, 9]];
  assertEquals(summary(worldOf(corners, "Life:T20,20")), "1 Block");
  assertEquals(summary(worldOf(corners, "Life:P20,20")), "4 unsettled");
  assertEquals(summary(worldOf(drawn("OOO", 0, -10), "Life:P20,20")), "3 unsettled");
  assertEquals(summary(worldOf(drawn("OOOO/O..O", 0, -10), "Life:P20,20")), "6 on the edge");
});

Deno.test("every cell is accounted for, wherever a census is stopped", () => {
  const world = advance(worldOf(randomCells(seeded(1), [2e14, -2e14], 60, 60)), 300);
  const counts = [1, 1500, 5000, 20_000, 40_000, 60_000, Infinity].map((calls) => {
    const { kinds, unsettledCells, unexaminedCells } = takeCensus(world, afterCalls(calls));
    const placed = kinds.flatMap(({ places }) => places)
      .flatMap((place) => cellsOf(crop(world.universe, place)));
    const inObjects = new Set(placed.map(String)).size;
    assertEquals(inObjects + unsettledCells + unexaminedCells, world.universe.population);
    return unexaminedCells;
  });
  assertEquals([counts[0], counts.at(-1)], [world.universe.population, 0]);
});

Deno.test("places are limited where the count is not, and a huge board is refused", () => {
  const [{ count, places }] = takeCensus(readPattern(fieldOfBlocks(8))).kinds;
  assertEquals([count, places.length], [1024, MAX_PLACES]);
  assertThrows(() => takeCensus(readPattern(fieldOfBlocks(30))), TooLarge, "Select a part");
});

Deno.test("a glider is one through every kind of seam", () => {
  for (const grid of ["K14*,12", "K14,12*+1", "T14+3,12", "C15,19", "S16"]) {
    assertAlways(worldOf(drawn(GLIDER, 3, -4), `Life:${grid}`), 28, "1 Glider");
  }
});

Deno.test("objects are alike under the symmetries that their rule has", () => {
  const rules = ["Life", "B2-a/S12", "B2/S013V", "B2o/S2m34H", "W30", "W90"];
  assertEquals(rules.map((rule) => symmetriesOf(parseRule(rule)).length), [8, 8, 8, 12, 1, 2]);
  const dominoes = [...drawn("OO"), ...drawn("O/O", 9, 0), ...drawn("O/.O", 18, 0)];
  assertEquals(summary(worldOf(dominoes, "B/S1H")), "3 xs2_3");
  assertEquals(summary(worldOf(dominoes, "B/S1")), "2 xs2_3, 1 xs2_12");
});

Deno.test("under a rule that alternates, even and odd generations have the same census", () => {
  const ash = advance(worldOf(randomCells(seeded(2), [-10, -10], 20, 20), "B01245/S0125"), 500);
  const summaries = phasesOf(ash, 4).map(summary);
  assertEquals(new Set(summaries).size, 1);
  assert(/^\d+ xp/.test(summaries[0]) && !summaries[0].includes("unsettled"), summaries[0]);
});

Deno.test("with dying cells, an object's code has a layer for each digit of its states", () => {
  // Three copies of one spaceship: two that fly apart, and one that is turned.
  const ships = readPattern("x = 0, y = 0, rule = /2/3\nAB15.BA$AB15.BA20$8.2B$8.2A!");
  assertEquals(summary(ships), "3 xq1_03_3");
});

Deno.test("objects that one rule has made familiar are examined anew under another", () => {
  const row = (rule) => summary(worldOf(drawn("OOO"), rule));
  assertEquals(["Life", "B/S12", "Life"].map(row), ["1 Blinker", "1 xs3_7", "1 Blinker"]);
});

Deno.test("a spark that dies well behind a spaceship is part of it", () => {
  const half = drawn(".O..O/O/O...O/OOOO.........OO/......OOO.....OO");
  const middle = drawn("......OO.OO......OOO", 0, 5);
  const schickEngine = worldOf([...half, ...middle, ...half.map(([x, y]) => [x, 10 - y])]);
  const summaries = new Set(phasesOf(schickEngine, 12).map(summary));
  assertEquals([...summaries], ["1 Schick engine"]);
});

Deno.test("cells that are far apart are one object if a wide range joins them", () => {
  // Each cell lives only while it sees the other.
  for (const range of [5, 12, 40]) {
    const pairs = [[0, 0], [range, 1], [1000, 0], [1000 - range, 1]];
    const { kinds, unsettledCells } = takeCensus(worldOf(pairs, `R${range},C0,M0,S1..1,B9..9,NM`));
    assertEquals([kinds.map(({ count }) => count), unsettledCells], [[2], 0]);
  }
});

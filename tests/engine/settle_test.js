import { assert, assertEquals } from "@std/assert";
import { periodOfAsh } from "../../engine/analysis/at_rest.ts";
import { searchCycle } from "../../engine/analysis/cycle.ts";
import { settle } from "../../engine/analysis/settle.ts";
import { describeEnding } from "../../engine/analysis/settling.ts";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { drawn, fieldOfBlocks, randomCells, seeded } from "../support/cells.js";
import { classic, GLIDER, placed, worldOf } from "../support/worlds.js";

const inOne = (world) => settle(world, null, () => false);
const verdict = ({ ending, world }) => describeEnding(ending, world);

/** The shortest slices. `keep` may lose the search between two. */
function slicesOf(world, keep = structuredClone) {
  const slices = [settle(world, null, () => true)];
  for (let last; !(last = slices.at(-1)).ending;) {
    slices.push(settle(last.world, keep(last.search), () => true));
  }
  return slices;
}

Deno.test("methuselahs settle where the books say, and the board is left there", () => {
  for (const [id, generation] of [["r-pentomino", 1103], ["acorn", 5206], ["rabbits", 17_331]]) {
    const { world, ending } = inOne(classic(id));
    assertEquals([ending.kind, world.generation], ["settled", generation]);
    assert(equals(world.universe, advance(classic(id), generation).universe));
  }
});

Deno.test("what repeats already settles at once, and what dies settles there", () => {
  const worlds = [worldOf([]), ...["block", "glider", "queen-bee-shuttle"].map(classic)];
  assertEquals(worlds.map((world) => inOne(world).world.generation), [0, 0, 0, 0]);
  assertEquals(verdict(inOne(advance(classic("acorn"), 6000))), "Settled at generation 6,000.");
  assertEquals(verdict(inOne(classic("diehard"))), "Died out at generation 130.");
});

Deno.test("slices give the same answer and never pass it, though the search is lost", () => {
  for (const lostAt of [-1, 1, 2, 3]) {
    let count = 0;
    const keep = (search) => count++ === lostAt ? null : structuredClone(search);
    const slices = slicesOf(classic("r-pentomino"), keep);
    assert(slices.length > 4 && slices.length < 30, "each slice gains a stride");
    assert(slices.every(({ world }) => world.generation <= 1103));
    assertEquals(verdict(slices.at(-1)), "Settled at generation 1,103.");
  }
});

Deno.test("a glider that has yet to hit something has not settled", () => {
  // Some 8,000 generations of one population, and then each is the end of the other.
  const far = [...drawn(GLIDER), ...drawn("OO/OO", 2003, 2004)];
  const world = worldOf(far);
  const { world: end } = slicesOf(world).at(-1);
  const before = advance(world, end.generation - 1);
  assert(end.generation > 8000);
  assertEquals([before.universe.population > 0, end.universe.population], [true, 0]);

  const miss = worldOf([...drawn(GLIDER), ...drawn("OO/OO", 2020, 2000)]);
  assertEquals(verdict(inOne(miss)), "Settled at generation 0.");
});

Deno.test("a collision that is too far off to wait for is not taken for peace", () => {
  const world = worldOf([...drawn(GLIDER), ...drawn("OO/OO", 1e9, 1e9)]);
  const { search } = settle(world, null, () => true);
  // As if it had been waiting for long, which spares the test that time.
  const reached = 2 ** 21;
  const ahead = advance(world, reached).universe;
  const { ending } = settle(world, { ...search, reached, ahead }, () => false);
  assertEquals(ending.kind, "unproved");
});

Deno.test("gliders are followed around a torus and up to a wall", () => {
  const on = (rule, ...more) => inOne(worldOf([...drawn(GLIDER), ...more], `Life:${rule}`));
  assertEquals(verdict(on("T2000000,2000000")), "Settled at generation 0.");
  assertEquals(verdict(on("T40,40", ...drawn("OO/OO", 15, -5))), "Settled at generation 0.");
  assert(on("T101,103", ...drawn("OO/OO", 40, -10)).world.generation > 3000);
  const { world } = on("P3000,3000");
  assertEquals([world.generation > 5900, world.universe.population], [true, 4]);
});

Deno.test("small soups settle where a plain list of their populations does", () => {
  for (const [seed, rule] of ["Life", "Life:T30,20", "Life:P30,20", "B36/S125"].entries()) {
    const start = worldOf(randomCells(seeded(seed + 1), [-6, -6], 12, 12), rule);
    const { world: { generation }, ending } = inOne(start);
    const populations = [];
    for (let world = start; world.generation < generation + 600;) {
      populations.push(world.universe.population);
      world = advance(world, world.generation + 1);
    }
    const lastOdd = populations.slice(120).findLastIndex((later, i) => later !== populations[i]);
    assertEquals([ending.kind, generation], ["settled", lastOdd + 1], rule);
  }
});

Deno.test("it gives up on what grows or is too large, and says why", () => {
  const reasons = ["gosper-glider-gun", "puffer-1", "max"].map((id) => verdict(inOne(classic(id))));
  assertEquals(reasons, [
    "Gave up: the pattern keeps growing, by 5 cells every 30 generations.",
    "Gave up: the pattern keeps growing, by 26 cells every 128 generations.",
    "Gave up: the pattern keeps growing.",
  ]);
  assertEquals(inOne(readPattern(fieldOfBlocks(30))).ending.kind, "too large");
});

Deno.test("a gun whose gliders are on their way to an eater is waited for", () => {
  const world = worldOf([...placed("gosper-glider-gun"), ...placed("eater", 1024, 1010)]);
  const { ending, world: { generation } } = inOne(world);
  assertEquals([ending.kind, generation > 3900], ["settled", true]);
});

Deno.test("dying cells count, and spaceships that have them escape", () => {
  const apart = readPattern("x = 0, y = 0, rule = /2/3\nAB5.BA$AB5.BA9$3.A!");
  const { world, ending } = inOne(apart);
  assertEquals([ending.kind, world.generation, world.universe.population], ["settled", 2, 8]);
});

Deno.test("a cycle is found by long strides, whether it is shorter than they are or longer", () => {
  const periodOf = (world, limit) => searchCycle(world, limit).cycle?.period;
  const shuttle = classic("queen-bee-shuttle");
  assertEquals([1024, 100, 30, 20].map((limit) => periodOf(shuttle, limit)), [
    30,
    30,
    30,
    undefined,
  ]);
  assertEquals([classic("glider"), classic("acorn")].map((one) => periodOf(one, 1024)), [
    4,
    undefined,
  ]);
});

Deno.test("only what will stay as it is counts as plain ash", () => {
  const ashes = [
    [...drawn(GLIDER), ...drawn("OO/OO", 220, 200)],
    [...placed("pentadecathlon"), ...drawn("OOO", 40, 40)],
    [...drawn(GLIDER), ...drawn("OO/OO", 203, 204)],
    placed("queen-bee-shuttle"),
  ];
  assertEquals(ashes.map((cells) => periodOfAsh(worldOf(cells))), [4, 30, null, null]);
});

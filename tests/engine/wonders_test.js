import { assert, assertEquals } from "@std/assert";
import { crop, difference } from "../../engine/cells/combine.ts";
import { boxAround, boxAt, encloses, movedBox } from "../../engine/cells/geometry.ts";
import { cellsInState, statedRunsOf } from "../../engine/cells/states.ts";
import { normalize, translate } from "../../engine/cells/transform.ts";
import { equals, stateAt } from "../../engine/cells/universe.ts";
import { SPEEDS } from "../../engine/game/actions/time.ts";
import { after, part } from "../../engine/library/parts.ts";
import { chooseFrames } from "../../engine/pictures/gif_frames.ts";
import { LIFE } from "../../engine/rules/rule.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { FONT } from "../../engine/wonders/font.ts";
import { gifSpeedOf, messageWonder, readMessage } from "../../engine/wonders/message.ts";
import { flipSwitch, isOn } from "../../engine/wonders/switches.ts";
import { worldOf } from "../../engine/wonders/wonder.ts";
import { wonderOf, WONDERS } from "../../engine/wonders/wonders.ts";

const wonder = (id) => WONDERS.find((one) => one.id === id);
const later = (world, generations) => advance(world, world.generation + generations);
const cellsAt = (id, generation) => advance(worldOf(wonder(id)), generation).universe;
const range = (length) => Array.from({ length }, (_, i) => i);

Deno.test("each wonder has two sentences of its own, a listed speed, and cells in its view", () => {
  for (const one of WONDERS) {
    const { universe, about } = worldOf(one);
    assertEquals(one.description.match(/\.( |$)/g).length, 2, one.id);
    assertEquals(wonderOf(about), one);
    assert(SPEEDS.includes(one.speed), one.id);
    assert(crop(universe, one.view).population > universe.population / 2, one.id);
  }
});

Deno.test("the spacefiller leaves still stripes, half of them alive", () => {
  const middle = boxAround([60, 13], 40, 40);
  const stripes = crop(cellsAt("spacefiller", 400), middle);
  assertEquals(stripes.population, 40 * 40 / 2);
  assert(equals(stripes, crop(cellsAt("spacefiller", 401), middle)));
});

Deno.test("the acorn settles at generation 5,206, all in view but for thirteen gliders", () => {
  const { view } = wonder("acorns-life");
  const inView = (generation) => crop(cellsAt("acorns-life", generation), view);
  assertEquals(cellsAt("acorns-life", 5206).population - inView(5206).population, 13 * 5);
  assert(equals(inView(5206), inView(5208)));
  assert(!equals(inView(5205), inView(5207)));
});

Deno.test("the line splits as Sierpinski's triangle does", () => {
  // Row n of that triangle has a cell for each odd number in row n of Pascal's.
  for (const [generation, lines] of [[64, 2], [96, 4], [112, 8], [120, 16], [128, 2]]) {
    const middle = crop(cellsAt("sierpinski", generation), boxAt([1024, -200], 1, 400));
    assertEquals(middle.population, lines);
  }
});

Deno.test("the breeders keep clear of each other, and grow ever faster", () => {
  const [a, b, c, d] = [2000, 4000, 6000, 8000].map((at) => cellsAt("breeder", at).population);
  assert(b - a < c - b && c - b < d - c, `${[a, b, c, d]}`);
  assertEquals(d, 2 * after(8000, part("rileys-breeder")).population);
});

Deno.test("eight gliders go round the racetrack, 43 generations apart", () => {
  const start = cellsAt("glider-loop", 0);
  assert(equals(start, cellsAt("glider-loop", 43)));
  // Without the glider that has just set out, the gap takes a whole lap to come back.
  const universe = difference(start, crop(start, boxAt([21, 20], 3, 3)));
  const seven = { ...worldOf(wonder("glider-loop")), universe };
  assertEquals(start.population - universe.population, 5);
  const isBack = range(8).map((i) => equals(universe, later(seven, 43 * (i + 1)).universe));
  assertEquals(isBack.indexOf(true), 7);
});

/** Each gate's logic, and a stretch of its output's lane that always has room for a glider. */
const GATES = {
  "not-gate": [(a) => !a, boxAt([18, 30], 14, 14)],
  "and-gate": [(a, b) => a && b, boxAt([29, 44], 14, 14)],
  "or-gate": [(a, b) => a || b, boxAt([11, 57], 12, 12)],
};

for (const [id, [logic, output]] of Object.entries(GATES)) {
  const { switches, view } = wonder(id);

  Deno.test(`${id} follows its truth table`, () => {
    let world = worldOf(wonder(id));
    const inputs = switches.map(() => true);
    for (const turn of range(5)) {
      assertEquals(crop(world.universe, output).population > 0, logic(...inputs), `${inputs}`);
      for (const phase of range(30)) {
        const { universe } = later(world, phase);
        assertEquals(switches.map((input) => isOn(input, universe)), inputs);
      }
      const which = turn % switches.length;
      inputs[which] = !inputs[which];
      world = later(flipSwitch(world, switches[which]), 400);
    }
  });

  Deno.test(`${id} comes to no harm, whenever its inputs are switched`, () => {
    const start = worldOf(wonder(id));
    let world = start;
    for (const turn of range(120)) {
      const input = switches[turn % 7 % switches.length];
      world = later(flipSwitch(world, input), turn * 37 % 101);
      assert(encloses(view, world.universe.bounds));
    }
    for (const input of switches) {
      if (!isOn(input, world.universe)) world = flipSwitch(world, input);
    }
    assert(equals(later(world, 600 - world.generation % 30).universe, start.universe));
  });
}

Deno.test("the counter's lamps count to 15, and start again", () => {
  const counter = wonder("wireworld-counter");
  let world = later(worldOf(counter), 40);
  // A carry takes time to reach the next lamp, so each lamp is read that much after the last.
  const counts = range(18).map(() => {
    const lit = counter.labels.slice(0, 4).filter(({ at: [x] }, bit) => {
      const heads = cellsInState(later(world, 30 + 17 * bit).universe, 1);
      return crop(heads, boxAt([x - 5, -14], 11, 10)).population > 0;
    });
    world = later(world, 72);
    return lit.reduce((sum, { text }) => sum + Number(text), 0);
  });
  assertEquals(counts, range(18).map((i) => (i + 1) % 16));
});

Deno.test("the ant walks as its text says", () => {
  const painted = new Set();
  let [x, y, dx, dy] = [0, 0, 0, -1];
  for (const _ of range(1000)) {
    const wasPainted = painted.delete(`${x},${y}`);
    if (!wasPainted) painted.add(`${x},${y}`);
    [dx, dy] = wasPainted ? [dy, -dx] : [-dy, dx];
    [x, y] = [x + dx, y + dy];
  }
  const cells = cellsAt("langtons-ant", 1000);
  painted.delete(`${x},${y}`);
  assertEquals(cells.population, painted.size + 1);
  assert(stateAt(cells, x, y) > 1);
  assert([...painted].every((cell) => stateAt(cells, ...cell.split(",").map(Number)) === 1));
});

Deno.test("the ant is on its highway after 10,000 steps, and not after 9,000", () => {
  const strides = (world) =>
    range(4).map(() => {
      const antIn = ({ universe }) => statedRunsOf(universe).find(([, , , state]) => state > 1);
      const [x, y] = antIn(world);
      const [nextX, nextY] = antIn(world = later(world, 104));
      return `${nextX - x},${nextY - y}`;
    });
  const scribbling = later(worldOf(wonder("langtons-ant")), 9000);
  assert(new Set(strides(scribbling)).size > 1);
  assertEquals(strides(later(scribbling, 1000)), Array(4).fill("-2,2"));
});

Deno.test("the replicator's copies multiply, and fall back to two", () => {
  const one = cellsAt("replicator", 0);
  const copies = range(9).map((i) => cellsAt("replicator", 12 * i).population / one.population);
  assertEquals(copies, [1, 2, 2, 4, 2, 4, 4, 8, 2]);
  const copy = crop(cellsAt("replicator", 96), movedBox(one.bounds, 16, 16));
  assert(equals(normalize(copy), one));
});

Deno.test("every character flies left unharmed", () => {
  const world = { ...worldOf(messageWonder([...FONT.keys()].join(""))), rule: LIFE };
  assert(equals(later(world, 40).universe, translate(world.universe, -20, 0)));
});

Deno.test("a message's GIF is one whole lap", () => {
  for (const text of ["I", "HELLO", "HAPPY BIRTHDAY, MUM!", "W".repeat(19) + "M"]) {
    const message = messageWonder(text);
    const world = worldOf(message);
    const motion = { speed: gifSpeedOf(text), follows: false };
    const { frames, isLoop } = chooseFrames(world, message.view, motion, 60_000);
    assert(isLoop, text);
    assert(frames.at(-1).generation >= 2 * world.rule.topology.width - 10, text);
  }
});

Deno.test("a message is put in capitals, and refused if a character would be lost", () => {
  assertEquals(readMessage("  Zoë’s   café <3 "), "ZOE'S CAFE ♥");
  assertEquals(readMessage("I ❤️ you"), "I ♥ YOU");
  for (const text of ["", " ", "a_b", "привет", "<b>", "x".repeat(21)]) {
    assertEquals(readMessage(text), undefined);
  }
});

Deno.test("the three bugs keep their lanes, each at its own speed", () => {
  const lanesAt = (generation) =>
    [-39, -13, 13].map((top) => crop(cellsAt("bugs", generation), boxAt([-60, top], 120, 26)));
  // Their speeds are 5/6, 4/5 and 2/3, so this is 25, 24 and 20 laps.
  const [before, after] = [lanesAt(60), lanesAt(3660)];
  assertEquals(after.map((bug, i) => equals(bug, before[i])), [true, true, true]);
  const moved = lanesAt(120).map(({ bounds }, i) => bounds.left - before[i].bounds.left);
  assertEquals(moved, [50, 48, 40]);
});

import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { settle } from "../../engine/analysis/settle.ts";
import { fromCells } from "../../engine/cells/builder.ts";
import { equals } from "../../engine/cells/universe.ts";
import { liveWorld } from "../../engine/rules/live_world.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { appTest } from "../support/app.js";
import { cellsOf, randomCells, seeded } from "../support/cells.js";
import { worldOf } from "../support/worlds.js";

const GLIDER = ".A$2.A$3A";
/** A wall across the glider's path, and one just behind it. */
const WALL_AHEAD = `${GLIDER}10$8.10F`;
const WALL_BEHIND = "3F3$3.A$4.A$2.3A";
const CLOCK = ".BA2C$C4.C$.4C";

async function open(player, runs, rule = "LifeHistory") {
  await player.act("/pause", { paused: true });
  const pattern = `x = 0, y = 0, rule = ${rule}\n${runs}!`;
  return await player.act("/import", { pattern });
}

async function settled(player) {
  for (;;) {
    const answer = await player.act("/settle");
    if (!answer.html.includes("<progress")) return answer;
  }
}

const asked = async (player, path) => (await player.send(path)).text;
const runsOf = async (player) => (await player.send("/export")).html.split(/rule = .*\n/)[1];

appTest("a glider with its envelope is a spaceship", async ({ player }) => {
  await open(player, GLIDER);
  assertEquals((await player.jump(40)).behaviour, "Spaceship of period 4, heading south-east");
  assertMatch(
    await asked(player, "/identify"),
    /c\/4 diagonal Glider xq4_153 Population 5 .* Mod 2$/,
  );
  assertMatch(await asked(player, "/census"), /1 object Spaceships Glider /);
  const marked = (await player.send("/chart")).html;
  await open(player, GLIDER, "Life");
  await player.jump(40);
  assertEquals(marked, (await player.send("/chart")).html);
});

appTest("Follow and the opening speed go by live cells", async ({ player }) => {
  const pattern = `x = 0, y = 0, rule = LifeHistory\n${GLIDER}!`;
  const opened = await player.act("/import", { pattern, settings: "pattern" });
  assertMatch(opened.html, /value="5" selected/);
  await player.jump(4000);
  assertEquals((await player.act("/follow", { enabled: true })).live.length, 5);
});

appTest("a board with only marks left has died out", async ({ player }) => {
  assertEquals((await open(player, "2D")).behaviour, null);
  await open(player, "2A");
  assertEquals((await player.act("/step", { by: 1 })).behaviour, "Died out");
  assertMatch(await asked(player, "/identify"), /No live cells/);
});

appTest("a marked board settles where the plain one does, with its marks", async ({ player }) => {
  await open(player, "3A2$.A$.A$.A");
  await player.jump(242);
  const expected = await runsOf(player);
  for (const from of [0, 500]) {
    await open(player, "3A2$.A$.A$.A");
    await player.jump(from);
    assertEquals((await settled(player)).generation, 242);
    assertEquals(await runsOf(player), expected);
  }
});

appTest("a wall counts where a spaceship will meet it, and only there", async ({ player }) => {
  assertEquals((await open(player, WALL_AHEAD)).behaviour, null);
  const [, end] = /(?:Dies out at|from) generation (\d+)/.exec(await asked(player, "/identify"));
  assertEquals(Number(end) > 30, true);
  assertEquals((await settled(player)).generation > 30, true);
  assertNotEquals((await player.page()).population, 5);

  assertMatch((await open(player, WALL_BEHIND)).behaviour, /^Spaceship/);
  assertMatch(await asked(player, "/identify"), /c\/4 diagonal Glider/);
  assertEquals((await settled(player)).generation, 0);
});

appTest("the census does not count a block that a wall kills", async ({ player }) => {
  await open(player, "2AF10.2A$2A11.2A");
  assertMatch(await asked(player, "/census"), /1 object Still lifes Block .* Not settled: 4 cells/);
});

Deno.test("live cells run among their walls as they do among all their marks", () => {
  for (const runs of [WALL_AHEAD, "3A$.H$.F", "3A$.P$.F", "M.C$.IF$2AE.3G"]) {
    const marked = readPattern(`x = 0, y = 0, rule = LifeSuper\n${runs}!`);
    let live = liveWorld(marked);
    for (const generation of [1, 2, 3, 60]) {
      live = advance(live, generation);
      const expected = liveWorld(advance(marked, generation));
      assertEquals(cellsOf(live.universe), cellsOf(expected.universe), runs);
    }
  }
});

Deno.test("so do random ones, under every neighbourhood and across every edge", () => {
  const random = seeded(7);
  const rules = ["LifeSuper", "B2/S34HSuper", "B13/S012VSuper", "LifeHistory"];
  for (const edge of ["", ":T40,36", ":K40*,36", ":P40,36", ":C40,36", ":S36"]) {
    for (const rule of rules) {
      const states = [1, 1, 1, 1, 1, 3, 6, ...rule.endsWith("Super") ? [8, 14, 16, 13] : []];
      const cells = randomCells(random, [-18, -18], 36, 36)
        .map(([x, y]) => [x, y, states[Math.floor(random() ** 2 * states.length)]]);
      const marked = worldOf(cells, rule + edge);
      for (const generation of [1, 2, 3, 4, 70]) {
        const live = advance(liveWorld(marked), generation);
        const expected = liveWorld(advance(marked, generation));
        assert(equals(live.universe, expected.universe), `${rule}${edge} at ${generation}`);
      }
    }
  }
});

Deno.test("a board with walls settles although its nodes take far more than 50 KB", () => {
  const soup = randomCells(seeded(1), [0, 0], 440, 440);
  const world = worldOf([...soup, [-5, -5, 6]], "LifeHistory:P900,900");
  const { ending, world: end } = settle(world, null, () => false);
  assertEquals([world.universe.bytes > 50_000, ending.kind], [true, "settled"]);
  assert(end.generation > 1000);
});

appTest("a WireWorld clock is an oscillator", async ({ player }) => {
  assertEquals((await open(player, CLOCK, "WireWorld")).behaviour, "Oscillator of period 10");
  assertMatch(await asked(player, "/identify"), /period 10 .* Heat 3 Volatility 1.00 Mod 5$/);
  assertMatch(await asked(player, "/census"), /1 object Oscillators period 10 xp10_/);
});

Deno.test("settling goes on under a rule table although the nodes take more than 50 KB", () => {
  const heads = randomCells(seeded(1), [0, 0], 480, 480);
  const world = {
    ...readPattern(`x = 0, y = 0, rule = WireWorld\nA!`),
    universe: fromCells(heads),
  };
  const { ending, search } = settle(world, null, () => true);
  assertEquals([world.universe.bytes > 50_000, ending, search.reached], [true, null, 1]);
});

appTest("a wire has settled once its signal has left it", async ({ player }) => {
  await open(player, "BA20C", "WireWorld");
  assertEquals((await settled(player)).generation, 22);
});

import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { liveWorld } from "../../engine/rules/live_world.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { appTest } from "../support/app.js";
import { cellsOf } from "../support/cells.js";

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
  assertMatch(await asked(player, "/identify"), /c\/4 diagonal Population 5 .* Mod 2$/);
  assertMatch(await asked(player, "/census"), /1 object Glider xq4_153/);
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
  assertMatch(await asked(player, "/identify"), /c\/4 diagonal Population/);
  assertEquals((await settled(player)).generation, 0);
});

appTest("the census does not count a block that a wall kills", async ({ player }) => {
  await open(player, "2AF10.2A$2A11.2A");
  assertMatch(await asked(player, "/census"), /1 object Block .* Not settled: 4 cells/);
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

appTest("a WireWorld clock is an oscillator, and has no census", async ({ player }) => {
  assertEquals((await open(player, CLOCK, "WireWorld")).behaviour, "Oscillator of period 10");
  assertMatch(await asked(player, "/identify"), /period 10 .* Heat 3 Volatility 1.00 Mod 5$/);
  assertMatch(await asked(player, "/census"), /cannot be taken under a rule table/);
});

appTest("a wire has settled once its signal has left it", async ({ player }) => {
  await open(player, "BA20C", "WireWorld");
  assertEquals((await settled(player)).generation, 22);
});

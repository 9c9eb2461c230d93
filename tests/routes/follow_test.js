import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { EATERS } from "../../engine/classics/eaters.ts";
import { REFLECTORS } from "../../engine/classics/reflectors.ts";
import { appTest, instance, newPlayer } from "../support/app.js";

const GLIDER = "bo$2bo$3o!";
const SNARK = REFLECTORS.find(({ name }) => name === "Snark").cells;

const selectionOf = ({ html }) => /data-box="([^"]*)/.exec(html)?.[1].split(",").map(Number);
const viewOf = ({ html }) => /data-view="([^"]*)/.exec(html)[1].split(",").map(Number);
const isLost = ({ text }) => text.includes("Follow has lost the object");

/** Opens some cells at 0,0, and follows what is in the 3 by 3 cells from x,y. */
async function follow(player, cells, [x, y] = [0, 0], rule = "B3/S23") {
  await player.act("/pause", { paused: true });
  await player.upload(`#CXRLE Pos=0,0\nx = 0, y = 0, rule = ${rule}\n${cells}`);
  await player.act("/select", { x, y, width: 3, height: 3 });
  return await player.act("/follow", { enabled: true });
}

/** A batch may end past the generation, so this then goes back to it. */
async function playUntil(player, generation) {
  await player.act("/speed", { speed: 50 });
  let frame = await player.act("/pause", { paused: false });
  while (frame.generation < generation) frame = await player.tickAfter(frame);
  return await player.act("/goto", { to: generation });
}

appTest("Follow carries the view and the selection with a glider", async ({ kv, player }) => {
  // The block is left far behind, and the view does not zoom out for it.
  await follow(player, "bo$2bo$3o20$2o$2o!");
  const frame = await playUntil(player, 400);
  assertEquals(selectionOf(frame), [100, 100, 102, 102]);
  assertEquals([frame.live.length, viewOf(frame)[2]], [5, 1]);
  await player.tickAfter(await player.act("/pause", { paused: false }));
  assertMatch((await player.send("/identify")).text, /Glider/);

  player.server = instance(kv);
  assertEquals(selectionOf(await player.act("/goto", { to: 4000 })), [1000, 1000, 1002, 1002]);
  assertEquals(selectionOf(await player.act("/goto", { to: 40 })), [10, 10, 12, 12]);
});

for (const rule of ["B3/S23", "LifeHistory"]) {
  appTest(`Follow goes through a Snark under ${rule}`, async ({ player }) => {
    await follow(player, SNARK, [2, 20], rule);
    // It comes in heading north-east, and leaves heading south-east.
    assertEquals(selectionOf(await playUntil(player, 100)), [26, 25, 28, 27]);
  });
}

appTest("Follow crosses a joined edge", async ({ player }) => {
  await follow(player, GLIDER, [0, 0], "B3/S23:T200,200");
  assertEquals(selectionOf(await playUntil(player, 500)), [-75, -75, -73, -73]);
});

appTest("an eaten glider is lost, and is found again on the way back", async ({ player }) => {
  await follow(player, EATERS[0].cells);
  assert(isLost(await playUntil(player, 50)));
  assertMatch((await player.page()).html, /aria-pressed="false">Follow/);
  const back = await player.act("/goto", { to: 4 });
  assertEquals([isLost(back), selectionOf(back)], [false, [1, 1, 3, 3]]);
});

appTest("a glider that crashes is lost", async ({ player }) => {
  await follow(player, "bo$2bo$3o4$6b2o$6b2o!");
  assert(isLost(await playUntil(player, 500)));
});

appTest("Follow outlasts an edit, also another member's", async ({ server, player }) => {
  await follow(player, GLIDER);
  const guest = await newPlayer(server);
  await guest.follow((await player.invite("edit")).path, { name: "Bo" });
  for (const [i, editor] of [player, guest].entries()) {
    await player.act("/goto", { to: "+40" });
    await editor.act("/cells", { x: 10 * i, y: 30, tool: "block" });
  }
  assertEquals(selectionOf(await player.act("/goto", { to: 120 })), [30, 30, 32, 32]);
});

appTest("a pan or another selection ends the following of an object", async ({ player }) => {
  const ends = [["/pan", { x: 1, y: 0 }], ["/select", { x: 0, y: 0, width: 3, height: 3 }]];
  for (const [path, fields] of ends) {
    await follow(player, GLIDER);
    const view = viewOf(await player.act(path, fields));
    const frame = await player.act("/goto", { to: 400 });
    assertEquals([selectionOf(frame), viewOf(frame)], [[0, 0, 2, 2], view]);
  }
  assertMatch((await player.post("/follow", { enabled: true })).text, /no live cells to follow/);
});

appTest("Follow after Fit leaves room around the object", async ({ player }) => {
  await follow(player, GLIDER);
  assert((await player.act("/fit")).rows.length < 50);
  const frame = await player.act("/follow", { enabled: true });
  assertEquals([frame.rows.length, frame.live.length], [50, 5]);
});

appTest("Fit takes the selection, unless the whole board is asked for", async ({ player }) => {
  await follow(player, "bo$2bo$3o100$2o$2o!");
  assertMatch((await player.act("/fit")).text, /4 cells out of view/);
  assertNotMatch((await player.act("/fit", { whole: true })).text, /out of view/);
});

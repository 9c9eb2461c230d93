import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { appTest, instance, newPlayer } from "../support/app.js";
import { drawn, inReadingOrder } from "../support/cells.js";

/** The glider of `upload`, at a generation that is a multiple of four. */
const glider = (generation) => drawn(".O/..O/OOO", generation / 4, generation / 4);
const block = (x) => drawn("OO/OO", x, -20);
const together = (...shapes) => inReadingOrder(shapes.flat());
const placeBlock = (player, x) => player.act("/cells", { x, y: -20, tool: "block" });

/** The start, the position and the end, or null without a timeline. */
function sliderOf({ html }) {
  const slider = /id="scrubber"[^>]*min="(\d+)" max="(\d+)" value="(\d+)"/.exec(html);
  return slider && [slider[1], slider[3], slider[2]].map(Number);
}

/** A glider from generation 0, and a block from each of 200 and 500. It ends paused at 600. */
async function makeHistory(player) {
  await player.upload("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!");
  for (const [to, x] of [[200, 0], [500, 10]]) {
    await player.act("/goto", { to });
    await placeBlock(player, x);
  }
  return await player.act("/goto", { to: 600 });
}

appTest("Go crosses edits, and Redo brings them back after a restart", async ({ kv, player }) => {
  await makeHistory(player);
  assertMatch((await player.act("/goto", { to: 100 })).text, /before 2 edits\. Redo brings them/);
  assertEquals(await player.cells(), glider(100));
  player.server = instance(kv);
  assertEquals(sliderOf(await player.page()), [0, 100, 600]);
  await player.act("/redo");
  assertEquals((await player.act("/redo")).generation, 600);
  assertEquals(await player.cells(), together(glider(600), block(0), block(10)));
});

appTest("Step back crosses an edit, and a new edit ends the Redo", async ({ player }) => {
  await makeHistory(player);
  assertEquals((await player.act("/rewind")).population, 13);
  const back = await player.act("/step", { by: -1 });
  assertEquals([back.generation, back.population], [499, 9]);
  assertEquals(sliderOf(await placeBlock(player, 20)), [0, 499, 499]);
  assertMatch((await player.post("/redo")).text, /nothing to redo/);
});

appTest("the timeline makes the edits that it passes, and Go does not", async ({ player }) => {
  await makeHistory(player);
  const early = await player.act("/scrub", { to: 100 });
  assertMatch(early.html, /id="edits-ahead" d="M333 0v20M833 0v20"/);
  const middle = await player.act("/scrub", { to: 200 });
  assertMatch(middle.html, /id="edits-made" d="M333 0v20"/);
  assertEquals(await player.cells(), together(glider(200), block(0)));
  assertEquals(sliderOf(await player.act("/scrub", { to: 9999 })), [0, 600, 600]);
  assertEquals(await player.cells(), together(glider(600), block(0), block(10)));

  await player.act("/goto", { to: 400 });
  await player.act("/goto", { to: 560 });
  await player.act("/scrub", { to: 600 });
  assertEquals(await player.cells(), together(glider(600), block(0)));
});

appTest("the timeline leaves out an edit that was undone", async ({ player }) => {
  await makeHistory(player);
  await player.act("/undo");
  await player.act("/goto", { to: 600 });
  await player.act("/scrub", { to: 0 });
  await player.act("/scrub", { to: 600 });
  assertEquals(await player.cells(), together(glider(600), block(0)));
});

appTest("time crosses a change of the selection, but no new pattern", async ({ kv, player }) => {
  await makeHistory(player);
  await player.upload("#CXRLE Pos=0,0 Gen=700\nx = 2, y = 2\n2o$2o!");
  await player.act("/goto", { to: 800 });
  await player.act("/select", { all: true });
  await player.act("/selection", { do: "delete" });
  player.server = instance(kv);
  const refused = await player.post("/goto", { to: 699 });
  assertMatch(refused.text, /oldest edit in the history, at generation 700/);
  assertEquals((await player.act("/scrub", { to: 0 })).generation, 700);
  assertEquals(await player.cells(), drawn("OO/OO"));
});

appTest("a guest goes back across their own edits only", async ({ server, player }) => {
  await makeHistory(player);
  const guest = await newPlayer(server);
  await guest.follow((await player.invite("edit")).path, { name: "Bo" });
  await placeBlock(guest, 20);
  assertEquals((await guest.post("/goto", { to: 499 })).status, 403);
  assertEquals((await guest.act("/scrub", { to: 0 })).generation, 500);
  assertEquals((await player.act("/goto", { to: 0 })).population, 5);
  assertEquals((await guest.post("/scrub", { to: 600 })).status, 403);
  assertEquals((await player.act("/scrub", { to: 600 })).population, 17);
});

appTest("there is no timeline until there is a past", async ({ player }) => {
  assertEquals(sliderOf(await player.jump(30)), null);
  assertEquals(sliderOf(await placeBlock(player, 0)), null);
  assertEquals(sliderOf(await player.act("/step")), [30, 31, 31]);
  assertEquals(sliderOf(await player.act("/clear")), null);
});

appTest("a zero counts both ways, until the pattern is replaced", async ({ kv, player }) => {
  await makeHistory(player);
  await player.act("/zero", { enabled: true });
  assertMatch((await player.act("/goto", { to: "+120" })).html, /data-zero="600"[^>]*>\+120</);
  await player.act("/goto", { to: 400 });
  player.server = instance(kv);
  assertMatch((await player.page()).text, /Generation 400 -200 /);
  assertNotMatch((await player.act("/clear")).html, /data-zero/);
});

import { assertEquals, assertMatch } from "@std/assert";
import { appTest } from "../support/app.js";

const GLIDER = "bo$2bo$3o!";

appTest("a repeated field counts first in a query, and last in a form", async ({ player }) => {
  const polled = await player.send("/tick?generation=0&generation=x&picture=a&picture=b");
  assertEquals(polled.generation, 1);
  assertEquals((await player.page("/?q=gun&q=acorn")).status, 200);
  assertMatch((await player.send("/export?format=rle&format=png")).html, /^x = 0/m);
  assertEquals((await player.act("/tool", "tool=toad&tool=block")).tool, "block");
});

appTest("of a POST's address, only the board and the action's id count", async ({ player }) => {
  const { board } = await player.page();
  const { revision } = await player.upload(GLIDER);
  const paused = await player.act(`/pause?revision=${revision}&generation=7&screen=x`, {
    paused: true,
  });
  assertEquals([paused.generation, paused.rows.length], [0, 50]);

  await player.follow("/boards");
  const step = () => player.act(`/step?board=${board}&once=${"a".repeat(16)}`, { by: 1 });
  await step();
  const { generation, population } = await step();
  assertEquals([generation, population], [1, 5]);
});

appTest("a generation names a frame only together with a revision", async ({ player }) => {
  const { revision } = await player.upload(GLIDER);
  assertEquals((await player.send("/frame?generation=")).population, 5);
  assertMatch((await player.post("/clear", { generation: "x", revision })).text, /generation is/);
  assertEquals((await player.postBare("/clear", { generation: "x" })).population, 0);
});

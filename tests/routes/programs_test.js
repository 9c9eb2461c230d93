import { assertEquals, assertMatch } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { appTest } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Player } from "../support/player.js";

/** Like curl, it sends nothing but its cookies. */
const programOn = (server) => Object.assign(new Player(server), { headers: {} });

appTest("an empty body is a form without fields", async ({ server }) => {
  const program = programOn(server);
  for (
    const type of [null, "text/plain", "application/json", "application/x-www-form-urlencoded"]
  ) {
    const init = { method: "POST", body: "", headers: { "Content-Type": type } };
    assertEquals((await program.send("/step", init)).status, 303, type);
  }
  assertEquals((await program.page()).generation, 4);
});

appTest("a program gets its refusals as plain text", async ({ server }) => {
  const { status, headers, body } = await programOn(server).postBare("/step", { by: "many" });
  assertEquals([status, headers.get("Content-Type")], [400, "text/plain; charset=UTF-8"]);
  assertMatch(body, /^The step .*\n$/);
});

appTest("the coordinates are those at the end of a long step", async ({ server, player }) => {
  const program = programOn(server);
  const pattern = soupText(150, 150);
  await program.postBare("/import", { pattern });
  await program.postBare("/step", { by: 30_000 });
  await player.upload(pattern);
  await player.jump(30_000);
  const path = "/export?format=coordinates";
  assertEquals((await program.send(path)).body, (await player.send(path)).body);
});

appTest(
  "coordinates keep another rule, and are refused where cells have states",
  async ({ player }) => {
    await player.upload("x = 2, y = 1, rule = B36/S23\n2o!");
    const { body } = await player.send("/export?format=coordinates");
    assertEquals(readPattern(body).rule.name, "B36/S23");
    await player.upload("x = 2, y = 1, rule = WireWorld\nAB!");
    assertMatch((await player.send("/export?format=coordinates")).text, /no place for states/);
  },
);

// The fixture is what a release stored. It must never be regenerated: add a new one beside it.
import { assertEquals, assertMatch } from "@std/assert";
import fixture from "../fixtures/format_1.json" with { type: "json" };
import { appTest } from "../support/app.js";
import { drawn } from "../support/cells.js";

async function restore(kv) {
  for (const { key, value, base64 } of fixture.entries) {
    await kv.set(key, value ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  }
}

appTest("a board in format 1 opens whole", async ({ kv, player }) => {
  await restore(kv);
  player.cookies.set("life", fixture.board);
  const page = await player.page();
  assertMatch(page.text, /Disable Drawing Mode.*Generation 11 .*Tool Hook.*Fixture Anon Café/);
  assertMatch(page.html, /data-view="-15,-10,1".*<option value="25" selected/s);
  assertEquals(
    (await player.send("/export")).html,
    "#CXRLE Pos=-4,-2 Gen=11\n#N Fixture\n#O Anon\n#C Café\n" +
      "x = 3, y = 3, rule = B36/S23:T30,20\nbo$2bo$3o!\n",
  );
  assertEquals((await player.act("/redo")).population, 0);
  await player.act("/cells", { x: 0, y: 0 });
  assertEquals(await player.cells(), drawn(".O/OO"));
  await player.act("/undo");
  await player.act("/undo");
  assertEquals((await player.act("/rewind")).generation, 7);
  await player.act("/undo");
  assertEquals(await player.cells(), drawn("..O/O.O/.OO", 1, 2));
});

appTest("a share link in format 1 opens whole", async ({ kv, player }) => {
  await restore(kv);
  assertMatch(
    (await player.send(`/s/${fixture.share}`)).text,
    /Generation 11 Population 5 Rule B36\/S23:T30,20 Fixture/,
  );
});

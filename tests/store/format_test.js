// Each fixture is every entry of a database that the release wrote. None may ever be regenerated.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { digest } from "../../store/kv/ids.ts";
import small from "../fixtures/format_1.json" with { type: "json" };
import history from "../fixtures/format_1_history.json" with { type: "json" };
import { appTest, entriesOf, instance, watched } from "../support/app.js";
import { drawn } from "../support/cells.js";
import { stub } from "@std/testing/mock";

async function restore(kv, { entries }) {
  for (const { key, value, base64, deflated } of entries) {
    const bytes = Buffer.from(base64 ?? deflated ?? "", "base64");
    await kv.set(key, value ?? new Uint8Array(deflated ? inflateSync(bytes) : bytes));
  }
}

const hash = (text) => digest(text).slice(0, 16);

appTest("a board in format 1 opens whole", async ({ kv, player }) => {
  await restore(kv, small);
  player.cookies.set("life", small.board);
  const page = await player.page();
  assertMatch(page.text, /Fixture Anon .*Café.*Disable Drawing Mode.* Hook .*Generation 11 /);
  assertEquals(page.tool, "pattern");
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
  await restore(kv, small);
  assertMatch(
    (await player.send(`/s/${small.share}`)).text,
    /Generation 11 Population 5 .*Fixture.*Rule B36\/S23:T30,20/,
  );
});

appTest("all of a history in format 1 shows what its release showed", async ({ kv, player }) => {
  await restore(kv, history);
  player.cookies = new Map(Object.entries(history.cookies));
  for (const { path, fields, ...expected } of history.seen) {
    player.server = instance(kv);
    const { generation, population, table } =
      await (path === "/frame" ? player.send(path) : player.postBare(path, fields));
    const rle = hash((await player.send("/export")).html);
    assertEquals({ generation, population, table: hash(table), rle }, expected, path);
  }
  const link = `/s/${history.share.id}`;
  assertEquals(hash((await player.send(link)).table), history.share.table);
  await player.follow(`${link}/copy`);
  assertEquals(hash((await player.send("/export")).html), history.share.rle);

  // Only bytes are left, which any release of Deno reads, and no key holds the secret.
  for (const { key, value } of await entriesOf(kv)) {
    assert(value instanceof Uint8Array && !`${key}`.includes(history.cookies.life), `${key}`);
  }
});

appTest("a migration that fails or is raced loses nothing", async ({ kv, player }) => {
  using _ = stub(console, "error");
  await restore(kv, history);
  player.cookies = new Map(Object.entries(history.cookies));
  let isLocked = true;
  const onCommit = (commit) => isLocked ? Promise.reject(new Error("locked")) : commit();
  const servers = [instance(watched(kv, { onCommit })), instance(kv)];
  player.server = servers[0];
  assertEquals((await player.page()).status, 503);
  isLocked = false;
  const pages = [0, 1, 0, 1].map((i) => (player.server = servers[i], player.page()));
  for (const page of await Promise.all(pages)) assertEquals(page.population, 71);
});

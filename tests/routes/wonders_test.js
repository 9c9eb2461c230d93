import { Buffer } from "node:buffer";
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { PNG } from "pngjs";
import { CATALOGUE } from "../../engine/library/catalogue.ts";
import { WONDERS } from "../../engine/wonders/wonders.ts";
import { appTest, entriesOf } from "../support/app.js";

/** The entry that a button of the page opens. */
const entryOf = ({ html }, button) =>
  new RegExp(`name="entry" value="([^"]+)"/?><button[^>]* id="${button}"`).exec(html)?.[1];
const switchesIn = ({ html }) =>
  [...html.matchAll(/id="switch-(\w)" class="switch (\w+)"/g)].map(([, name, is]) => name + is);
const placeIn = ({ html }) =>
  Object.fromEntries(
    [...html.matchAll(/name="(generation|x|y|zoom|visitor|screen)" value="([^"]*)"/g)]
      .map(([, name, value]) => [name, value]),
  );

appTest("Next goes round all the wonders, each at its own speed", async ({ player }) => {
  await player.act("/pause", { paused: true });
  let entry = entryOf(await player.page(), "start-tour");
  for (const { id, speed } of WONDERS) {
    assertEquals(entry, id);
    await player.act("/library", { entry });
    const page = await player.page();
    assertMatch(page.html, new RegExp(`value="${speed}" selected`));
    assertMatch(page.html, /data-paused="false"/);
    entry = entryOf(page, "next-wonder");
  }
  assertEquals(entry, WONDERS[0].id);
  await player.act("/clear");
  assertEquals(entryOf(await player.page(), "next-wonder"), undefined);
});

appTest("a growing wonder is followed, and the next one is not", async ({ player }) => {
  await player.act("/library", { entry: "spacefiller" });
  assertNotMatch((await player.jump(600)).text, /out of view/);
  await player.act("/library", { entry: "acorns-life" });
  assertMatch((await player.jump(5206)).text, /out of view/);
});

appTest(
  "a wonder's Follow leaves the board with it, and Undo brings both back",
  async ({ player }) => {
    await player.act("/library", { entry: "spacefiller" });
    await player.act("/starter", { starter: "gun" });
    assertMatch((await player.jump(600)).text, /out of view/);
    await player.act("/undo");
    assertNotMatch((await player.jump(600)).text, /out of view/);
  },
);

appTest("an input is switched, and Undo switches it back", async ({ player }) => {
  assertEquals(switchesIn(await player.act("/library", { entry: "and-gate" })), ["Aon", "Bon"]);
  assertEquals(switchesIn(await player.act("/switch", { input: "B" })), ["Aon", "Boff"]);
  assertEquals(switchesIn(await player.act("/undo")), ["Aon", "Bon"]);
  assertEquals((await player.post("/switch", { input: "C" })).status, 400);
  await player.act("/rule", { rule: "B36/S23" });
  assertMatch((await player.post("/switch", { input: "A" })).text, /no input “A”/);
});

appTest("a message flies, and its link shows the same ships", async ({ player }) => {
  const { html, population } = await player.act("/message", { text: "Hi, you?" });
  const link = (await player.send(/data-copy-url="(\/p\/[^"]+)"/.exec(html)[1])).html;
  assertEquals(link, "http://localhost/p/message-HI%2C_YOU%3F");
  const page = await player.page(link);
  assertMatch(page.html, /og:title" content="Message: HI, YOU\?"/);
  assertEquals(page.population, population);

  const refused = await player.post("/message", { text: "a & b" });
  assertMatch(refused.text, /^The message is “a &(amp;)? b”, but must be 1 to 20 of/);
});

appTest("every entry has a page, which stores nothing", async ({ kv, player }) => {
  const before = await entriesOf(kv);
  for (const { id, world } of CATALOGUE) {
    const { html, population } = await player.page(`/p/${id}`);
    assertEquals(population, world.universe.population, id);
    assert(html.includes(`og:image" content="http://localhost/p/${id}/picture.png"`), id);
  }
  assertEquals(await entriesOf(kv), before);
  for (const path of ["/p/nope", "/p/nope/picture.png", "/p/message-", "/p/message-%3Cb%3E"]) {
    assertEquals((await player.page(path)).status, 404, path);
  }
});

appTest("an entry's pictures have cells in them", async ({ server }) => {
  for (const id of ["pulsar", "langtons-ant", "message-HI"]) {
    const png = await (await server.fetch(`/p/${id}/picture.png`)).arrayBuffer();
    assert(PNG.sync.read(Buffer.from(png)).data.some((value) => value < 128), id);
    assertMatch(
      await (await server.fetch(`/p/${id}/thumbnail.svg`)).text(),
      /^<svg.*<(path|image)/,
    );
  }
});

appTest("a wonder's page plays, follows and can be copied", async ({ player }) => {
  const page = await player.page("/p/spacefiller");
  const poll = new URL(/hx-get="([^"]+do=tick)"/.exec(page.html)[1], "http://localhost");
  assertEquals(poll.pathname, "/p/spacefiller");
  const start = placeIn(page);
  let place = start;
  while (place.generation < 80) {
    place = placeIn(await player.send(`${poll}&${new URLSearchParams(place)}`));
  }
  assert(Number(place.zoom) < Number(start.zoom));
  const copy = await player.follow("/p/spacefiller/copy", place);
  assertEquals(copy.generation, Number(place.generation));
  assertEquals(entryOf(copy, "next-wonder"), "acorns-life");
});

appTest("opening a wonder puts Select away", async ({ player }) => {
  await player.act("/tool", { tool: "toad" });
  await player.act("/tool", { tool: "select" });
  await player.act("/library", { entry: "and-gate" });
  assertEquals((await player.page()).tool, "toad");
});

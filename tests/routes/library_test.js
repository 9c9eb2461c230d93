import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { CATALOGUE } from "../../engine/library/catalogue.ts";
import { appTest } from "../support/app.js";

const entriesIn = ({ html }) =>
  [...html.matchAll(/value="([^"]+)" form="open-entry"/g)].map(([, id]) => id);
const nextGroupIn = ({ html }) => /hx-get="(\/library\?group=[^"]+)"/.exec(html)?.[1];

appTest("the page has no entries, and each group leads to the next", async ({ player }) => {
  let answer = await player.page();
  assertEquals(entriesIn(answer), []);
  const ids = [];
  while (nextGroupIn(answer)) {
    answer = await player.send(nextGroupIn(answer));
    ids.push(...entriesIn(answer));
  }
  assertEquals(ids.length, CATALOGUE.length);
  assertEquals(ids[0], "spacefiller");
  assertEquals(entriesIn(await player.send("/library?q=")), ids);
});

appTest("the library is searched and opened", async ({ player }) => {
  const results = await player.send("/library?q=acorn&group=Favourites");
  assertEquals(entriesIn(results), ["acorn", "acorns-life"]);
  assertMatch(results.text, /^Methuselahs Acorn Seven cells .* Charles Corderman · settles at/);
  assertEquals((await player.act("/library", { entry: "pulsar" })).population, 48);
  await player.act("/library", { entry: "mango", as: "tool" });
  assertEquals((await player.act("/cells", { x: 40, y: 40 })).population, 48 + 8);
});

appTest("a search that finds nothing says how to paste from LifeWiki", async ({ player }) => {
  const { text, html } = await player.send(`/library?q=${encodeURIComponent('gemini "2"')}`);
  assertMatch(text, /^No pattern matches\. Search LifeWiki.* paste/);
  assertStringIncludes(html, 'href="https://conwaylife.com/w/index.php?search=gemini+%222%22"');
});

appTest("a search says so if only descriptions match", async ({ player }) => {
  const { text } = await player.send("/library?q=wreckage");
  assertMatch(text, /^No pattern matches well\. Search LifeWiki.* Puffer 1/);
});

appTest("an unknown entry or group is refused in one line", async ({ player }) => {
  const entry = await player.post("/library", { entry: "nope" });
  const group = await player.send("/library?group=nope");
  assertEquals([entry.status, group.status], [400, 400]);
  assertMatch(entry.text, /^The library.+ entry is “nope”, but must be .{1,60}$/);
});

appTest(
  "without scripts, a link lists a group, and no reload takes it away",
  async ({ player }) => {
    const page = await player.page();
    const [, link] = /href="([^"]+)">Eaters</.exec(page.html);
    const listed = await player.send(link.replaceAll("&amp;", "&"));
    assertMatch(listed.html, /id="entries"><h2>Eaters</);
    assertMatch(page.html, /http-equiv="refresh"/);
    assertNotMatch(listed.html, /http-equiv="refresh"/);
  },
);

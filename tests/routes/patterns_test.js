import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { appTest, entriesOf, instance, newPlayer } from "../support/app.js";
import { drawn, noiseText } from "../support/cells.js";

const linkIn = (answer) => /value="http:\/\/localhost(\/s\/\w+)"/.exec(answer.html)[1];

appTest(
  "an import replaces the board, keeps its coordinates and comes into view",
  async ({ player }) => {
    await player.act("/cells", { x: 0, y: 0 });
    const pattern =
      "#CXRLE Pos=-70000,5 Gen=9\n#N Bar\n#O Anon\n#C Short.\nx = 3, y = 1, rule = 23/36\n3o!";
    const frame = await player.act("/import", { pattern });
    assertEquals([frame.generation, frame.live], [9, drawn("OOO", 36, 25)]);
    assertStringIncludes(frame.text, "Bar Anon Rule HighLife (B36/S23) Short.");
    const { html, headers } = await player.send("/export?format=rle");
    assertEquals(html, `${pattern.replace("23/36", "B36/S23")}\n`);
    assertEquals(headers.get("Content-Disposition"), 'attachment; filename="bar.rle"');
    assertMatch((await player.send("/export?format=plaintext")).html, /^!Name: Bar\n.*\nOOO\n$/s);
  },
);

appTest("a pattern can become the tool instead", async ({ kv, player }) => {
  const frame = await player.act("/import", {
    pattern: "#CXRLE Pos=7,7\n#N Hook\n2o$bo!",
    as: "tool",
  });
  assertEquals(frame.population, 0);
  player.server = instance(kv);
  const placed = await player.act("/cells", { x: 2, y: 2 });
  assertEquals(placed.live, drawn("OO/.O", 2, 2));
  assertStringIncludes(placed.text, "Placed Hook at 2, 2.");
  assertEquals(
    (await player.post("/import", { pattern: noiseText(3000), as: "tool" })).status,
    413,
  );
});

appTest("a refused import leaves the board alone", async ({ player }) => {
  await player.upload("2o$2o!");
  for (const [pattern, status] of [["hello", 400], ["99999999999o!", 413]]) {
    assertEquals((await player.post("/import", { pattern })).status, status);
  }
  assertEquals(await player.cells(), drawn("OO/OO"));
});

appTest("the reader's notes are shown", async ({ player }) => {
  const frame = await player.upload("x = 2, y = 1, rule = DryLife\n2o!");
  assertStringIncludes(frame.text, "was read as B37/S23");
});

appTest("a random soup is new each time", async ({ player }) => {
  const [first, second] = [await player.act("/soup"), await player.act("/soup")];
  assert(first.population > 1000 && first.table !== second.table);
  assertEquals(first.live.length, first.population);
});

appTest(
  "a share link is a snapshot that is shown, and only copied on request",
  async ({ kv, server, player }) => {
    await player.upload("x = 3, y = 1, rule = B36/S23:T30,30\n3o!");
    const shared = await player.act("/zoom", { steps: 1 });
    const exported = (await player.send("/export")).html;
    const link = linkIn(await player.act("/share"));
    await player.act("/clear");

    const friend = await newPlayer(server);
    await friend.act("/cells", { x: 0, y: 0 });
    const before = await entriesOf(kv);
    const ownCookie = `life=${friend.cookies.get("life")}`;
    const page = await friend.send(link);
    // The page only renews the cookie that the friend already has.
    const cookies = page.headers.getSetCookie().map((line) => line.split(";")[0]);
    assertEquals([page.table, cookies], [shared.table, [ownCookie]]);
    assertEquals(await entriesOf(kv), before);
    assert(!(link + page.html).includes(player.cookies.get("life")));

    const { board } = await friend.page();
    assertEquals((await friend.follow(`${link}/copy`)).table, shared.table);
    assertEquals((await friend.send("/export")).html, exported);
    assertEquals((await friend.cells(board)).length, 5);
    assertEquals(await player.cells(), []);
  },
);

appTest("a share link and a board's name do not stand in for each other", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0 });
  const link = linkIn(await player.act("/share"));
  assertEquals((await player.send(`/s/${player.cookies.get("life")}`)).status, 404);
  player.cookies.set("life", link.slice("/s/".length));
  assertEquals((await player.page()).population, 0);
});

appTest("a pattern's own words stay text in pages and headers", async ({ player }) => {
  const words = `"><img src=x></hx-partial></title>'`;
  const pattern = `#N ${words}\n#O ${words}\n#C ${words}\no!`;
  const answers = [
    await player.upload(pattern),
    await player.act("/import", { pattern, as: "tool" }),
    await player.page(),
    await player.send(linkIn(await player.act("/share"))),
    await player.post("/tool", { tool: words }),
    await player.send(`/?q=${encodeURIComponent(words)}`),
  ];
  for (const { html } of answers) {
    assertNotMatch(html, /<img src=x/);
    assertStringIncludes(html, "&quot;&gt;&lt;img src=x&gt;");
  }
  const { headers } = await player.send("/export");
  assertEquals(
    headers.get("Content-Disposition"),
    'attachment; filename="img-src-x-hx-partial-title.rle"',
  );
});

appTest(
  "a share page shows the pattern on any screen, even from a view of nothing",
  async ({ player }) => {
    await player.act("/library", { entry: "gosper-glider-gun" });
    for (const x of [0, 500]) {
      await player.act("/pan", { x, y: 0 });
      const link = linkIn(await player.act("/share"));
      for (const screen of ["desktop", "phone"]) {
        assertEquals((await player.send(`${link}?screen=${screen}`)).live.length, 36);
      }
    }
  },
);

appTest("without scripts, a refused import keeps its text", async ({ player }) => {
  const { status, html } = await player.post("/import", { pattern: "<bo$2bq$3o!" }, {
    "HX-Request": null,
  });
  assertEquals(status, 400);
  assertMatch(html, /<textarea[^>]*>\n&lt;bo\$2bq\$3o!<\/textarea>/);
});

appTest("an export that Golly would misread says so, and so does the page", async ({ player }) => {
  const frame = await player.act("/import", { pattern: "x = 3, y = 1, rule = B03/S23\n3o!" });
  const { status, headers } = await player.send("/export?format=macrocell");
  const warning = headers.get("Export-Warning");
  assertEquals(status, 200);
  assertMatch(warning, /^Golly opens no macrocell .* Use RLE\.$/);
  for (const { text } of [frame, await player.page()]) assertStringIncludes(text, warning);
  assertEquals((await player.send("/export?format=rle")).headers.get("Export-Warning"), null);
});

import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { appTest, entriesOf, instance, newPlayer } from "../support/app.js";
import { drawn, inReadingOrder, naiveStep } from "../support/cells.js";

const GLIDER = "..O/O.O/.OO";

appTest("a new board is 75 by 50, empty, and says what to do", async ({ player }) => {
  const page = await player.page();
  assertEquals([page.rows[0].length, page.rows.length, page.live], [75, 50, []]);
  assertEquals([page.generation, page.population], [0, 0]);
  assertMatch(page.text, /Block Beehive Blinker Toad Glider .*anywhere to place a glider/);
  assertEquals(page.tool, "glider");
});

appTest("each shape is placed by the top-left cell of its picture", async ({ player }) => {
  const pictures = {
    block: "OO/OO",
    beehive: ".OO./O..O/.OO.",
    blinker: "OOO",
    toad: ".OOO/OOO.",
    glider: GLIDER,
  };
  for (const [tool, picture] of Object.entries(pictures)) {
    await player.act("/clear");
    await player.act("/tool", { tool });
    assertEquals((await player.act("/cells", { x: 30, y: 31 })).live, drawn(picture, 30, 31));
  }
});

appTest("the table's corners are the cells 0,0 and 74,49", async ({ player }) => {
  await player.act("/drawing", { enabled: true });
  const frame = await player.act("/stroke", {
    paint: true,
    cells: "0,0 74,0 75,0 -1,1 0,49 74,49 0,50",
  });
  assertEquals(frame.live, [[0, 0], [74, 0], [0, 49], [74, 49]]);
  assertEquals(frame.rows.map((row) => row.length), Array(50).fill(75));
  assertStringIncludes(frame.text, "3 cells out of view");
});

appTest("placing only adds cells", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0 });
  await player.act("/tool", { tool: "beehive" });
  assertEquals((await player.act("/cells", { x: 0, y: 0 })).live, drawn(".OO./O.OO/.OO."));
});

appTest("a poll advances only from the current generation", async ({ player }) => {
  await player.act("/cells", { x: 5, y: 5 });
  assertEquals((await player.tick(0)).live, naiveStep(drawn(GLIDER, 5, 5)));
  assertEquals((await player.tick(0)).generation, 1);
  assertEquals((await player.tick(1)).generation, 2);
  assertEquals((await player.tick(0)).generation, 2);
  assertEquals((await player.tick(1e12)).generation, 2);
});

appTest(
  "a poll from before an edit gets the edit and the controls, and moves nothing",
  async ({ player }) => {
    const stale = await player.tickAfter(await player.act("/cells", { x: 5, y: 5 }));
    await player.act("/clear");
    const frame = await player.tickAfter(stale);
    assertEquals([frame.generation, frame.live], [0, []]);
    assertStringIncludes(frame.text, "Enable Drawing Mode");
  },
);

appTest("a poll leaves out a table that the tab already shows", async ({ player }) => {
  await player.act("/tool", { tool: "block" });
  const frame = await player.tickAfter(await player.act("/cells", { x: 5, y: 5 }));
  assertEquals([frame.body.includes("<td"), frame.generation, frame.population], [false, 1, 4]);
});

appTest("Clear kills cells out of view and goes back to generation 0", async ({ player }) => {
  await player.act("/cells", { x: -5000, y: 70_000 });
  await player.tick(0);
  const frame = await player.act("/clear");
  assertEquals([frame.generation, frame.population, await player.cells()], [0, 0, []]);
});

appTest("drawing mode pauses on the frame that the tab names", async ({ player }) => {
  const seen = await player.tickAfter(await player.act("/cells", { x: 5, y: 5 }));
  await player.tickAfter(seen);
  const { generation, revision } = seen;
  const paused = await player.act("/drawing", { enabled: true, generation, revision });
  assertEquals([paused.generation, paused.live], [1, seen.live]);
  assertEquals((await player.tick(1)).generation, 1);
});

appTest(
  "single cells toggle, and leaving drawing mode brings back the last shape",
  async ({ player }) => {
    await player.act("/drawing", { enabled: true });
    assertEquals((await player.act("/cells", { x: 2, y: 3 })).live, [[2, 3]]);
    assertEquals((await player.act("/cells", { x: 2, y: 3 })).live, []);
    await player.act("/tool", { tool: "toad" });
    await player.act("/tool", { tool: "cell" });
    const resumed = await player.act("/drawing", { enabled: false });
    assertStringIncludes(resumed.html, 'hx-trigger="every 1000ms"');
    assertEquals((await player.act("/cells", { x: 0, y: 0 })).live, drawn(".OOO/OOO."));
  },
);

appTest("board, mode and tool survive a restart, and so does the frame", async ({ kv, player }) => {
  await player.act("/cells", { x: 5, y: 5 });
  await player.tick(0);
  const frame = await player.tick(1);
  player.server = instance(kv);
  assertEquals((await player.page()).live, frame.live);
  await player.act("/drawing", { enabled: true });
  await player.act("/tool", { tool: "beehive" });
  player.server = instance(kv);
  assertMatch((await player.page()).text, /Disable Drawing Mode.*Generation 2 /);
  assertEquals((await player.page()).tool, "beehive");
});

appTest("each browser has a board of its own", async ({ server, player }) => {
  const other = await newPlayer(server);
  await player.act("/cells", { x: 1, y: 1 });
  await other.act("/cells", { x: 9, y: 9 });
  assertEquals(await player.cells(), inReadingOrder(drawn(GLIDER, 1, 1)));
});

appTest("a mangled cookie gets a fresh board", async ({ player }) => {
  await player.act("/cells", { x: 1, y: 1 });
  for (const mangled of ["", "../x", "%ff%", "a".repeat(5000)]) {
    player.cookies.set("life", mangled).set("life_frame", mangled);
    assertEquals((await player.page()).population, 0);
    assertMatch(player.cookies.get("life"), /^[0-9a-f]{32}$/);
  }
});

appTest("a bad request names its cause and changes nothing", async ({ kv, player }) => {
  await player.act("/cells", { x: 1, y: 1 });
  const before = await entriesOf(kv);
  const requests = [
    ["/tool", { tool: "constructor" }, "“constructor”, but must be one of: block"],
    ["/tool", { tool: "cell" }, "drawing mode"],
    ["/tool", { tool: "pattern" }, "Open a pattern"],
    ["/cells", { x: 1 }, "The row is missing"],
    ["/cells", { x: 1.5, y: 1 }, "“1.5”, but must be a whole number"],
    ["/cells", { x: "", y: 1 }, "whole number"],
    ["/cells", { x: "1e3", y: 1 }, "whole number"],
    ["/cells", { x: 1, y: 3e15 }, "to 2,000,000,000,000,000"],
    ["/drawing", { enabled: "maybe" }, "true, false"],
    ["/stroke", { paint: true, cells: "1,2,3" }, "The stroke is “1,2,3”"],
    ["/speed", { speed: 5000 }, "1000"],
    ["/jump", { generation: -1 }, "whole number"],
    ["/rule", { rule: "B9/S" }, "“B▸9/S”"],
    ["/clear", { once: "123" }, "16 to 32 hex digits"],
    ["/stroke", { paint: true, cells: "1,2" }, "drawing mode"],
    ["/goto", { to: "2^60" }, "The generation is “2^60”"],
    ["/redo", {}, "nothing to redo"],
    ["/library", { entry: "nope" }, "“nope”"],
    ["/import", {}, "nothing to open"],
  ];
  for (const [path, fields, cause] of requests) {
    const answer = await player.post(path, fields);
    assertEquals(answer.status, 400, path);
    assertStringIncludes(answer.text, cause);
    assertNotMatch(answer.text, /field/);
  }
  assertEquals((await player.tick("soon")).status, 400);
  assertEquals((await player.send("/cells", { method: "POST", body: "{}" })).status, 400);
  assertEquals(await entriesOf(kv), before);
});

appTest(
  "without htmx, an action redirects to the page and a refusal is a page",
  async ({ player }) => {
    const done = await player.post("/clear", {}, { "HX-Request": null });
    assertEquals([done.status, done.headers.get("Location")], [303, "/"]);
    const refused = await player.post("/redo", {}, { "HX-Request": null });
    assertMatch(refused.html, /^<!doctype html>.*nothing to redo/s);
  },
);

appTest("a compressed page has each cookie once, and is not cached", async ({ server }) => {
  const { body, headers } = await server.fetch("/", { headers: { "Accept-Encoding": "gzip" } });
  const html = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
  assertMatch(html, /^<!doctype html>.*id="board".*<\/html>$/s);
  assertEquals(headers.getSetCookie().map((line) => line.split("=")[0]), ["life"]);
  assertEquals(headers.get("Cache-Control"), "no-store");
});

appTest("a poll is compressed only for a browser that accepts it", async ({ player }) => {
  const poll = (accepted) =>
    player.request("/tick?generation=0", { headers: { "Accept-Encoding": accepted } });
  const { body, headers } = await poll("gzip, br");
  const unpacked = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
  assertEquals([headers.get("Content-Encoding"), unpacked], [
    "gzip",
    await (await poll("gzip;q=0")).text(),
  ]);
});

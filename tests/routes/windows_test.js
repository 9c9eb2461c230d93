// Several windows on one board, and requests that are sent more than once.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { appTest, instance } from "../support/app.js";
import { drawn, ENDLESS } from "../support/cells.js";

const named = ({ generation, revision }) => ({ generation, revision });

appTest("a pan in one window does not outdate the frame of another", async ({ player }) => {
  const seen = await player.tickAfter(
    await player.tickAfter(await player.act("/cells", { x: 5, y: 5 })),
  );
  const panned = await player.act("/pan", { x: 1, y: 0, ...named(await player.tickAfter(seen)) });
  assertEquals([panned.generation, panned.revision], [3, seen.revision]);
  assertEquals((await player.act("/drawing", { enabled: true, ...named(seen) })).generation, 2);
});

appTest(
  "a paused window's poll is empty until another window changes something",
  async ({ kv, player }) => {
    const servers = [player.server, instance(kv)];
    let shown = await player.act("/pause", { paused: true });
    const changes = [["/tool", { tool: "toad" }, /Toad/], ["/pan", { x: 7, y: 0 }, /"7,0,1"/], [
      "/pause",
      { paused: false },
      /Running/,
    ]];
    for (const [path, fields, sign] of changes) {
      assertStringIncludes((await player.send("/frame")).html, 'hx-trigger="every 1000ms"');
      assertEquals((await player.tickAfter(shown)).status, 204);
      player.server = servers[1];
      await player.act(path, fields);
      player.server = servers[0];
      shown = await player.tickAfter(shown);
      assertMatch(shown.html, sign);
    }
  },
);

appTest(
  "a click that says what it means does that, whatever is selected by now",
  async ({ player }) => {
    await player.act("/tool", { tool: "beehive" });
    for (let i = 0; i < 2; i++) {
      assertEquals((await player.act("/cells", { x: 1, y: 1, tool: "cell", paint: true })).live, [[
        1,
        1,
      ]]);
    }
    await player.act("/stroke", { cells: "1,1 2,1", tool: "cell", paint: false });
    const placed = await player.act("/cells", { x: 0, y: 0, tool: "blinker", orientation: 1 });
    assertEquals(placed.live, drawn("O/O/O"));
    assertMatch(placed.text, /Placed Blinker/);
  },
);

appTest("an action counts once, on whichever instances it is repeated", async ({ kv, player }) => {
  await player.act("/drawing", { enabled: true });
  let id = 0;
  const thrice = async (path, fields) => {
    const once = `${++id}`.padStart(16, "0");
    const send = () => (player.server = instance(kv), player.act(path, { ...fields, once }));
    return [...await Promise.all([send(), send()]), await send()];
  };
  const assertLive = (answers, live) =>
    answers.forEach((answer) => assertEquals(answer.live, live));
  assertLive(await thrice("/cells", { x: 3, y: 3 }), [[3, 3]]);
  assertLive(await thrice("/pan", { x: 1, y: 0 }), [[2, 3]]);
  assertLive(await thrice("/undo"), []);
  assertEquals((await thrice("/step", { by: 1 })).map(({ generation }) => generation), [1, 1, 1]);
  assertEquals(new Set((await thrice("/share")).map(({ html }) => html)).size, 1);
});

appTest(
  "Step during a far Go to pauses one generation from the frame shown",
  async ({ player }) => {
    await player.upload(ENDLESS);
    const shown = await player.tickAfter(await player.act("/goto", { to: 1e14 }));
    await player.tickAfter(shown);
    const stepped = await player.act("/step", { by: 1, ...named(shown) });
    assertEquals(stepped.generation, shown.generation + 1);
    assertStringIncludes(stepped.text, `with ${stepped.population.toLocaleString("en")} cells`);
    assertEquals((await player.tickAfter(stepped)).status, 204);
  },
);

appTest("Clear and painting add no undo step where they change nothing", async ({ player }) => {
  await player.tick(0);
  assertEquals((await player.act("/clear")).generation, 0);
  await player.act("/cells", { x: 0, y: 0, tool: "cell", paint: false });
  assertEquals((await player.post("/undo")).status, 400);
  await player.act("/cells", { x: 0, y: 0, tool: "cell", paint: true });
  assertEquals((await player.tick(0)).behaviour, "Died out");
  await player.act("/clear");
  await player.act("/undo");
  assertEquals((await player.act("/rewind")).population, 1);
});

appTest("nothing is lost or changed without a word", async ({ player }) => {
  await player.act("/rule", { rule: "B36/S23:P10,10" });
  assertStringIncludes((await player.act("/cells", { x: 3, y: 0 })).text, "Left out 3 cells");
  const warning = "made for B3/S23, but this board runs B36/S23";
  assertStringIncludes((await player.act("/library", { entry: "boat", as: "tool" })).text, warning);
  assertStringIncludes((await player.act("/cells", { x: -4, y: -4 })).text, warning);
  assertStringIncludes(
    (await player.act("/library", { entry: "boat" })).text,
    "now B3/S23; Undo brings back B36/S23:P10,10",
  );
  assert(!(await player.act("/library", { entry: "tub" })).text.includes("are now"));
});

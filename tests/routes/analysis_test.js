import { assert, assertEquals, assertMatch } from "@std/assert";
import { appTest, instance } from "../support/app.js";
import { drawn, ENDLESS } from "../support/cells.js";
import { placed } from "../support/worlds.js";

const R_PENTOMINO = "b2o$2o$bo!";
const rowsOf = ({ html }) =>
  Object.fromEntries(
    [...html.matchAll(/<tr data-code="(\w+)" data-count="(\d+)">/g)].map((
      [, code, n],
    ) => [code, +n]),
  );

appTest("the census lists what the R-pentomino leaves, or what is selected", async ({ player }) => {
  await player.upload(R_PENTOMINO);
  assertMatch((await player.send("/census")).text, /0 objects Not settled: 5 cells/);
  await player.jump(1103);
  const census = await player.send("/census");
  assertEquals(Object.values(rowsOf(census)), [6, 4, 8, 4, 1, 1, 1]);
  assertMatch(
    census.text,
    /Spaceships Glider period 4, c\/4 diagonal xq4_153 6 .* Oscillators .* Block 4 cells xs4_33 8 /,
  );
  await player.act("/select", { x: -80, y: -80, width: 160, height: 160 });
  assertEquals(rowsOf(await player.send("/census")).xq4_153, undefined);
  const page = await player.send("/census", { headers: { "HX-Request": null } });
  assertMatch(page.html, /^<!doctype.*data-code="xs4_33" data-count="8"/s);
});

appTest(
  "a row of the census marks its objects, visits them, or is the tool",
  async ({ player }) => {
    await player.upload("2o8b3o$2o200$300b2o$300b2o!");
    await player.act("/zoom", { steps: 99, x: -1, y: -1, across: 0, down: 0 });
    const marked = await player.act("/census", { code: "xs4_33" });
    assertMatch(marked.html, /id="found" d="M0 0h4v1h-4zM0 1h4v1h-4zM0 2h4v1h-4zM0 3h4v1h-4z"/);
    for (const at of ["1 of 2, at 1, 1", "2 of 2, at 301, 202", "1 of 2, at 1, 1"]) {
      const { text, live } = await player.act("/census", { code: "xs4_33", do: "visit" });
      assertEquals([text.includes(at), live], [true, drawn("OO/OO", 6, 4)]);
    }
    assertEquals((await player.act("/step", { by: 1 })).html.includes('id="found"'), false);
    await player.act("/census", { code: "xp2_7", do: "tool" });
    assertEquals((await player.act("/cells", { x: 50, y: 50 })).population, 14);
    assertMatch((await player.post("/census", { code: "xs6_696" })).text, /no such object/);
  },
);

appTest("Identify answers for the board or the selection", async ({ player }) => {
  await player.act("/library", { entry: "gosper-glider-gun" });
  assertMatch(
    (await player.send("/identify")).text,
    /Gun of period 30, firing 1 spaceship at c\/4/,
  );
  await player.upload("bo8b3o$2bo$3o!");
  await player.act("/select", { x: 0, y: 0, width: 3, height: 3 });
  assertMatch(
    (await player.send("/identify")).text,
    /selection .* Spaceship of period 4, c\/4 diagonal Glider xq4_153 .* Population 5 Bounding box 3 by 3 Heat 4 Mod 2$/,
  );
});

appTest("Identify gives a name and a code only to what is one object", async ({ player }) => {
  const speciesOf = async (pattern) => {
    await player.upload(pattern);
    const { html } = await player.send("/identify");
    return /id="species"><b>(.*?)<\/b> <code>(\w+)/.exec(html)?.slice(1);
  };
  const copperhead = "xq10_o5995ozes88sezw33";
  assertEquals(await speciesOf(copperhead), ["Copperhead", copperhead]);
  assertEquals(await speciesOf("x = 0, y = 0, rule = B/S12\n3o!"), ["", "xs3_7"]);
  assertEquals(await speciesOf("2o9b2o$2o9b2o!"), undefined);
});

appTest("the census of a selection says what it leaves out", async ({ player }) => {
  await player.upload("2o9b3o$2o!");
  await player.act("/select", { x: -1, y: -1, width: 4, height: 4 });
  assertMatch(
    (await player.send("/census")).text,
    /1 object in the selection This leaves out 3 cells outside the selection. Count the whole board/,
  );
  const whole = await player.send("/census?whole=true");
  assertEquals(rowsOf(whole), { xp2_7: 1, xs4_33: 1 });
  assertEquals(
    /data-copy="([^"]*)"/.exec(whole.html)[1],
    "The board at generation 0, under B3/S23:\n2 objects\n\n" +
      "Oscillators\n1\txp2_7\tperiod 2\tBlinker\n\nStill lifes\n1\txs4_33\t4 cells\tBlock\n",
  );
  const marked = await player.act("/census", { code: "xp2_7", whole: true });
  assertMatch(marked.text, /Highlighted 1 object/);
  assertMatch(marked.text, /Selected: 4/);
});

appTest("the charts cover the run since the last edit", async ({ player }) => {
  let frame = await player.upload("o!");
  const smallChart = () => /id="chart".*?d="([^"]*)"/.exec(frame.html)[1];
  for (let i = 0; i < 260; i++) frame = await player.tickAfter(frame);
  assertMatch(smallChart(), /^M0 0( \d+ 20){32} 1000 20$/);
  await player.upload(R_PENTOMINO);
  frame = await player.jump(1103);
  assertEquals(smallChart(), "M0 20 1000 0");
  assertMatch(
    (await player.send("/chart")).text,
    /^Population 0 100 200 300 0 500 1,000 Generation .* is 319, at generation 821\. Choose/,
  );
});

async function settled(player) {
  for (let tries = 0; tries < 100; tries++) {
    const frame = await player.act("/settle");
    if (!frame.html.includes("<progress")) return frame;
  }
}

appTest("Run until settled pauses at the first generation that repeats", async ({ kv, player }) => {
  await player.upload(R_PENTOMINO);
  for (const from of [0, 5000]) {
    await player.jump(from);
    const frame = await settled(player);
    assertEquals([/id="settled">1,103</.test(frame.html), frame.generation], [true, 1103]);
    assertMatch(frame.text, /Settled at generation 1,103, with 116 cells/);
    player.server = instance(kv);
    assertMatch((await player.send("/frame")).html, /id="settled"/);
  }
  assertEquals((await player.act("/cells", { x: 0, y: 0 })).html.includes('id="settled"'), false);
});

appTest("the census of a settled board is its ash", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/soup", { width: 16, height: 16, density: 50, seed: 19 });
  const { generation } = await settled(player);
  const census = await player.send("/census");
  assertEquals([rowsOf(census).xs6_696, /Not settled/.test(census.text)], [26, false]);
  assertMatch(census.text, /147 objects/);
  const marked = await player.act("/census", { code: "xs6_696" });
  assertEquals([/Highlighted 26 objects/.test(marked.text), marked.generation], [true, generation]);
});

appTest("the large chart's labels stay short at any generation", async ({ player }) => {
  const chartFrom = async (first, last) => {
    await player.upload(`#CXRLE Gen=${first}\n2o$2o!`);
    await player.jump(last);
    return (await player.send("/chart")).text;
  };
  assertMatch(await chartFrom(0, 20_000), / 0 5,000 10K 15K 20K Generation From/);
  assertMatch(
    await chartFrom(1e15 - 110, 1e15 - 10),
    / 0 20 40 60 80 100 Generations after 999,999,999,999,890 From/,
  );
});

appTest("the large chart meets every phase of a gun and its eater", async ({ player }) => {
  const cells = [...placed("gosper-glider-gun"), ...drawn("OO/O.O/..O/..OO", 36, 22)];
  await player.upload(cells.map((cell) => cell.join(" ")).join("\n"));
  for (const generation of [3600, 18_600, 1_000_000]) {
    await player.jump(generation);
    assertMatch((await player.send("/chart")).text, /highest count is 78,/);
  }
});

appTest("it gives up on a pattern that grows, and says so", async ({ player }) => {
  await player.act("/library", { entry: "gosper-glider-gun" });
  const { text, html } = await settled(player);
  assertMatch(text, /keeps growing, by 5 cells every 30 generations/);
  assertEquals(html.includes('id="settled"'), false);
});

appTest("polls carry it on, and Stop ends it on the frame shown", async ({ player }) => {
  await player.upload(ENDLESS);
  const first = await player.act("/settle");
  const frame = await player.tickAfter(first);
  assert(frame.generation > first.generation && frame.html.includes("<progress"));
  const { generation, revision } = frame;
  const stopped = await player.act("/pause", { paused: true, generation, revision });
  assertEquals([stopped.generation, (await player.tickAfter(stopped)).status], [generation, 204]);
});

appTest("each window's report goes once when the board is replaced", async ({ kv, player }) => {
  const emptiesReport = ({ html }) => /<hx-partial id="report"[^>]*><\/hx-partial>/.test(html);
  for (const more of [{}, { patch: 1 }]) {
    const before = await player.act("/pause", { paused: true });
    assert(!emptiesReport(await player.act("/cells", { x: 0, y: 0, ...more })));
    assert(!emptiesReport(await player.tickAfter(before, more)));
    assert(emptiesReport(await player.act("/clear", more)));
    assert(!emptiesReport(await player.act("/cells", { x: 0, y: 0, ...more })));
    player.server = instance(kv);
    const after = await player.tickAfter(before, more);
    assert(emptiesReport(after));
    await player.act("/step", { by: 1 });
    assert(!emptiesReport(await player.tickAfter(after, more)));
  }
});

import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { NAMED_RULES } from "../../engine/rules/named.ts";
import { stub } from "@std/testing/mock";
import { appTest, instance, THIS_THREAD } from "../support/app.js";
import { drawn, seeded } from "../support/cells.js";

const ruleOf = ({ html }) => /id="rule-name">([^<]*)/.exec(html)[1];

appTest(
  "every named rule starts something that is still alive 50 generations on",
  async ({ player }) => {
    using _ = stub(Math, "random", seeded(1));
    assert(NAMED_RULES.length >= 12);
    for (const { name, spelling } of NAMED_RULES) {
      await player.act("/pause", { paused: true });
      const start = await player.act("/showcase", { rule: name });
      assertEquals([ruleOf(start), start.live.length], [spelling, start.population]);
      assertEquals((await player.tickAfter(start)).generation, 10);
      assert((await player.jump(50)).population > 0, name);
    }
  },
);

appTest(
  "dying cells are drawn, counted, stored, and revived by a click",
  async ({ kv, player }) => {
    await player.upload("x = 3, y = 1, rule = 345/2/4\nABC!");
    player.server = instance(kv);
    const frame = await player.send("/frame");
    assertEquals([frame.live.length, frame.population], [1, 3]);
    assertMatch(frame.table, /<td class="on"><td class="d3"><td class="d6">/);
    assertEquals((await player.act("/cells", { x: 2, y: 0, tool: "cell" })).live.length, 2);
    const changed = await player.act("/rule", { rule: "Life" });
    assertEquals(await player.cells(), drawn("O.O"));
    assertStringIncludes(changed.text, "Removed 1 cell");
  },
);

appTest("a poll brings a new table when only dying cells have changed", async ({ player }) => {
  const shown = await player.upload("x = 1, y = 1, rule = 345/2/4\nB!");
  assertMatch(shown.table, /<td class="d3">/);
  const next = await player.tickAfter(shown);
  assertMatch(next.html, /<td class="d6">/);
});

appTest("counts and names keep the edges, and the fields keep a shift", async ({ player }) => {
  await player.act("/rule", { rule: "Life:T30+5,20" });
  const ticked = { neighbourhood: "hexagonal", states: 3, b2: "on", s3: "on", s8: "on" };
  assertEquals(ruleOf(await player.act("/counts", ticked)), "3/2/3H:T30+5,20");
  assertEquals(
    ruleOf(await player.act("/rule", { rule: "tlife", keep: true })),
    "B3/S2-i34q:T30+5,20",
  );
  const fields = { rule: "Life", edge: "T", width: 30, height: 20 };
  assertEquals(ruleOf(await player.act("/rule", fields)), "B3/S23:T30+5,20");
  assertEquals(ruleOf(await player.act("/rule", { ...fields, edge: "K" })), "B3/S23:K30,20*");
});

appTest(
  "the edges change by themselves, under whichever rule the board has",
  async ({ player }) => {
    const edges = async (edge, width, height) =>
      ruleOf(await player.act("/edges", { edge, width, height }));
    await player.act("/rule", { rule: "Star Wars:T30+5,20" });
    assertEquals(await edges("T", 30, 20), "345/2/4:T30+5,20");
    assertEquals(await edges("P", 30, 0), "345/2/4:P30,0");
    assertEquals(await edges("S", 10, 20), "345/2/4:S10");
    for (const [width, error] of [["x", /The width is “x”/], [0, /can have a side of 0/]]) {
      const refused = await player.post("/edges", { edge: "K", width, height: 20 });
      assertEquals(refused.status, 400);
      assertMatch(refused.text, error);
    }
    assertEquals(await edges("none", "", ""), "345/2/4");
    assertEquals(ruleOf(await player.act("/undo")), "345/2/4:S10");
  },
);

appTest("a shape that is placed across a twisted seam comes out mirrored", async ({ player }) => {
  assertMatch((await player.act("/rule", { rule: "Life:K10*,10" })).html, /class="arrows"/);
  await player.act("/cells", { x: 2, y: 4, tool: "toad" });
  assertEquals(await player.cells(), [[-5, -5], [-4, -5], [-3, -5], [-5, 4], [3, 4], [4, 4]]);
});

appTest("without scripts, a click on a staggered row lands on its square", async ({ player }) => {
  await player.act("/rule", { rule: "B2/S34H" });
  await player.act("/drawing", { enabled: true });
  const lead = (await player.send("/frame")).html.includes("hex odd") ? [6, 0] : [0, 6];
  for (const row of [0, 1]) await player.act("/pixel", { x: 121 - lead[row], y: 12 * row });
  assertEquals((await player.send("/frame")).live, [[10, 0], [10, 1]]);
});

appTest("only a named rule is compiled on the serving thread", async ({ kv, player }) => {
  // No job runs out of time on the serving thread, however slow the machine.
  using _ = stub(performance, "now", () => 0);
  const jobs = [];
  const run = (name, ...rest) => (jobs.push(name), THIS_THREAD.run(name, ...rest));
  await player.act("/cells", { x: 0, y: 0, tool: "glider" });
  player.server = instance(kv, { thread: { run } });
  for (const [rule, expected] of [["tlife", []], ["B3/S2-i34", ["advanceSmall", "findCycle"]]]) {
    const frame = await player.act("/rule", { rule });
    assertEquals((await player.tickAfter(frame)).generation, frame.generation + 1);
    assertEquals([...new Set(jobs)].sort(), expected, rule);
  }
});

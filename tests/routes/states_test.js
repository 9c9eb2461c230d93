import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { coloursOfStates } from "../../engine/game/view/states.ts";
import { appTest, instance, newPlayer } from "../support/app.js";
import { classesOf } from "../support/screen.js";
import { Window } from "../support/window.js";

const table = (output) =>
  `@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n020${output}\n2000\n`;
const runsOf = async (player) =>
  /rule = (.*)\n(.*)/.exec((await player.send("/export")).html).slice(1).join(" ");

appTest(
  "marks are kept through an import, a restart, a share link and a change of rule",
  async ({ kv, player }) => {
    const pattern = "x = 5, y = 1, rule = LifeHistory\nACE.D!";
    await player.act("/pause", { paused: true });
    assertEquals((await player.act("/import", { pattern })).population, 3);
    player.server = instance(kv);
    const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
    await player.follow(`${link}/copy`);
    assertEquals(await runsOf(player), "LifeHistory ACE.D!");
    await player.act("/rule", { rule: "HighLife" });
    assertEquals(await runsOf(player), "B36/S23History ACE.D!");
    await player.act("/rule", { rule: "LifeSuper" });
    assertEquals(await runsOf(player), "LifeSuper ACE.D!");
    await player.act("/marks", { enabled: false });
    assertEquals(await runsOf(player), "B3/S23 3o!");
  },
);

appTest(
  "the page's named rules keep marks, and its typed rule is as written",
  async ({ player }) => {
    await player.act("/pause", { paused: true });
    await player.act("/import", { pattern: "x = 5, y = 1, rule = LifeHistory:T9,9\nACE.D!" });
    assertMatch((await player.page()).html, /name="exact" value="true"/);
    await player.act("/rule", { rule: "B36/S23", keep: true });
    assertEquals(await runsOf(player), "B36/S23History:T9,9 ACE.D!");
    await player.act("/rule", { rule: "B36/S23", keep: true, exact: true });
    assertEquals(await runsOf(player), "B36/S23:T9,9 3o!");
    await player.act("/rule", { rule: "LifeHistory", keep: true, exact: true });
    assertEquals(await runsOf(player), "LifeHistory:T9,9 3A!");
  },
);

appTest("the palette's state is drawn, sent in patches, and pictured", async ({ player }) => {
  await player.act("/import", { pattern: "#CXRLE Pos=1,1\n3o!" });
  assertEquals((await player.post("/state", { state: 4 })).status, 400);
  await player.act("/marks", { enabled: true });
  await player.act("/state", { state: 4 });
  const window = await Window.open(player);
  await window.act("/stroke", { cells: "2,0 5,0 6,0", paint: true });
  await window.act("/cells", { x: 6, y: 0 });
  const { frames: [{ squares, population }] } = await window.act("/step", { by: 1 });
  assertEquals([squares.filter(Boolean), population], [["on s3", "s4", "s2", "on", "s2", "on"], 3]);
  assertEquals(squares, classesOf((await player.page()).table));
  const { html } = await player.send("/export?format=svg&theme=dark");
  assertEquals(html.match(/#\w{6}/g), ["#090d0f", "#ffffff", "#ee2222", "#1828a0", "#22dd44"]);
});

appTest("cells keep what they can under another kind of rule", async ({ player }) => {
  await player.act("/pause", { paused: true });
  for (
    const [from, runs, to, expected] of [
      ["LifeSuper", "ABCFGH", "LifeHistory", "ABCFA!"],
      ["LifeHistory", "ABC", "/2/3", "A.A!"],
      ["345/2/4", "ABC", "LifeHistory", "A!"],
      ["/2/9", "ACDH", "WireWorld", "AC!"],
      ["WireWorld", "ABC", "345/2/4", "A!"],
    ]
  ) {
    await player.act("/import", {
      pattern: `x = 9, y = 1, rule = ${from}\n${runs}!`,
    });
    await player.act("/rule", { rule: to });
    assertEquals(await runsOf(player), `${to} ${expected}`);
  }
});

appTest("a table's names stay text, and only colours reach its stylesheet", async ({ player }) => {
  await player.upload(`${table(2)}@NAMES\n2 '><i>ship\n@COLORS\n2 255 255 255\n`, "Drift.rule");
  const { html } = await player.page();
  assertMatch(html, /title="state 2, &#39;&gt;&lt;i&gt;ship"/);
  const sheet = await player.send(/\/states.css[^"]*/.exec(html)[0].replace("&amp;", "&"));
  assertMatch(sheet.html, /\.s2 { background: var\(--light, #000000\) var\(--dark, #ffffff\)/);
  assertEquals((await player.send("/states.css?light=000000}&dark=000000")).status, 400);
});

appTest("Explain knows of walls", async ({ player }) => {
  await player.act("/import", {
    pattern: "x = 3, y = 2, rule = LifeHistory\nACF$2A!",
  });
  const { html } = await player.act("/explain", { enabled: true });
  const count = (fate) =>
    new RegExp(`"${fate}".*?<p>(.*?)<`, "s").exec(html)[1].match(/\d/g).length;
  assertEquals(["walled", "survives"].map(count), [2, 2]);
});

appTest(
  "a table is stored with its board and its links, and can be replaced",
  async ({ kv, player }) => {
    await player.act("/pause", { paused: true });
    await player.upload(table(2), "Drift.rule");
    await player.act("/import", { pattern: "3o!" });
    await player.act("/import", { pattern: "x = 1, y = 1, rule = Drift\nB!" });
    const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
    await player.act("/step", { by: 1 });
    await player.act("/step", { by: -1 });
    await player.upload(table(1), "Drift.rule");
    await player.act("/step", { by: 1 });
    assertEquals(await runsOf(player), "Drift A!");

    player.server = instance(kv);
    await player.act("/undo");
    const visitor = await newPlayer(instance(kv));
    await visitor.follow(`${link}/copy`);
    for (const who of [player, visitor]) {
      await who.act("/edges", { edge: "T", width: 9, height: 9 });
      await who.act("/step", { by: 1 });
      assertEquals(await runsOf(who), "Drift:T9,9 B!");
    }
  },
);

appTest("a table has a built-in rule's name only while it is the board's", async ({ player }) => {
  const pattern = "x = 1, y = 1, rule = HighLife\nA!";
  await player.upload(table(2).replace("Drift", "HighLife"));
  await player.act("/import", { pattern });
  assertEquals(await runsOf(player), "HighLife A!");
  await player.act("/rule", { rule: "Life" });
  await player.act("/import", { pattern });
  assertEquals(await runsOf(player), "B36/S23 o!");
});

appTest("patterns under one large table do not use up Undo", async ({ player }) => {
  await player.act("/import", { pattern: "3o!" });
  await player.upload(`${table(2)}# ${"x".repeat(1e6)}`);
  const pattern = "x = 1, y = 1, rule = Drift\nA!";
  for (let i = 0; i < 6; i++) await player.act("/import", { pattern });
  for (let i = 0; i < 7; i++) await player.act("/undo");
  assertEquals(await runsOf(player), "B3/S23 3o!");
});

appTest(
  "a board that a worker has emptied can be edited after a restart",
  async ({ kv, player }) => {
    await player.act("/pause", { paused: true });
    await player.act("/import", { pattern: "x = 1, y = 1, rule = LifeSuper\nB!" });
    await player.act("/import", { pattern: "x = 0, y = 0\n!" });
    player.server = instance(kv);
    await player.act("/import", { pattern: "#N Row\n3o!" });
    player.server = instance(kv);
    assertEquals(await runsOf(player), "B3/S23 3o!");
    await player.act("/undo");
    await player.act("/undo");
    assertEquals(await runsOf(player), "LifeSuper B!");
  },
);

appTest("a board's thumbnail has its cells in every state", async ({ player }) => {
  const { board } = await player.page();
  await player.act("/import", { pattern: "x = 20, y = 1, rule = WireWorld\nAB18C!" });
  const { html } = await player.send(`/board/thumbnail?board=${board}`);
  assertEquals(html.match(/(?<=d=")[^"]*" fill=".*?#\w+/g), [
    'M0 0h1v1h-1z" fill="var(--light, #2878ff',
    'M1 0h1v1h-1z" fill="var(--light, #eb4632',
    'M2 0h18v1h-18z" fill="var(--light, #dca01e',
  ]);
});

appTest("a part warns of lost marks, but not of its rule's History form", async ({ player }) => {
  const pattern = "x = 3, y = 1, rule = LifeHistory\nADC!";
  const marked = await player.act("/import", { pattern, as: "tool" });
  assertStringIncludes(marked.text, "Marks that B3/S23 lacks are left out.");
  await player.act("/rule", { rule: "LifeHistory" });
  const plain = await player.act("/library", { entry: "boat", as: "tool" });
  assertNotMatch(marked.text + plain.text, /made for/);
});

Deno.test("a table's white and black states stay apart in both themes", () => {
  const law = { kind: "ruleTable", states: 3, ruleTable: { colours: ["", "#ffffff", "#000000"] } };
  assertEquals(coloursOfStates(law, "light"), ["#808080", "#000000"]);
  assertEquals(coloursOfStates(law, "dark"), ["#ffffff", "#808080"]);
});

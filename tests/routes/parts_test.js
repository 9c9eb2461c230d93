import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { advanced, numberOf, orient, orientationAt, UPRIGHT } from "../../engine/library/shapes.ts";
import { appTest, instance } from "../support/app.js";
import { cellsOf, drawn } from "../support/cells.js";
import { classic } from "../support/worlds.js";

const exported = async (player, query = "") => (await player.send(`/export?${query}`)).html;
const runsOf = async (player, query) => /rule = .*\n(.*)/.exec(await exported(player, query))[1];
const trayOf = ({ html }) =>
  [...html.matchAll(/name="part" value="(\d+)".*?aria-label="Take (.*?) from/g)]
    .map(([, part, name]) => ({ part, name }));
const namesIn = (answer) => trayOf(answer).map(({ name }) => name);

async function place(player, mode, board, part, x = 0) {
  await player.act("/pause", { paused: true });
  await player.act("/import", { pattern: `#CXRLE Pos=0,0\n${board}` });
  await player.act("/import", { pattern: part, as: "tool" });
  await player.act("/placing", { mode });
  await player.act("/cells", { x, y: 0 });
  return await runsOf(player);
}

appTest("placing adds, overwrites or toggles", async ({ player }) => {
  assertEquals(await place(player, "add", "2obo!", "obo!"), "4o!");
  assertEquals(await place(player, "overwrite", "2obo!", "obo!"), "ob2o!");
  assertEquals(await place(player, "toggle", "2obo!", "obo!"), "3o!");
  await player.act("/undo");
  assertEquals(await runsOf(player), "2obo!");
  const marked = (runs) => `x = 0, y = 0, rule = LifeHistory\n${runs}`;
  assertEquals(await place(player, "overwrite", marked("AFDB!"), marked("C.D!")), "C.DB!");
  assertEquals(await place(player, "toggle", marked("AFDB!"), marked("C.D!")), "CF.B!");
  assertEquals((await player.post("/placing", { mode: "erase" })).status, 400);
});

appTest("overwriting reaches across a joined edge", async ({ player }) => {
  await place(player, "add", "x = 1, y = 1, rule = B3/S23:T8,8\no!", "o!", -4);
  await player.act("/import", { pattern: "obo!", as: "tool" });
  await player.act("/placing", { mode: "overwrite" });
  await player.act("/cells", { x: 3, y: 0 });
  assertEquals(await player.cells(), [[-3, 0], [0, 0], [3, 0]]);
});

appTest("the page previews only cells that will be live", async ({ player }) => {
  const previews = ({ html }) => /id="tool-outline"[^>]* d="M\d+ \d+h\d+v1h/.test(html);
  assertEquals(previews(await player.act("/placing", { mode: "toggle" })), false);
  assertEquals(previews(await player.act("/placing", { mode: "overwrite" })), true);
  const pattern = "x = 2, y = 1, rule = LifeHistory\nAD!";
  assertEquals(
    previews(await player.act("/import", { pattern, as: "tool" })),
    false,
  );
});

appTest("the tray keeps each part with its turn and phase", async ({ kv, player }) => {
  await player.act("/library", { entry: "pentadecathlon", as: "tool" });
  await player.act("/turn", { do: "advance" });
  await player.act("/turn", { do: "rotate" });
  const left = await runsOf(player, "part=tool");
  await player.act("/library", { entry: "acorn", as: "tool" });
  player.server = instance(kv);
  const [{ part }, ...others] = trayOf(await player.page());
  assertEquals(others, []);
  assertEquals(namesIn(await player.act("/tool", { tool: "pattern", part })), ["Acorn"]);
  assertEquals(await runsOf(player, "part=tool"), left);
  assertMatch(
    (await player.post("/tool", { tool: "pattern", part })).text,
    /no longer in the tray/,
  );
  assertEquals(namesIn(await player.act("/tool", { tool: "glider" })), []);
  await player.act("/tool", { tool: "pattern" });
  assertEquals(await runsOf(player, "part=tool"), left);
});

appTest("the tray has the last five parts, once each, and no large one", async ({ player }) => {
  const take = (n) => player.act("/import", { pattern: `#N ${n}\n${n}o!`, as: "tool" });
  for (const n of [1, 2, 3, 4, 5, 6, 7, 7]) await take(n);
  assertEquals(namesIn(await take(4)), ["7", "6", "5", "3", "2"]);
  await player.act("/soup", { width: 1400, height: 1400, density: 4, seed: 1, as: "tool" });
  assertEquals(namesIn(await take(8)), ["4", "7", "6", "5", "3"]);
});

appTest("a part in hand goes through all of its period", async ({ player }) => {
  await player.act("/library", { entry: "pentadecathlon", as: "tool" });
  const phases = [];
  for (let i = 0; i <= 15; i++) {
    phases.push(await runsOf(player, "part=tool"));
    await player.act("/turn", { do: "advance" });
  }
  assertEquals([new Set(phases).size, phases[15]], [15, phases[0]]);
});

Deno.test("a shape has as many phases as its period, and a number for each", () => {
  const { universe } = classic("pentadecathlon");
  const phases = new Set();
  let way = UPRIGHT;
  do {
    phases.add(`${cellsOf(orient(universe, orientationAt(numberOf(way)), 4))}`);
    way = advanced(way, universe);
  } while (way.phase);
  assertEquals(phases.size, 15);
  assertEquals(orientationAt(1 + 4 + 8 * 3 + 32), { mirrored: true, turns: 5, phase: 3 });
});

appTest("a blinker still takes the orientations of four phases", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0, tool: "blinker", orientation: 24 });
  assertEquals(await player.cells(), drawn("O/O/O"));
  assertEquals((await player.post("/cells", { x: 0, y: 0, orientation: 64 })).status, 400);
});

appTest("a pattern's notes are exported, and leave its time alone", async ({ kv, player }) => {
  await player.act("/pause", { paused: true });
  await player.upload("bo$2bo$3o!");
  await player.jump(100);
  const notes = { name: " <b>Gull</b> ", author: "Ada", comments: "One.\r\n\r\nTwo.\r\n" };
  const saved = await player.act("/about", notes);
  assertEquals([saved.generation, saved.html.includes("<b>Gull")], [100, false]);
  const lines = /#N <b>Gull<\/b>\n#O Ada\n#C One.\n#C\n#C Two.\nx/;
  player.server = instance(kv);
  assertEquals((await player.act("/step", { by: -1 })).generation, 99);
  assertMatch(await exported(player), lines);
  assertEquals((await player.act("/rewind")).generation, 0);
  assertMatch(await exported(player), lines);

  for (const wrong of [{ name: "n".repeat(201) }, { comments: "c\n".repeat(2000) }]) {
    assertEquals((await player.post("/about", wrong)).status, 400);
  }
  await player.act("/about", notes);
  assertEquals((await player.act("/undo")).generation, 100);
  assertEquals((await exported(player)).includes("#N"), false);
});

appTest("Undo brings back the notes of an empty board that was cleared", async ({ player }) => {
  await player.act("/about", { comments: "A plan." });
  await player.act("/clear");
  await player.act("/undo");
  assertMatch(await exported(player), /#C A plan\./);
});

appTest("a copy for a forum has only the lines that it needs", async ({ player }) => {
  await player.act("/pause", { paused: true });
  const copies = async (pattern) => {
    await player.upload(pattern);
    await player.act("/select", { all: true });
    await player.act("/selection", { do: "copy" });
    return [await exported(player, "for=forum"), await exported(player, "part=tool&for=forum")];
  };
  const bar = (rule) => `x = 3, y = 1, rule = ${rule}\n3o!\n`;
  assertEquals(
    await copies(`#CXRLE Pos=5,5 Gen=3\n${bar("B3/S23")}`),
    Array(2).fill(bar("B3/S23")),
  );
  assertMatch(await exported(player, "part=tool"), /^#CXRLE .*\n#N Copy\n/);
  assertNotEquals(await exported(player), bar("B3/S23"));
  for (
    const pattern of [
      bar("B3/S23:P9,9"),
      `#CXRLE Pos=2,-4 Gen=0\n${bar("B3/S23:P9,9")}`,
      `#CXRLE Pos=0,0 Gen=1\n${bar("B03/S23")}`,
    ]
  ) assertEquals(await copies(pattern), [pattern, pattern]);
});

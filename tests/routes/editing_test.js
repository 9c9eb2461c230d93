import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { appTest, instance } from "../support/app.js";
import { drawn } from "../support/cells.js";

appTest("50 edits of every kind are undone and redone, across restarts", async ({ kv, player }) => {
  const board = async () => (await player.send("/export")).html;
  const edits = [
    (i) => player.act("/stroke", { paint: true, cells: `${i},1 ${i},2 ${i},3` }),
    (i) => player.act("/cells", { x: i, y: 7 }),
    (i) => player.act("/rule", { rule: `B3${4 + i % 4}/S23` }),
    () => player.act("/clear"),
    (i) => player.upload(`#N Row ${i}\n${i}o!`),
  ];
  await player.act("/drawing", { enabled: true });
  const boards = [];
  for (let i = 0; i < 50; i++) {
    await player.act("/step", { by: 1 });
    boards.push(await board());
    await edits[i % edits.length](i);
  }
  const last = await board();
  for (const expected of boards.toReversed()) {
    player.server = instance(kv);
    await player.act("/undo");
    assertEquals(await board(), expected);
  }
  for (const expected of [...boards.slice(1), last]) {
    await player.act("/redo");
    assertEquals(await board(), expected);
  }
});

appTest("a new edit ends what could be redone", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0 });
  await player.act("/undo");
  await player.act("/cells", { x: 9, y: 0 });
  assertEquals((await player.post("/redo")).status, 400);
});

appTest("undoing an import brings back the view", async ({ player }) => {
  const before = await player.act("/cells", { x: 3, y: 3 });
  await player.upload("#CXRLE Pos=9000,9000\no!");
  assertEquals((await player.act("/undo")).live, before.live);
});

appTest(
  "a turned shape is placed by the top-left cell of its turned picture",
  async ({ player }) => {
    await player.act("/tool", { tool: "toad" });
    await player.act("/turn", { do: "rotate" });
    await player.act("/turn", { do: "flip" });
    assertEquals((await player.act("/cells", { x: 4, y: 4 })).live, drawn(".O/OO/OO/O.", 4, 4));
  },
);

appTest("a shape wraps around a torus and is cut by a wall", async ({ player }) => {
  await player.act("/tool", { tool: "blinker" });
  await player.act("/rule", { rule: "Life", edge: "T", width: 10, height: 10 });
  await player.act("/cells", { x: 4, y: 0 });
  assertEquals(await player.cells(), [[-5, 0], [-4, 0], [4, 0]]);
  await player.act("/clear");
  assertMatch((await player.act("/rule", { rule: "B3/S23:P10,10" })).html, /class="wall"/);
  await player.act("/cells", { x: 4, y: 0 });
  assertEquals(await player.cells(), [[4, 0]]);
  assertStringIncludes((await player.post("/cells", { x: 5, y: 0 })).text, "beyond the edge");
});

appTest("a new edge moves cells inside it, and says what it had to cut", async ({ player }) => {
  await player.act("/cells", { x: 60, y: 40 });
  await player.act("/rule", { rule: "B3/S23:T20,20" });
  assertEquals(await player.cells(), drawn("..O/O.O/.OO", -1, -1));
  assertStringIncludes(
    (await player.act("/rule", { rule: "B3/S23:P2,2" })).text,
    "Removed 4 cells",
  );
});

appTest("Fit shows a pattern 2058 cells wide, with a scale bar", async ({ player }) => {
  await player.upload("o2056bo2057$o2056bo!");
  await player.act("/pan", { x: 500, y: 0 });
  const frame = await player.act("/fit");
  assertEquals([frame.live.length, frame.rows.flat().length], [4, 105 * 70]);
  assertStringIncludes(frame.text, "200 cells");
});

import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { appTest, instance } from "../support/app.js";
import { cellsOf, drawn, fieldOfBlocks, inReadingOrder, naiveStep } from "../support/cells.js";

const GLIDER = "..O/O.O/.OO";
const BLOCK = drawn("OO/OO", 20, 10);
const withBlock = (cells) => inReadingOrder([...cells, ...BLOCK]);
const exported = async (player, part) =>
  cellsOf(readPattern((await player.send(`/export?part=${part}`)).html).universe);

/** A paused board with a block, and a glider that is selected. */
async function selectGlider(player) {
  await player.act("/pause", { paused: true });
  await player.act("/cells", { x: 20, y: 10, tool: "block" });
  await player.act("/cells", { x: 10, y: 10 });
  return player.act("/select", { x: 10, y: 10, width: 3, height: 3 });
}

appTest("a selection shows its size and cells, and outlasts a restart", async ({ kv, player }) => {
  const { revision, text } = await selectGlider(player);
  assertMatch(text, /Selected: 3 by 3, with 5 live cells/);
  player.server = instance(kv);
  assertEquals(await exported(player, "selection"), drawn(GLIDER, 10, 10));
  const none = await player.act("/select");
  assertEquals([none.revision, /Selected:/.test(none.text)], [revision, false]);
  assertMatch((await player.post("/selection", { do: "crop" })).text, /Nothing is selected/);
  assertMatch((await player.post("/select", { x: 1, y: 1, width: 0 })).text, /The width is “0”/);
  assertMatch((await player.act("/select", { all: true })).text, /12 by 3, with 9 live cells/);
});

appTest("two clicks with the Select tool choose the corners", async ({ player }) => {
  await player.act("/tool", { tool: "select" });
  await player.act("/cells", { x: 9, y: 2 });
  assertMatch((await player.act("/cells", { x: 5, y: 4 })).text, /Selected 5 by 3 cells from 5, 2/);
  assertEquals(await player.cells(), []);
});

appTest("each command is one step to undo, which brings the selection back", async ({ player }) => {
  await selectGlider(player);
  const before = await player.cells();
  for (const what of ["cut", "delete", "crop", "flip", "rotate", "advance", "move", "fill"]) {
    await player.act("/selection", { do: what, x: 1 });
    assertNotEquals(await player.cells(), before, what);
    assertMatch((await player.act("/undo")).html, /data-box="10,10,12,12"/, what);
    assertEquals(await player.cells(), before, what);
  }
});

appTest("copy and cut make the tool, which a click places", async ({ player }) => {
  await selectGlider(player);
  await player.act("/select", { x: 5, y: 5, width: 10, height: 10 });
  await player.act("/selection", { do: "cut" });
  assertEquals([await player.cells(), await exported(player, "tool")], [BLOCK, drawn(GLIDER)]);
  await player.act("/cells", { x: 0, y: 0 });
  assertEquals(await player.cells(), withBlock(drawn(GLIDER)));
  assertMatch((await player.post("/selection", { do: "copy" })).text, /no live cells/);
});

appTest("nudged cells pass over others without sweeping them up", async ({ player }) => {
  await selectGlider(player);
  for (let i = 0; i < 15; i++) await player.act("/selection", { do: "move", x: 1 });
  assertEquals(await player.cells(), withBlock(drawn(GLIDER, 25, 10)));
  for (let i = 0; i < 15; i++) await player.act("/selection", { do: "move", x: -1 });
  assertEquals(await player.cells(), withBlock(drawn(GLIDER, 10, 10)));
});

appTest("600 nudges pick up nothing, also across restarts", async ({ kv, player }) => {
  await selectGlider(player);
  // Each round trip crosses the block twice, and ends ten cells to the left of it.
  for (let i = 0; i < 600; i++) {
    await player.act("/selection", { do: "move", x: i % 30 < 15 ? 1 : -1 });
    if (i % 70 === 9) player.server = instance(kv);
  }
  assertEquals(await player.cells(), withBlock(drawn(GLIDER, 10, 10)));
});

appTest("an empty selection that is nudged over cells leaves them alone", async ({ player }) => {
  await selectGlider(player);
  await player.act("/select", { x: 16, y: 10, width: 3, height: 3 });
  for (let i = 0; i < 8; i++) await player.act("/selection", { do: "move", x: 1 });
  assertEquals(await player.cells(), withBlock(drawn(GLIDER, 10, 10)));
});

appTest("advancing the selection leaves the rest and the generation alone", async ({ player }) => {
  await selectGlider(player);
  await player.act("/cells", { x: 0, y: 0, tool: "blinker" });
  for (let i = 0; i < 4; i++) await player.act("/selection", { do: "advance" });
  assertEquals(await player.cells(), withBlock([...drawn("OOO"), ...drawn(GLIDER, 11, 11)]));
  assertEquals((await player.send("/frame")).generation, 0);
});

appTest("cells that are moved behind a wall are counted", async ({ player }) => {
  await player.upload("#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23:P6,6\n2o$2o!");
  await player.act("/select", { all: true });
  assertMatch((await player.act("/selection", { do: "move", x: 2 })).text, /Left out 2 cells/);
  assertEquals((await player.act("/selection", { do: "move", x: -1 })).population, 4);
});

appTest("every command works on a huge board", async ({ player }) => {
  await player.upload(fieldOfBlocks(30));
  const side = 2 ** 20;
  const blocks = side ** 2 / 16;
  const all = 4 ** 28;
  const box = { x: 0, y: 1, width: side, height: side };
  const populations = { delete: all - blocks, crop: blocks, flip: all, rotate: all, advance: all };
  for (const [what, population] of Object.entries(populations)) {
    assertMatch((await player.act("/select", box)).text, /with 68,719,476,736 live cells/);
    assertEquals((await player.act("/selection", { do: what })).population, population, what);
    if (what !== "advance") await player.act("/undo");
  }
  await player.act("/selection", { do: "cut" });
  assertEquals((await player.act("/cells", { x: 2, y: 3 })).population, all);
  assertMatch((await player.post("/selection", { do: "fill" })).text, /at most 2,048 cells wide/);
});

appTest("the phase of a shape or a pattern advances before it is placed", async ({ player }) => {
  await player.act("/pause", { paused: true });
  const atOrigin = (cells) => {
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return cells.map(([x, y]) => [x - left, y - top]);
  };
  for (const rows of [GLIDER, ".OO/OO./.O."]) {
    if (rows !== GLIDER) {
      await player.act("/import", { pattern: rows.replaceAll("/", "\n"), as: "tool" });
    }
    for (let phase = 1, cells = drawn(rows); phase <= 5; phase++) {
      await player.act("/turn", { do: "advance" });
      await player.act("/clear");
      await player.act("/cells", { x: 0, y: 0 });
      assertEquals(await player.cells(), cells = atOrigin(naiveStep(cells)));
    }
  }
  await player.act("/import", { pattern: "2o!", as: "tool" });
  assertMatch((await player.post("/turn", { do: "advance" })).text, /nothing is left to place/);
});

appTest("a soup fills the view, a given size or the selection", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/zoom", { steps: 2 });
  assertEquals((await player.act("/soup", { density: 100, seed: "" })).live.length, 150);
  const recipe = { width: 30, height: 20, density: 20, symmetry: "D4", seed: 5 };
  const first = await player.act("/soup", recipe);
  const cells = await player.cells();
  assertMatch(first.text, /30 by 20, density 20%, symmetry D4, seed 5/);
  await player.act("/soup", recipe);
  assertEquals(await player.cells(), cells);
  await player.act("/select", { x: 100, y: 100, width: 4, height: 5 });
  assertEquals((await player.act("/soup", { density: 100 })).population, cells.length + 20);
  assert((await player.post("/soup", { width: 5000 })).text.includes("from 1 to 2,048"));
});

appTest("a heavier line runs along every tenth column and row", async ({ player }) => {
  await player.act("/zoom", { steps: 2, x: 0, y: 0 });
  assertMatch(
    (await player.act("/pan", { x: -3, y: 4 })).html,
    /id="tens" d="M3 0V10M13 0V10M0 6H15"/,
  );
});

const HEX_OSCILLATOR = "x = 2, y = 4, rule = B2/S34H\nbo$o2$bo!";
const identity = async (player) =>
  /id="identity">([^<]*)/.exec((await player.send("/identify")).html)[1];

appTest(
  "on hexagons a selection stays what it is, and six turns bring it home",
  async ({ player }) => {
    await player.act("/pause", { paused: true });
    await player.upload(HEX_OSCILLATOR);
    const start = await player.cells();
    await player.act("/select", { all: true });
    for (const what of [...Array(6).fill("rotate"), "flip", "flip"]) {
      await player.act("/selection", { do: what });
      assertEquals(await identity(player), "Oscillator of period 4");
    }
    assertEquals(await player.cells(), start);
  },
);

appTest("on hexagons a click places what the ghost and the button show", async ({ kv, player }) => {
  await player.act("/pause", { paused: true });
  await player.upload(HEX_OSCILLATOR);
  await player.act("/import", { pattern: HEX_OSCILLATOR, as: "tool" });
  const seen = new Set();
  for (const what of [...Array(6).fill("rotate"), "flip", ...Array(5).fill("rotate")]) {
    await player.act("/turn", { do: what });
    player.server = instance(kv);
    const { html } = await player.act("/clear");
    const [, orientation, ghost] = /data-orientation="(\d+)" d="([^"]*)"/.exec(html);
    await player.act("/cells", { x: 0, y: 0, tool: "pattern", orientation });
    const cells = await player.cells();
    assertEquals(cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""), ghost);
    assert(html.includes(cells.map(([x, y]) => `M${x - y / 2} ${y}h.84v.84h-.84z`).join("")));
    assertEquals(await exported(player, "tool"), cells);
    assertEquals(await identity(player), "Oscillator of period 4");
    seen.add(ghost);
  }
  assertEquals(seen.size, 6, "the oscillator is its own mirror image");
});

appTest("a turn that the rule does not have comes with a warning", async ({ player }) => {
  for (const [rule, what, warns] of [["W90", "rotate", true], ["W90", "flip", false]]) {
    await player.upload(`x = 2, y = 2, rule = ${rule}\n2o$o!`);
    await player.act("/select", { all: true });
    const ofSelection = await player.act("/turn", { do: what });
    await player.act("/select");
    for (const { text } of [ofSelection, await player.act("/turn", { do: what })]) {
      assertEquals(text.includes("may now behave differently"), warns, what);
    }
  }
});

appTest("no command takes selected cells across a joined edge", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.upload("#CXRLE Pos=2,0\nx = 1, y = 3, rule = B3/S23:T6,8\no$o$o!");
  await player.act("/select", { all: true });
  for (const what of ["move", "rotate", "advance"]) {
    assertMatch((await player.post("/selection", { do: what, x: 1 })).text, /across the edge/);
  }
  assertEquals((await player.act("/selection", { do: "delete" })).population, 0);
});

appTest("cells that span most of the plane flip and turn", async ({ player }) => {
  const far = 1.1e15;
  await player.act("/pause", { paused: true });
  await player.act("/cells", { x: -far, y: 0, tool: "cell" });
  await player.act("/cells", { x: far, y: 1, tool: "cell" });
  await player.act("/select", { all: true });
  await player.act("/selection", { do: "flip" });
  assertMatch((await player.act("/selection", { do: "rotate" })).text, /with 2 live cells/);
});

appTest("a selection ends with its pattern, and Undo brings both back", async ({ kv, player }) => {
  await selectGlider(player);
  const boxOf = ({ html }) => /id="selected" data-box="([^"]*)"/.exec(html)?.[1];
  for (
    const [path, fields] of [["/clear"], ["/library", { entry: "pulsar" }], ["/import", {
      pattern: "3o!",
    }]]
  ) {
    assertEquals(boxOf(await player.act(path, fields)), undefined, path);
    player.server = instance(kv);
    assertEquals(boxOf(await player.act("/undo")), "10,10,12,12", path);
    assertEquals(boxOf(await player.act("/redo")), undefined, path);
    await player.act("/undo");
  }
});

appTest("an empty selection and a paste say what is so", async ({ player }) => {
  await selectGlider(player);
  await player.act("/selection", { do: "copy" });
  const { html: pattern } = await player.send("/export?part=tool");
  const pasted = await player.act("/import", { pattern, as: "tool" });
  assertMatch(pasted.text, /The tool is now the pattern “Copy”\. Click to place it\./);
  await player.act("/select", { x: 50, y: 50, width: 3, height: 3 });
  assertMatch((await player.post("/selection", { do: "cut" })).text, /no live cells to cut/);
  for (const path of ["/identify", "/census"]) {
    assertMatch(
      (await player.send(path)).text,
      /No live cells in the selection \w+ the whole board/,
    );
  }
});

appTest("a soup whose symmetry needs a square says how large it is", async ({ player }) => {
  const { text } = await player.act("/soup", { width: 40, height: 10, symmetry: "C4" });
  assertMatch(text, /10 by 10, density 37%, symmetry C4/);
});

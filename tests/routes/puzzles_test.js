import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";
import { appTest, instance } from "../support/app.js";

const verdictOf = ({ html }) => /data-solved="(\w+)"/.exec(html)?.[1];
const drawBlock = (player) =>
  player.act("/stroke", { cells: "0,0 1,0 1,1 0,1", paint: true, tool: "cell" });

appTest("a puzzle is checked, leads to the next, and stays solved", async ({ kv, player }) => {
  const page = await player.follow("/puzzles/four-that-stay");
  assertEquals([page.tool, page.population], ["cell", 0]);
  const early = await player.act("/task/check");
  assertEquals(verdictOf(early), "false");
  assertMatch(early.text, /There are no cells yet/);
  assertEquals(verdictOf(await drawBlock(player)), undefined);
  const solved = await player.act("/task/check");
  assertEquals(verdictOf(solved), "true");
  assertMatch(solved.html, new RegExp(`action="/puzzles/${PUZZLES[1].id}`));

  player.server = instance(kv);
  assertMatch((await player.page("/puzzles")).text, /solved 1 of \d+.*Four that stay solved/);
});

appTest("all puzzles share one board, and one that is open goes on", async ({ player }) => {
  const boards = new Set();
  for (const { id } of PUZZLES) {
    assertMatch((await player.page("/puzzles")).html, new RegExp(`href="/puzzles/${id}"`));
    assertEquals((await player.page(`/puzzles/${id}`)).status, 200);
    boards.add((await player.follow(`/puzzles/${id}`)).board);
  }
  assertEquals(boards.size, 1);
  await player.follow("/puzzles/four-that-stay");
  await drawBlock(player);
  assertEquals((await player.follow("/puzzles/four-that-stay")).population, 4);
});

appTest(
  "an unfinished answer outlasts other puzzles, and a solved one makes room",
  async ({ player }) => {
    const first = await player.follow("/puzzles/four-that-stay");
    await drawBlock(player);
    const second = await player.follow(`/puzzles/${PUZZLES[1].id}`);
    const back = await player.follow("/puzzles/four-that-stay");
    assertEquals([back.board, back.population], [first.board, 4]);
    assertEquals((await player.follow(`/puzzles/${PUZZLES[2].id}`)).board, second.board);
    await player.follow("/puzzles/four-that-stay");
    await player.act("/task/check");
    assertEquals((await player.follow(`/puzzles/${PUZZLES[3].id}`)).board, first.board);
  },
);

appTest("an edit applies to the starting position, and so does Check", async ({ player }) => {
  await player.follow("/puzzles/four-that-stay");
  await player.act("/stroke", { cells: "0,0 1,0 0,1", paint: true, tool: "cell" });
  await player.act("/pause", { paused: false });
  assertEquals((await player.jump(5)).population, 4);
  assertEquals(verdictOf(await player.act("/task/check")), "false");
  const edited = await player.act("/cells", { x: 7, y: 7 });
  assertEquals([edited.generation, edited.population], [0, 4]);
  assertMatch(edited.text, /Play .* Reset/);
  await player.jump(5);
  const undone = await player.act("/undo");
  assertEquals([undone.generation, undone.population], [0, 3]);
});

appTest("a fixed tool is the only way to add cells", async ({ player }) => {
  await player.follow("/puzzles/four-that-stay");
  const others = [
    ["/cells", { x: 0, y: 0, tool: "block" }],
    ["/tool", { tool: "beehive" }],
    ["/library", { entry: "block" }],
    ["/import", { pattern: "2o$2o!" }],
    ["/starter", { starter: "soup" }],
  ];
  for (const [path, fields] of others) {
    const { status, text } = await player.post(path, fields);
    assertEquals([status, text], [400, "This one is solved with single cells alone."], path);
  }
  await drawBlock(player);
  for (const path of ["/clear", "/undo", "/redo", "/task/restart"]) await player.act(path);
  await player.act("/drawing", { enabled: true });
  assertEquals((await player.act("/drawing", { enabled: false })).tool, "cell");
});

appTest("a puzzle hands out its part, which can be turned", async ({ player }) => {
  assertEquals((await player.follow("/puzzles/eat-the-spaceship")).tool, "pattern");
  await player.act("/turn", { do: "flip" });
  await player.act("/cells", { x: -14, y: 4 });
  assertEquals(verdictOf(await player.act("/task/check")), "true");
  assertMatch((await player.send("/task/pattern.svg")).html, /^<svg.*<path/);
  assertNotMatch((await player.page()).text, /Hand in/);
});

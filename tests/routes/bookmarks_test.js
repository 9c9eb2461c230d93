// A board waits where it was left. A new `instance` is a restart, and `flush` comes before a clean
// one.
import { assert, assertEquals } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, entriesOf, instance, newPlayer, watched } from "../support/app.js";
import { noiseText } from "../support/cells.js";
import { Player } from "../support/player.js";
import { Window } from "../support/window.js";

/** Adds a board with a glider, and gives its frame after so many polls. */
async function running(player, polls) {
  const { board } = await player.follow("/boards");
  let frame = await player.act("/cells", { x: 0, y: 0, board });
  for (let i = 0; i < polls; i++) frame = await player.tickAfter(frame, { board });
  return { board, revision: frame.revision, generation: frame.generation };
}

/** The generation that a browser opens at, if it has the player's secret and no other cookie. */
async function elsewhere(player, server, board) {
  const other = new Player(server);
  other.cookies.set("life", player.cookies.get("life"));
  return (await other.page(`/b/${board}`)).generation;
}

appTest("the cookies remember the last eleven boards", async ({ kv, player }) => {
  const frames = [];
  for (let polls = 1; polls <= 13; polls++) frames.push(await running(player, polls));
  assert(player.cookies.get("life_frames").length < 400);
  const server = instance(kv);
  const cookies = [...player.cookies];
  const generations = [];
  for (const { board } of frames) {
    Object.assign(player, { server, cookies: new Map(cookies) });
    generations.push((await player.page(`/b/${board}`)).generation);
  }
  assertEquals(generations, [0, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
});

appTest("a clean stop stores many boards in few commits, once", async ({ kv, player }) => {
  let commits = 0;
  player.server = instance(watched(kv, { onCommit: (commit) => (commits++, commit()) }));
  const frames = [];
  for (let i = 0; i < 150; i++) frames.push(await running(player, 1 + i % 3));
  commits = 0;
  await player.server.flush();
  await player.server.flush();
  assertEquals(commits, Math.ceil(150 / 9));
  const server = instance(kv);
  for (const { board, generation } of frames) {
    assertEquals(await elsewhere(player, server, board), generation);
  }
});

appTest("a board that the cache has dropped is not forgotten", async ({ kv, server, player }) => {
  const frames = [await running(player, 3), await running(player, 4)];
  const hoarder = await newPlayer(server);
  for (let i = 0; i < 6; i++) {
    await hoarder.follow("/boards");
    await hoarder.upload(noiseText(3000));
  }
  assertEquals(await elsewhere(player, server, frames[0].board), 3);
  await server.flush();
  assertEquals(await elsewhere(player, instance(kv), frames[1].board), 4);
});

appTest("an instance that stops late takes no board back", async ({ kv, server, player }) => {
  const { board, revision } = await running(player, 3);
  player.server = instance(kv);
  await player.tick(8, { board, revision });
  await player.server.flush();
  await server.flush();
  assertEquals(await elsewhere(player, instance(kv), board), 9);
});

appTest("a bookmark counts only until the next action", async ({ kv, player }) => {
  const frame = await running(player, 5);
  await player.post("/bookmark", frame);
  await player.act("/jump", { generation: 2 });
  await player.post("/bookmark", frame);
  assertEquals(await elsewhere(player, instance(kv), frame.board), 2);
});

for (const [where, generation] of [["behind", 70], ["ahead of", 130]]) {
  appTest(`a page leaves its board at the frame on screen, ${where} its last poll`, async (app) => {
    const { kv, server, player } = app;
    const { board } = await running(player, 0);
    await player.act("/speed", { speed: 100 });
    const window = await Window.open(player);
    await window.poll();
    await window.poll();
    const { revision } = window.seen;
    assertEquals((await player.post("/bookmark", { board, revision, generation })).status, 204);
    assertEquals(await elsewhere(player, instance(kv), board), generation);
    await server.flush();
    assertEquals(await elsewhere(player, instance(kv), board), generation);
    assertEquals((await player.page()).generation, generation);
  });
}

appTest("a page that was overtaken, or names nonsense, moves nothing", async ({ kv, player }) => {
  const frame = await running(player, 5);
  for (const generation of [4, 1e12]) {
    await player.post("/bookmark", { ...frame, generation });
    assertEquals(await elsewhere(player, instance(kv), frame.board), 5);
  }
});

appTest("nobody halts or hurries a shared board by leaving", async ({ kv, server, player }) => {
  using time = new FakeTime();
  const { board } = await running(player, 0);
  const watcher = await newPlayer(server);
  const { revision } = await watcher.follow((await player.invite("watch")).path);
  time.tick(5000);
  for (const generation of [2, 5, 500]) {
    await watcher.post("/bookmark", { board, revision, generation });
  }
  await server.flush();
  time.tick(2000);
  assertEquals(await elsewhere(player, instance(kv), board), 7);
  assertEquals(await entriesOf(kv, ["bookmark"]), []);
});

appTest("a visitor who changes nothing leaves nothing", async ({ kv, server, player }) => {
  const { revision, generation } = await player.tickAfter(await player.tick(0));
  await player.post("/bookmark", { revision, generation });
  await server.flush();
  assertEquals(await entriesOf(kv), []);
});

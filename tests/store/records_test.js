import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { chunkKeys } from "../../store/kv/blobs.ts";
import { decodeHeader } from "../../store/kv/header.ts";
import { appTest, entriesOf, instance, newPlayer, watched, writeUnits } from "../support/app.js";
import { noiseText, soupText } from "../support/cells.js";
import { Player } from "../support/player.js";

/** More than one atomic operation takes. */
const LARGE = noiseText(4500);
const LARGE_POPULATION = 900_000;

const recordsOf = async (kv) => (await entriesOf(kv)).filter(({ key }) => key[0] !== "once");
const linkIn = ({ html }) => /\/s\/\w+/.exec(html)[0];

async function assertNoOrphans(kv) {
  const entries = await recordsOf(kv);
  const named = entries.filter(({ key }) => key.length === 2).flatMap((
    { key, value },
  ) => [key, ...decodeHeader(value).blobs.flatMap((blob) => chunkKeys(key, blob))]);
  assertEquals(entries.map(({ key }) => `${key}`).sort(), named.map(String).sort());
}

function recordingWrites(kv, player) {
  const commits = [];
  player.server = instance(
    watched(kv, { onCommit: (commit, writes) => (commits.push(writes), commit()) }),
  );
  return commits;
}

appTest("a visitor who changes nothing stores nothing", async ({ kv, player }) => {
  using time = new FakeTime();
  for (let generation = 0; generation < 5; generation++, time.tick(60_000)) {
    await player.tick(generation);
  }
  await player.send("/export");
  assertEquals((await player.page()).generation, 5);
  assertEquals(await entriesOf(kv), []);
});

appTest(
  "a watched board is written once a minute, however many instances serve it",
  async ({ kv, player }) => {
    using time = new FakeTime();
    let frame = await player.upload(soupText(30, 30));
    let commits = 0;
    const counting = watched(kv, { onCommit: (commit) => (commits++, commit()) });
    const servers = [instance(counting), instance(counting)];
    for (let second = 1; second <= 180; second++) {
      time.tick(1000);
      player.server = servers[second % 2];
      frame = await player.tickAfter(frame);
      assertEquals(frame.generation, second);
    }
    assertEquals(commits, 3);
    await assertNoOrphans(kv);
  },
);

appTest(
  "a player sees their own edit at once on an instance with an older copy",
  async ({ kv, server, player }) => {
    await player.act("/cells", { x: 0, y: 0 });
    player.server = instance(kv);
    await player.act("/cells", { x: 9, y: 0 });
    player.server = server;
    assertEquals((await player.tick(0)).population, 10);
  },
);

appTest("chunks go when their history does", async ({ kv, player }) => {
  await player.upload(LARGE);
  await player.act("/undo");
  for (let x = 0; x < 60; x++) await player.act("/cells", { x: 4 * x, y: 0 });
  await assertNoOrphans(kv);
  // The root, 51 universes and what they have in common.
  assertEquals((await entriesOf(kv, ["board"])).length, 1 + 51 + 1);
});

appTest(
  "a writer that dies at any commit leaves the old board whole",
  async ({ kv, player }) => {
    using _ = stub(console, "error");
    using time = new FakeTime();
    await player.upload("2o$2o!");
    for (let survived = 0, isDone = false; !isDone; survived++) {
      let commits = 0;
      const onCommit = (commit) =>
        commits++ < survived ? commit() : Promise.reject(new Error("dead"));
      player.server = instance(watched(kv, { onCommit }));
      isDone = await player.upload(LARGE).then(() => true, () => false);
      player.server = instance(kv);
      assertEquals((await player.page()).population, isDone ? LARGE_POPULATION : 4);
      assert(!isDone || survived > 1);
    }
    // What the dead writers left goes with the next large write, once they cannot be merely slow.
    assert((await entriesOf(kv, ["unfinished"])).length > 0);
    time.tick(3_600_001);
    await player.upload(noiseText(4500, 2));
    await assertNoOrphans(kv);
  },
);

appTest("a commit that arrives after its chunks were cleared up does not land", async (app) => {
  const { kv, server, player } = app;
  using _ = stub(console, "error");
  using time = new FakeTime();
  await player.upload("2o$2o!");
  let late;
  const onCommit = (commit, writes) =>
    writes.some(({ key }) => key[0] === "once")
      ? (late = commit, Promise.reject(new Error("no answer")))
      : commit();
  player.server = instance(watched(kv, { onCommit }));
  await player.upload(LARGE).catch(() => {});
  time.tick(3_600_001);
  await (await newPlayer(server)).upload(LARGE);
  assertEquals((await late()).ok, false);
  player.server = instance(kv);
  assertEquals((await player.page()).population, 4);
  await assertNoOrphans(kv);
});

appTest(
  "a large write that loses a race is made again, and leaves nothing over",
  async ({ kv, server, player }) => {
    // The rival's whole upload happens within one call of the database, which must not time out.
    using _ = new FakeTime();
    const rival = Object.assign(new Player(server), { cookies: player.cookies });
    let commits = 0;
    const onCommit = async (
      commit,
    ) => (++commits === 2 && await rival.upload(noiseText(4500, 2)), commit());
    player.server = instance(watched(kv, { onCommit }));
    await player.upload(`#N Last\n${LARGE}`);
    player.server = instance(kv);
    assertStringIncludes((await player.page()).text, "Last");
    assertEquals((await player.act("/undo")).population, LARGE_POPULATION);
    await assertNoOrphans(kv);
  },
);

appTest(
  "with a full history, a click writes two units at most and a pan one",
  async ({ kv, player }) => {
    const commits = recordingWrites(kv, player);
    let frame = await player.upload(
      `#N Soup\n${"#C A long comment.\n".repeat(300)}${soupText(75, 50)}`,
    );
    for (let i = 0; i < 120; i++) {
      for (let polls = i % 7; polls >= 0; polls--) frame = await player.tickAfter(frame);
      frame = await player.act("/cells", {
        x: i * 7 % 71,
        y: i % 47,
        once: `${i}`.padStart(32, "a"),
      });
    }
    assertEquals(commits.slice(1).filter((writes) => writeUnits(writes) > 2), []);
    await player.act("/pan", { x: 1, y: 0 });
    assertEquals([commits.length, writeUnits(commits.at(-1))], [122, 1]);
  },
);

appTest(
  "equal cells are stored once, and go with their last link",
  async ({ kv, server, player }) => {
    const friend = await newPlayer(server);
    await player.upload(soupText(90, 90));
    await friend.upload(`#N Same\n${soupText(90, 90)}`);
    await friend.act("/cells", { x: 500, y: 500 });
    await friend.act("/stroke", {
      tool: "cell",
      paint: false,
      cells: "502,500 500,501 502,501 501,502 502,502",
    });
    const first = linkIn(await player.act("/share"));
    const second = linkIn(await friend.act("/share"));
    assertEquals((await entriesOf(kv, ["cells"])).length, 2);

    assertEquals((await friend.post(`${first}/delete`)).status, 403);
    for (const step of ["delete", "erase"]) await player.act(`${first}/${step}`);
    player.server = instance(kv);
    assertEquals([(await player.send(first)).status, (await player.send(second)).status], [
      404,
      200,
    ]);
    for (const step of ["delete", "erase"]) await friend.act(`${second}/${step}`);
    assertEquals([await entriesOf(kv, ["cells"]), await entriesOf(kv, ["link"])], [[], []]);
  },
);

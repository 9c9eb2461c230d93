import { assert, assertEquals } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { discardAllDrafts } from "../../store/drafts.ts";
import { decodeHead } from "../../store/format.ts";
import { Cache } from "../../store/cache.ts";
import { chunkKeys } from "../../store/chunks.ts";
import { appTest, entriesOf, instance, watched } from "../support/app.js";
import { soupText } from "../support/cells.js";

const DAY = 86_400_000;
/** About 1.3 MB when stored: more than one atomic operation takes. */
const LARGE = `${`${"o31b".repeat(1000)}$`.repeat(300)}!`;

async function assertNoOrphans(kv) {
  const entries = await entriesOf(kv);
  const named = entries.filter(({ key }) => key.length === 2)
    .flatMap(({ key, value }) => [key, ...chunkKeys(key, decodeHead(value).parts)]);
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
    let frame = await player.upload(soupText(30, 30)), commits = 0;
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
  for (let x = 0; x < 60; x++) await player.act("/cells", { x, y: 0 });
  await assertNoOrphans(kv);
  assertEquals((await entriesOf(kv)).length, 1 + 51);
});

appTest(
  "a writer that dies at any commit leaves the old board whole and no orphan",
  async ({ kv, player }) => {
    await player.upload("2o$2o!");
    for (let survived = 0, isDone = false; !isDone; survived++) {
      let commits = 0;
      const death = Promise.withResolvers();
      const onCommit = (commit) =>
        commits++ < survived ? commit() : (death.resolve(), new Promise(() => {}));
      player.server = instance(watched(kv, { onCommit }));
      isDone = Boolean(await Promise.race([player.upload(LARGE), death.promise]));
      await discardAllDrafts(kv);
      player.server = instance(kv);
      assertEquals((await player.page()).population, isDone ? 300_000 : 4);
      assert(!isDone || survived > 1);
      await assertNoOrphans(kv);
    }
  },
);

appTest(
  "a large write whose draft is cleared away meanwhile is made again",
  async ({ kv, player }) => {
    let commits = 0;
    const onCommit = async (commit) => (++commits === 2 && await discardAllDrafts(kv), commit());
    player.server = instance(watched(kv, { onCommit }));
    await player.upload(LARGE);
    player.server = instance(kv);
    assertEquals((await player.page()).population, 300_000);
    await assertNoOrphans(kv);
  },
);

appTest(
  "boards and links last a year from each use, and chunks outlast their heads",
  async ({ kv, player }) => {
    using time = new FakeTime();
    const commits = recordingWrites(kv, player), expiries = new Map();
    await player.upload(LARGE);
    const link = /\/s\/\w+/.exec((await player.act("/share")).html)[0];
    for (const days of [0, 3, 3, 3, 300, 300]) {
      for (const { key, expireIn } of commits.splice(0).flat()) {
        expiries.set(
          `${key}`,
          Date.now() + expireIn,
        );
      }
      time.tick(days * DAY);
      await player.page();
      await player.send(link);
      for (const { key, expireIn } of commits.splice(0).flat()) {
        expiries.set(
          `${key}`,
          Date.now() + expireIn,
        );
      }
      for (const { key } of await entriesOf(kv)) {
        const left = expiries.get(`${key}`) - Date.now();
        assert(left >= 365 * DAY && left <= 373 * DAY, `${key} has ${left / DAY} days`);
        assert(key.length === 2 || expiries.get(`${key}`) > expiries.get(`${key.slice(0, 2)}`));
      }
      await assertNoOrphans(kv);
    }
  },
);

Deno.test("the cache is bounded in bytes, and large boards do not push out the others", () => {
  const cache = new Cache(), ids = Array.from({ length: 100 }, (_, i) => i), MIB = 2 ** 20;
  for (const id of ids) cache.set(`small ${id}`, {}, MIB);
  for (const id of ids) cache.set(`large ${id}`, {}, 4 * MIB);
  const kept = (kind) => ids.filter((id) => cache.get(`${kind} ${id}`));
  assertEquals([kept("small"), kept("large")], [ids.slice(-48), ids.slice(-4)]);
});

// What an instance keeps in memory must never outlive the board that it was worked out from.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { stub } from "@std/testing/mock";
import { REQUEST_MEMORY_BUDGET } from "../../play/memory.ts";
import { within } from "../../store/kv/deadline.ts";
import { appTest, instance, THIS_THREAD, watched } from "../support/app.js";
import { noiseText, soupText } from "../support/cells.js";
import { Player } from "../support/player.js";
import { newPupil } from "../support/tasks.js";

const BLOCK = { x: -900, y: -900, tool: "block" };
/** Too large for the serving thread and the quick worker, so a worker keeps a run of it. */
const LARGE_SOUP = soupText(300, 300);

/** The population that a server without a past finds, at the generation of an answer. */
async function truePopulation(kv, player, { generation }) {
  player.server = instance(kv);
  await player.postBare("/rewind");
  return (await player.jump(generation)).population;
}

appTest("an edit drops the frames that were worked out ahead", async ({ kv, player }) => {
  await player.upload(soupText(20, 20));
  await player.tickAfter(await player.act("/speed", { speed: 25 }));
  const edited = await player.act("/cells", { ...BLOCK, generation: 3 });
  const polled = await player.tickAfter(edited);
  assertEquals([edited.generation, polled.generation], [3, 53]);
  assertEquals(polled.population, await truePopulation(kv, player, polled));
});

appTest("an edit drops the run that a worker keeps", async ({ kv, player }) => {
  const before = await player.tickAfter(await player.upload(LARGE_SOUP));
  const after = await player.tickAfter(await player.act("/cells", BLOCK));
  assertEquals([before.generation, after.generation], [1, 2]);
  assertEquals(after.population, await truePopulation(kv, player, after));
});

appTest("a poll that an edit has overtaken leaves the edit standing", async ({ kv, player }) => {
  const shown = await player.upload(LARGE_SOUP);
  const [started, freed] = [Promise.withResolvers(), Promise.withResolvers()];
  const run = async (name, ...rest) => {
    if (name === "runSlice") await (started.resolve(), freed.promise);
    return await THIS_THREAD.run(name, ...rest);
  };
  player.server = instance(kv, { thread: { run } });
  const polled = player.tickAfter(shown);
  await started.promise;
  await player.act("/clear");
  freed.resolve();
  assertEquals([(await polled).population, (await player.page()).population], [0, 0]);
});

appTest("a rule table from another instance is known by name", async ({ kv, server, player }) => {
  const requests = [
    ["Still", "/import", { pattern: "x = 1, y = 1, rule = Still\nB!" }],
    ["Other", "/rule", { rule: "Other" }],
  ];
  for (const [name, path, fields] of requests) {
    player.server = instance(kv);
    await player.upload(`@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n`);
    player.server = server;
    assertMatch((await player.act(path, fields)).html, new RegExp(`id="rule-name">${name}`));
  }
});

appTest("a teacher's polls never change a pupil's board", async ({ server, player }) => {
  await player.act("/library", { entry: "pulsar" });
  await player.act("/speed", { speed: "doubling" });
  const [link] = /\/s\/\w+/.exec((await player.act("/share", { task: "Watch." })).html);
  const pupil = await newPupil(server, link);
  const { revision } = await pupil.act("/task/hand-in", { name: "Bo" });

  let frame = await player.page(`/b/${pupil.board}`);
  while (!/Paused: /.test(frame.text)) frame = await player.tickAfter(frame);
  assert(frame.generation > 5e14);
  assertEquals((await player.tickAfter(frame)).status, 204);
  const own = await pupil.page();
  assertEquals([own.generation, own.revision], [0, revision]);
  assertMatch(own.text, / Pause /);
});

appTest("a checkpoint that outlives its request keeps no memory", async ({ kv, player }) => {
  const shown = await player.upload(soupText(20, 20));
  const rival = Object.assign(new Player(instance(kv)), { cookies: player.cookies });
  const [freed, reloaded] = [Promise.withResolvers(), Promise.withResolvers()];
  let isFree = false;
  const slow = watched(kv, {
    onCommit: async (commit) => (await freed.promise, commit()),
    // A blob, whose key is longer, is read only once its memory has been asked for.
    onRead: (read, keys) => (isFree && keys[0].length > 2 && reloaded.resolve(), read()),
  });
  const { pool } = player.server = instance(slow);
  const later = Date.now() + 61_000;
  {
    using _ = stub(Date, "now", () => later);
    await player.tickAfter(shown);
  }
  await rival.postBare("/import", { pattern: noiseText(2000, 1) });
  isFree = true;
  freed.resolve();
  await reloaded.promise;

  // It would wait for ever, were any of the memory still reserved.
  const all = pool.memoryBudget.take({ address: "a", player: "p" }, REQUEST_MEMORY_BUDGET);
  assert(await within(60_000, all, () => false));
});

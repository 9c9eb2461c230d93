import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { gzipSync } from "node:zlib";
import { appTest, instance, newPlayer, THIS_THREAD } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Window } from "../support/window.js";

const SLOWER = "Running slower than chosen";

/** A page that polls as it is told to: what it gets in a second, on average. */
async function watch(window, speed, seconds) {
  const total = { bytes: 0, frames: 0, seconds: 0 };
  const start = Number(window.seen.generation);
  let delay = 0;
  while (total.seconds < seconds) {
    const before = Number(window.seen.generation);
    const { body, frames } = await window.poll();
    delay = Number(/hx-trigger="every (\d+)ms/.exec(body)?.[1] ?? delay);
    total.bytes += gzipSync(body).length;
    total.frames += frames.length;
    total.seconds += Math.max(delay / 1000, (window.seen.generation - before) / speed);
  }
  return {
    kib: total.bytes / 1024 / total.seconds,
    frames: total.frames / total.seconds,
    speed: (window.seen.generation - start) / total.seconds,
  };
}

const TRAFFIC = [
  ["a soup of 512 squared", soupText(512, 512), 10, 256],
  ["a soup of 512 squared", soupText(512, 512), 10, 32],
  ["a soup that fills the table", soupText(140, 95), 100, 8],
  ["a soup under Star Wars", soupText(70, 45).replace(/^x.*/, "$&, rule = 345/2/4"), 100, 8],
];
for (const [name, pattern, speed, kib] of TRAFFIC) {
  appTest(`${name} at ${speed} a second keeps within ${kib} KiB`, async ({ player }) => {
    // With the server's stopwatch standing still, only the limit gives up frames.
    using _ = stub(performance, "now", () => 0);
    await player.upload(pattern);
    await player.act("/speed", { speed });
    const seen = await watch(await Window.open(player), speed, 4);
    assert(seen.kib <= kib && seen.kib > kib / 3, `${seen.kib} KiB a second`);
    assert(seen.frames < Math.min(speed, 60), `${seen.frames} frames a second`);
  }, { LIFE_KIB_PER_SECOND: `${kib}` });
}

appTest("Explain keeps within the limit too", async ({ player }) => {
  using _ = stub(performance, "now", () => 0);
  await player.upload(soupText(75, 50));
  await player.act("/explain", { enabled: true });
  await player.act("/speed", { speed: 100 });
  const { kib } = await watch(await Window.open(player), 100, 3);
  assert(kib <= 32 && kib > 32 / 3, `${kib} KiB a second`);
}, { LIFE_KIB_PER_SECOND: "32" });

appTest("a board that gives up frames keeps its speed", async ({ player }) => {
  using _ = stub(performance, "now", () => 0);
  await player.upload(soupText(140, 95));
  await player.act("/speed", { speed: 100 });
  assertEquals(Math.round((await watch(await Window.open(player), 100, 4)).speed), 100);
}, { LIFE_KIB_PER_SECOND: "16" });

/** Workers that take no job between `hold`, which waits for the first to be asked, and `release`. */
function busyWorkers() {
  const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()];
  let isBusy = false;
  return {
    hold: () => (isBusy = true, asked.promise),
    release: released.resolve,
    async run(...call) {
      if (isBusy) await (asked.resolve(), released.promise);
      return await THIS_THREAD.run(...call);
    },
  };
}

const POLLS = {
  "a board": async (player) => {
    const window = await Window.open(player);
    return () => window.poll();
  },
  "a share link": async (player) => {
    const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
    return () => player.send(`${link}?do=tick&generation=0&visitor=${"a".repeat(32)}`);
  },
};
for (const [name, open] of Object.entries(POLLS)) {
  Deno.test(`a poll of ${name} answers within 2 s while the workers are busy`, async () => {
    using kv = await Deno.openKv(":memory:");
    const thread = busyWorkers();
    const player = await newPlayer(instance(kv, { thread }));
    await player.upload(soupText(400, 400));
    const poll = await open(player);
    using time = new FakeTime();
    const answer = poll();
    await thread.hold();
    time.tick(1999);
    const late = await answer;
    assertEquals([late.status, late.text], [200, SLOWER]);

    thread.release();
    const next = await poll();
    assertEquals(next.generation, 1);
  });
}

appTest("only a board that falls behind is said to be slow", async ({ player }) => {
  const stopwatch = { now: 0, step: 0 };
  using _ = stub(performance, "now", () => stopwatch.now += stopwatch.step);
  await player.upload(soupText(75, 50));
  await player.act("/speed", { speed: 100 });
  const window = await Window.open(player);
  assert(!(await window.poll()).body.includes(SLOWER));
  stopwatch.step = 100;
  assertStringIncludes((await window.poll()).body, SLOWER);
});

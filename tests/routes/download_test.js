// A large download keeps its board in memory after the route has returned. However it ends, it has
// to release what it reserved, or a few downloads would block all large requests for good.
import { assert, assertEquals, assertRejects } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { setTimeout as realTimeout } from "node:timers/promises";
import { PROGRESS } from "../../routes/http/watchdog.ts";
import { appTest } from "../support/app.js";
import { noiseText } from "../support/cells.js";

/** `end` gets a download that has begun, and has to end it. */
function releaseTest(name, end) {
  appTest(name, async ({ server, player }) => {
    using time = new FakeTime();
    await player.act("/pause", { paused: true });
    await player.upload(noiseText(1000));
    const reader = (await player.request("/export")).body.getReader();
    await reader.read();

    // A rival who asks for all of the memory gets it only when nobody else holds any.
    const { memoryBudget } = server.pool;
    const rival = memoryBudget.take({ address: "b", player: "b" }, memoryBudget.capacity);
    const isReleased = () => Promise.race([rival.then(() => true), realTimeout(0, false)]);
    assertEquals(await isReleased(), false, "The download holds no memory.");
    await end(reader, time);
    assert(await isReleased(), "The download still holds its memory.");
  });
}

releaseTest("a finished download releases its memory", async (reader) => {
  while (!(await reader.read()).done);
});

releaseTest("a cancelled download releases its memory", (reader) => reader.cancel());

releaseTest("a download that is cancelled during a read releases its memory", async (reader) => {
  await Promise.all([reader.read(), reader.cancel()]);
});

releaseTest("a stalled download is dropped, and releases its memory", async (reader, time) => {
  time.tick(PROGRESS.milliseconds);
  await assertRejects(() => reader.read(), Error, "stalled");
});

import { assert, assertEquals } from "@std/assert";
import { stub } from "@std/testing/mock";
import { Workload } from "../../play/frame_rates.ts";
import { appTest } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Window } from "../support/window.js";

const boardOf = (bytes, speed = 100) => ({ speed, now: { universe: { bytes } } });
const rateOf = (workload, board) => workload.share("me", board, (rate) => Promise.resolve(rate));

/** Has so many other windows each make a poll that takes so long. */
async function addOthers(workload, clock, count, milliseconds) {
  for (let i = 0; i < count; i++) {
    await workload.share(
      `other ${i}`,
      boardOf(0),
      () => Promise.resolve(clock.now += milliseconds),
    );
    clock.now -= milliseconds;
  }
}

Deno.test("a large board gives up frames to others who need the time, and a small one never", async () => {
  const clock = { now: 1 };
  using _ = stub(performance, "now", () => clock.now);
  const ratesBeside = async (count, milliseconds) => {
    const workload = new Workload();
    await addOthers(workload, clock, count, milliseconds);
    return [await rateOf(workload, boardOf(70_000)), await rateOf(workload, boardOf(2000))];
  };
  assertEquals(await ratesBeside(0, 0), [60, 60]);
  assertEquals(await ratesBeside(30, 5), [60, 60]);
  assertEquals(await ratesBeside(1, 1000), [30, 60]);
  assertEquals(await ratesBeside(5, 1000), [10, 60]);
  assertEquals(await ratesBeside(30, 1000), [1, 60]);
});

Deno.test("windows that have stopped polling leave their time to the rest", async () => {
  const clock = { now: 1 };
  using _ = stub(performance, "now", () => clock.now);
  const workload = new Workload();
  await addOthers(workload, clock, 30, 1000);
  clock.now += 5000;
  assertEquals(await rateOf(workload, boardOf(70_000)), 60);
});

appTest("a busy server keeps a board's speed, in whole images", async ({ server, player }) => {
  const clock = { now: 1 };
  using _ = stub(performance, "now", () => clock.now);
  await player.upload(soupText(400, 400));
  await player.act("/speed", { speed: 25 });
  const window = await Window.open(player);
  await addOthers(server.pool.workload, clock, 50, 1000);
  const frames = [];
  for (let i = 0; i < 3; i++) frames.push(...(await window.poll()).frames);
  assert(frames.length <= 5, `${frames.length} frames`);
  assert(window.seen.generation >= 75, `generation ${window.seen.generation}`);
  assert(frames.every(({ image }) => image === "key"));
});

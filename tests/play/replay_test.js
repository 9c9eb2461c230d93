import { assert, assertEquals, assertMatch } from "@std/assert";
import { stub } from "@std/testing/mock";
import { Refusal } from "../../engine/refusal.ts";
import { now } from "../../play/workers/runs.ts";
import { appTest, instance, THIS_THREAD } from "../support/app.js";
import { soupText } from "../support/cells.js";

/** A server whose workers get through 100 generations a turn, by a clock that they move. */
function slowInstance(kv, clock) {
  const reached = new Map();
  const run = async (name, args, timeLimit) => {
    // The quick worker gets nowhere.
    if (name === "advanceSmall") return args[0];
    if (name !== "runSlice") return THIS_THREAD.run(name, args, timeLimit);
    const [id, world, goal, deadline] = args;
    const from = world?.generation ?? reached.get(id);
    clock.now += 200;
    const { generation, universe } = await THIS_THREAD.run(name, [
      id,
      world,
      Math.min(goal, from + 100),
      0,
    ]);
    reached.set(id, generation);
    return generation === goal || now() >= deadline ? { generation, universe } : { generation };
  };
  return instance(kv, { thread: { run } });
}

function slowTest(name, test) {
  appTest(name, async ({ kv, player }) => {
    const clock = { now: 0 };
    using _ = stub(performance, "now", () => clock.now);
    const restart = () => player.server = slowInstance(kv, clock);
    restart();
    await player.upload(soupText(200, 200));
    await test({ player, restart, clock });
  });
}

slowTest("a long replay answers 204 until it is past the frame shown", async ({ player }) => {
  const { revision } = await player.postBare("/speed", { speed: 1000 });
  const statuses = [];
  let answer;
  do statuses.push((answer = await player.tick(1450, { revision })).status); while (
    answer.status === 204
  );
  assertEquals([statuses, answer.generation], [[204, 204, 200], 1500]);
});

slowTest(
  "a step back after a long run is prompt, even after a restart",
  async ({ player, restart, clock }) => {
    let frame = await player.act("/goto", { to: 5000 });
    while (frame.generation < 5000) frame = await player.tickAfter(frame);
    restart();
    const start = clock.now;
    frame = await player.act("/step", { by: -1 });
    for (let next; frame.generation === 5000;) {
      frame = (next = await player.tickAfter(frame)).html ? next : frame;
    }
    assertEquals(frame.generation, 4999);
    assert(clock.now - start <= 2000, "it replayed a fifth of the run or more");
  },
);

slowTest("a long way back shows no frame but the one asked for", async ({ player, restart }) => {
  await player.jump(9000);
  restart();
  const shown = await player.act("/goto", { to: 2000 });
  let answer;
  let polls = 0;
  while ((answer = await player.tickAfter(shown)).status === 204) polls++;
  assertEquals([shown.generation, polls > 2, answer.generation], [9000, true, 2000]);
});

appTest(
  "a worker's timeout pauses the board as too slow, and its crash loses nothing",
  async ({ kv, player }) => {
    using _ = stub(console, "error");
    await player.act("/speed", { speed: 1000 });
    const { population } = await player.upload(soupText(300, 300));
    await player.act("/zoom", { steps: 99 });
    const failing = (error) =>
      instance(kv, {
        thread: {
          run: (name, ...rest) =>
            name === "runSlice" ? Promise.reject(error) : THIS_THREAD.run(name, ...rest),
        },
      });
    player.server = failing(new Error("a worker failed"));
    assertEquals((await player.tick(0)).status, 500);
    player.server = failing(new Refusal("This took more than 20 seconds."));
    assertEquals((await player.tick(0)).population, population);
    assertMatch((await player.page()).text, /Paused: the pattern is too slow to run\. This took/);
  },
);

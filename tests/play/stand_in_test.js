// The route tests are only as strict as their stand-in for a worker, so these tests ask the same of
// the stand-in and of a real worker.
import { assert, assertEquals, assertRejects } from "@std/assert";
import { stub } from "@std/testing/mock";
import { boxAt } from "../../engine/cells/geometry.ts";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { OutOfTime } from "../../engine/time_limit.ts";
import { TIME_LIMITS } from "../../play/workers/lanes.ts";
import { Pool } from "../../play/workers/pool.ts";
import { Scheduler } from "../../play/workers/scheduler.ts";
import { WorkerThread } from "../../play/workers/thread.ts";
import { soupText } from "../support/cells.js";
import { processTest } from "../support/server.js";
import { THIS_THREAD } from "../support/thread.js";

const GLIDER = "bo$2bo$3o!";
const R_PENTOMINO = "b2o$2o$bo!";
const EVERYWHERE = boxAt([-9999, -9999], 20_000, 20_000);

function testBoth(name, test) {
  Deno.test(`the stand-in: ${name}`, () => test(THIS_THREAD));
  processTest(`a worker: ${name}`, () => test(new WorkerThread()));
}

testBoth("a result is a copy, and a function cannot be sent", async (thread) => {
  const { universe } = readPattern(GLIDER);
  // On one thread, this job gives back its very argument.
  const cropped = await thread.run("crop", [universe, EVERYWHERE]);
  assert(cropped !== universe && equals(cropped, universe));
  await assertRejects(() => thread.run("crop", [universe, () => {}]), DOMException, "cloned");
});

testBoth("large cells go there and back whole, and a run outlives them", async (thread) => {
  const run = (name, ...args) => thread.run(name, args);
  const text = soupText(900, 900);
  const file = new TextEncoder().encode(text).buffer;
  const world = await run("readFiles", [{ name: "", bytes: file }], { known: [], offered: [] }, "");
  const expected = readPattern(text);
  assert(file.detached);
  assert(equals(await run("crop", world.universe, EVERYWHERE), world.universe));
  for (const [start, goal] of [[world, 1], [null, 2], [null, 600]]) {
    let progress = await run("runSlice", "run", start, goal, Infinity);
    while (!progress.universe) progress = await run("runSlice", "run", null, goal, Infinity);
    assert(equals(progress.universe, advance(expected, goal).universe), `generation ${goal}`);
  }
  assert(equals(world.universe, expected.universe));
});

testBoth("a refusal keeps its class, and other errors only their name", async (thread) => {
  const errorOf = async (...job) => {
    const { constructor, name } = await assertRejects(() => thread.run(...job));
    return [constructor, name];
  };
  assertEquals(await errorOf("readPattern", ["x = 1, y = 1\n?!"]), [Refusal, "Refusal"]);
  assertEquals(await errorOf("readPattern", ["99999999999o!"]), [TooLarge, "TooLarge"]);
  assertEquals(await errorOf("crop", [null, null]), [Error, "TypeError"]);
});

testBoth("a job ends when its time is up", async (thread) => {
  await assertRejects(() => thread.run("readPattern", [GLIDER], -1), OutOfTime);
});

for (const [machine, step] of [["fast", 0], ["busy", TIME_LIMITS.quick + 1]]) {
  Deno.test(`on a ${machine} machine the stand-in moves on long jobs, and only those`, async () => {
    let now = 0;
    using _ = stub(performance, "now", () => now += step);
    const lanesOf = async (...job) => {
      const lanes = [];
      const threadOf = (lane) => ({ run: (...job) => (lanes.push(lane), THIS_THREAD.run(...job)) });
      await new Scheduler(new Pool(threadOf), { address: "a", player: "p" }).run(...job);
      return lanes;
    };
    assertEquals(await lanesOf("identify", readPattern(GLIDER)), ["quick"]);
    assertEquals(await lanesOf("identify", readPattern(R_PENTOMINO)), ["quick", "long"]);
  });
}

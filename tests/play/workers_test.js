import { assert, assertEquals, assertRejects } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { PROCESS_BYTES } from "../../play/memory.ts";
import { IDLE_TIMEOUT, JOB_TIMEOUT } from "../../play/workers/thread.ts";
import { FairQueue } from "../../play/workers/fair_queue.ts";
import { Pool } from "../../play/workers/pool.ts";
import { Scheduler } from "../../play/workers/scheduler.ts";
import { WorkerThread } from "../../play/workers/thread.ts";
import { processTest } from "../support/server.js";

Deno.test("turns go to the address that has had least, and there to the player", async () => {
  let now = 0;
  using _ = stub(performance, "now", () => now);
  const queue = new FairQueue(1);
  const order = [];
  const turn = async (name) => {
    const done = await queue.take({ address: name[0], player: name });
    order.push(name);
    now += 50;
    done();
  };
  await Promise.all(["a1", "a1", "a1", "a2", "b1"].map(turn));
  assertEquals(order, ["a1", "b1", "a2", "a1", "a1"]);
});

Deno.test("a large share is not overtaken by those who have had as much", async () => {
  const queue = new FairQueue(10);
  const order = [];
  const take = (player, amount) =>
    queue.take({ address: "a", player }, amount).then((release) => {
      order.push(player);
      return release;
    });
  const release = await take("small", 2);
  const waiting = [take("large", 10), take("small", 2)].map(async (turn) => (await turn)());
  release();
  await Promise.all(waiting);
  assertEquals(order, ["small", "large", "small"]);
});

Deno.test("a long task lets timers fire between its pieces", async () => {
  let now = 0;
  let pieces = 0;
  using _ = stub(performance, "now", () => now);
  const scheduler = new Scheduler(new Pool(() => null), { address: "a", player: "p" });
  const seen = new Promise((resolve) => setTimeout(() => resolve(pieces)));
  while (pieces < 20) await scheduler.runPiece(() => (pieces++, now += 2));
  assert(await seen < 20);
});

const FAULTY_WORKER = new URL("../support/faulty_worker.js", import.meta.url);

/** The process that runs the tests may hold more than a server should. */
function roomyProcess() {
  const usage = Deno.memoryUsage();
  return stub(Deno, "memoryUsage", () => ({ ...usage, rss: 0 }));
}

/** Time stands still in these tests, so a worker may take as long as it needs to start. */
function faultTest(name, test) {
  processTest(name, async () => {
    using _ = roomyProcess();
    using time = new FakeTime();
    const thread = new WorkerThread({ url: FAULTY_WORKER });
    await thread.run("double", [1]);
    await test(thread, time);
  });
}

faultTest("a worker that crashes is replaced", async (thread) => {
  await assertRejects(() => thread.run("crash", []), Error, "a worker failed");
  assertEquals(await thread.run("listJobs", []), ["listJobs"]);
});

faultTest("a worker that hangs is replaced once the job's time is up", async (thread, time) => {
  const hanging = thread.run("hang", []);
  time.tick(JOB_TIMEOUT);
  await assertRejects(() => hanging, Refusal, `more than ${JOB_TIMEOUT / 1000} seconds`);
  assertEquals(await thread.run("listJobs", []), ["listJobs"]);
});

faultTest("a worker that refuses a job stays", async (thread) => {
  await assertRejects(() => thread.run("refuse", []), TooLarge, "too large");
  assertEquals(await thread.run("listJobs", []), ["double", "refuse", "listJobs"]);
});

faultTest("a job that memory has no room for asks the other workers for some", async (thread) => {
  const other = new WorkerThread({ url: FAULTY_WORKER });
  await other.run("double", [1], Infinity, { bytes: PROCESS_BYTES / 2 });
  assertEquals(await thread.run("listJobs", []), ["double", "listJobs"]);
  await other.run("double", [1], Infinity, { bytes: PROCESS_BYTES });
  assertEquals(await thread.run("listJobs", []), ["double", "listJobs", "nothing", "listJobs"]);
});

processTest("a worker that stands by is ready at first, and so is the one after it", async () => {
  using time = new FakeTime();
  const thread = new WorkerThread({ url: FAULTY_WORKER });
  thread.standBy("warmUp");
  for (let worker = 0; worker < 2; worker++) {
    assertEquals(await thread.run("listJobs", []), ["warmUp", "listJobs"]);
    time.tick(IDLE_TIMEOUT);
  }
});

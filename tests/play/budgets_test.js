// Time here is counted in looks at the clock, so these tests do not depend on the machine.
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { stub } from "@std/testing/mock";
import { identify } from "../../engine/analysis/identify.ts";
import { describeIdentity } from "../../engine/analysis/identity.ts";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { PRINT_COLOURS } from "../../engine/game/view/colours.ts";
import { Refusal } from "../../engine/refusal.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { Tiles } from "../../engine/steppers/tiles/tiles.ts";
import { BUDGET, QUESTION_LIMIT, QUESTION_PATIENCE } from "../../play/budget.ts";
import { MIB } from "../../play/memory.ts";
import { JOBS } from "../../play/workers/jobs.ts";
import { Pool } from "../../play/workers/pool.ts";
import { RemoteRun } from "../../play/workers/remote_run.ts";
import { now } from "../../play/workers/runs.ts";
import { Scheduler } from "../../play/workers/scheduler.ts";
import { soupText } from "../support/cells.js";
import { THIS_THREAD } from "../support/thread.js";

const DIEHARD = "6bo$2o$bo3b3o!";
/** Too large for the quick worker. */
const LARGE_FILE = soupText(400, 400);
/** Only tiles run it. */
const TORUS = soupText(40, 40).replace("\n", ", rule = B3/S23:T40,40\n");

const schedulerOf = (pool, player) => new Scheduler(pool, { address: player, player });

/** Each generation that tiles compute takes `step` milliseconds, and nothing else takes any. */
function generationClock(step) {
  const clock = { now: 0 };
  const { run } = Tiles.prototype;
  const stubs = [
    stub(performance, "now", () => clock.now),
    stub(Tiles.prototype, "run", function (generations, shouldStop = () => false) {
      let taken = 0;
      while (taken < generations) {
        taken += run.call(this, 1);
        clock.now += step;
        if (shouldStop()) break;
      }
      return taken;
    }),
  ];
  return Object.assign(clock, {
    [Symbol.dispose]: () => stubs.forEach((one) => one[Symbol.dispose]()),
  });
}

Deno.test("Identify stops on time wherever that is, and claims no onset that it has not found", () => {
  // Pi takes 173 generations to become still lifes and blinkers.
  const world = readPattern("3o$obo$obo!");
  const answers = new Set();
  using clock = generationClock(1);
  for (let budget = 0; budget < 1000; budget += 15) {
    clock.now = 0;
    const identity = identify(world, () => clock.now > budget);
    assert(clock.now <= budget + 5, `${clock.now} generations for a budget of ${budget}`);
    answers.add(describeIdentity(identity, 0).replace(/ation \d+ or|within .*/, "…"));
  }
  assertEquals([...answers], [
    "No period found …",
    "Oscillator of period 2, from gener… earlier",
    "Oscillator of period 2, from generation 173 on",
  ]);
});

Deno.test("every job with a budget ends within a few generations of it", () => {
  const world = readPattern(soupText(60, 60));
  const gif = { colours: PRINT_COLOURS, follows: false };
  const envelope = { cells: world.universe, world, isFull: false };
  const calls = {
    identify: [BUDGET.question, world],
    takeCensus: [BUDGET.question, world],
    censusOfAsh: [BUDGET.question, world],
    countsOver: [BUDGET.question, world, { ...world, generation: 1e6 }],
    makeGif: [BUDGET.question, world, world.universe.bounds, gif],
    forecast: [BUDGET.forecast, world],
    findCycle: [50, world, [1, 5000]],
    extendEnvelope: [50, envelope, 0, 5000],
  };
  const step = 40;
  using clock = generationClock(step);
  for (const [name, [budget, ...args]] of Object.entries(calls)) {
    clock.now = 0;
    JOBS[name].run(...args);
    assert(clock.now > 0 && clock.now <= budget + 5 * step, `${name} took ${clock.now} ms`);
  }
});

Deno.test("a question that cannot stop halfway is refused at the limit", async () => {
  using clock = generationClock(100);
  const asking = schedulerOf(new Pool(() => THIS_THREAD), "a");
  const { message } = await assertRejects(
    () => asking.run("settle", readPattern(LARGE_FILE), null, 500),
    Refusal,
  );
  assertMatch(message, /more than 6 seconds/);
  assert(clock.now <= QUESTION_LIMIT + 100);
});

/** A pool whose long worker does each job only when `next` is called, and lists how it ended. */
function steppedPool() {
  const log = [];
  let turn = Promise.withResolvers();
  const run = async (name, ...rest) => {
    await turn.promise;
    turn = Promise.withResolvers();
    const answer = THIS_THREAD.run(name, ...rest);
    log.push(await answer.then(() => name, (error) => `${name} ${error.name}`));
    return answer;
  };
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  const next = async (jobs = 1) => {
    for (let i = 0; i < jobs; i++) await settled().then(() => turn.resolve());
    await settled();
  };
  return { pool: new Pool(() => ({ run })), log, next, settled };
}

/** It counts as large, so a question about it goes straight to the long worker. */
function largeWorld() {
  const world = readPattern(DIEHARD);
  return { ...world, universe: { ...world.universe, bytes: MIB / 2 } };
}

Deno.test("an import waits for none of ten players' Identify, nor for their memory", async () => {
  using _ = stub(performance, "now", () => 0);
  const { pool, log, next, settled } = steppedPool();
  const request = async (player, bytes, ...job) => {
    const scheduler = schedulerOf(pool, player);
    const release = scheduler.hold();
    await scheduler.reserveMemory(bytes);
    return await scheduler.run(...job).finally(release);
  };
  const questions = [..."0123456789"].map((who) => request(who, MIB / 2, "identify", largeWorld()));
  await settled();
  const imported = request("importer", 8 * MIB, "readPattern", LARGE_FILE);
  await next(2);
  assertEquals(log, ["identify GaveWay", "readPattern"]);
  await imported;
  await next(10);
  for (const identity of await Promise.all(questions)) {
    assertEquals(describeIdentity(identity, 0), "Dies out at generation 130");
  }
});

Deno.test("a question is answered in the end, though imports never stop", async () => {
  let time = 0;
  using _ = stub(performance, "now", () => time);
  const { pool, log, next, settled } = steppedPool();
  const question = schedulerOf(pool, "a").run("identify", largeWorld());
  await settled();
  const imports = [1, 2, 3, 4, 5].map(() => schedulerOf(pool, "b").run("readPattern", LARGE_FILE));
  await next(3);
  time += QUESTION_PATIENCE + 1;
  await next(4);
  await Promise.all([question, ...imports]);
  const [gaveWay, read] = ["identify GaveWay", "readPattern"];
  assertEquals(log, [gaveWay, read, read, read, "identify", read, read]);
});

Deno.test("a run whose time has passed while it waited for its turn does not start", async () => {
  let time = 0;
  using _ = stub(performance, "now", () => time);
  const { pool, log, next } = steppedPool();
  const world = readPattern(DIEHARD);
  const start = (player) => new RemoteRun().advance(world, 10, 100, schedulerOf(pool, player));
  const runs = [start("a"), start("b")];
  await next(0);
  time += 101;
  await next();
  const generations = (await Promise.all(runs)).map(({ generation }) => generation);
  assertEquals([generations, log], [[10, 0], ["runSlice"]]);
});

Deno.test("a run that its worker keeps dropping still arrives, with the right cells", async () => {
  using _ = generationClock(30);
  const torus = readPattern(TORUS);
  const run = (name, args) => args[1] ? THIS_THREAD.run(name, args) : Promise.resolve(null);
  const scheduler = schedulerOf(new Pool(() => ({ run })), "a");
  const { generation, universe } = await new RemoteRun().advance(torus, 20, 1e6, scheduler);
  assertEquals(generation, 20);
  assert(equals(universe, advance(torus, 20).universe));
});

Deno.test("a turn that comes after the deadline only fetches what the run has gained", () => {
  using clock = generationClock(30);
  const deadline = now() + 100;
  const { generation } = JOBS.runSlice.run("late", readPattern(TORUS), 1e6, deadline);
  const time = clock.now += 100;
  const last = JOBS.runSlice.run("late", null, 1e6, deadline);
  assertEquals([last.generation, !!last.universe, clock.now], [generation, true, time]);
});

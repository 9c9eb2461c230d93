import { assert, assertEquals, assertRejects } from "@std/assert";
import { stub } from "@std/testing/mock";
import { PRINT_COLOURS } from "../../engine/game/view/colours.ts";
import { OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import { JOBS } from "../../play/workers/jobs.ts";
import { Pool } from "../../play/workers/pool.ts";
import { Abandoned, Scheduler } from "../../play/workers/scheduler.ts";
import { appTest, instance, newPlayer, THIS_THREAD } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Player } from "../support/player.js";

const GLIDER = "bo$2bo$3o!";
const CLIENT = { address: "a", player: "p" };

/**
 * Stands in for the three workers. It lists their jobs, and the long one waits until it is freed.
 */
function workers() {
  const jobs = [];
  const started = Promise.withResolvers();
  const freed = Promise.withResolvers();
  const threadOf = (lane) => ({
    async run(name, args, timeLimit) {
      jobs.push(`${name} ${lane}`);
      if (lane === "long") {
        started.resolve();
        await freed.promise;
      }
      return await THIS_THREAD.run(name, args, timeLimit);
    },
  });
  return { jobs, threadOf, longJobStarted: started.promise, free: freed.resolve };
}

/** Each look at the stopwatch takes `step` milliseconds, whatever the machine. */
function stopwatch(step) {
  let now = 0;
  return stub(performance, "now", () => now += step);
}

appTest("small requests pass a long job on a large board", async ({ kv, player }) => {
  await player.upload(soupText(400, 400));
  using _ = stopwatch(0);
  const { threadOf, longJobStarted, free } = workers();
  player.server = instance(kv, { threadOf });
  const picture = player.send("/export?format=png");
  await longJobStarted;
  const other = await newPlayer(player.server);
  assertEquals((await other.upload(GLIDER)).population, 5);
  for (const path of ["/identify", "/census", "/export?format=png"]) {
    assertEquals((await other.send(path)).status, 200);
  }
  free();
  assertEquals((await picture).status, 200);
});

for (const [path, fields] of [["/settle", {}], ["/census", { code: "xs4_33" }]]) {
  appTest(`a guest's click does not wait for the owner's ${path}`, async ({ kv, player }) => {
    await player.act("/pause", { paused: true });
    await player.upload(`${`${"2o2b".repeat(100)}$`.repeat(2)}2$`.repeat(100) + "!");
    const { threadOf, longJobStarted, free } = workers();
    player.server = instance(kv, { threadOf });
    const guest = await newPlayer(player.server);
    await guest.follow((await player.invite("edit")).path);
    const slow = player.act(path, fields);
    await longJobStarted;
    assertEquals((await guest.act("/cells", { x: -9, y: -9, tool: "block" })).population, 40_004);
    free();
    assertEquals((await slow).population, 40_004);
  });
}

Deno.test("every job that is tried on small input heeds its time limit", async () => {
  const world = JOBS.readPattern.run(soupText(40, 40));
  const { universe } = world;
  const shape = { kind: "shape", cells: universe, orientation: { turns: 1 }, at: [1, 1] };
  const calls = {
    readPattern: [GLIDER],
    identify: [world],
    takeCensus: [world],
    countsOver: [world, { ...world, generation: 100 }],
    settle: [world, null, 500],
    makeGif: [world, universe.bounds, { colours: PRINT_COLOURS, follows: false }],
    applyDrawing: [world, shape],
    runCommand: [world, universe.bounds, { do: "rotate" }],
    populationIn: [universe, { ...universe.bounds, left: 3 }],
  };
  for (const [name, args] of Object.entries(calls)) {
    await assertRejects(
      () => Promise.try(withTimeLimit, -1, () => JOBS[name].run(...args)),
      OutOfTime,
    );
  }
});

Deno.test("the job of a client that has gone is not started", async () => {
  const { jobs, threadOf, longJobStarted, free } = workers();
  const pool = new Pool(threadOf);
  const text = soupText(200, 200);
  let hasGone = false;
  const first = new Scheduler(pool, CLIENT).run("readPattern", text);
  const second = new Scheduler(pool, CLIENT, () => hasGone).run("readPattern", text);
  await longJobStarted;
  hasGone = true;
  free();
  await Promise.all([first, assertRejects(() => second, Abandoned)]);
  assertEquals(jobs, ["readPattern long"]);
});

appTest("the visitors of a link share their work", async ({ kv, player }) => {
  await player.upload(soupText(400, 400));
  const [path] = /\/s\/\w+/.exec((await player.act("/share")).html);
  const { jobs, threadOf } = workers();
  const server = instance(kv, { threadOf });
  using _ = stopwatch(0);
  const visit = () => new Player(server).send(`${path}?do=tick&generation=0`);
  const answers = [...await Promise.all([visit(), visit(), visit()]), await visit()];
  assert(answers.every(({ generation }) => generation === 1));
  assertEquals(jobs.filter((job) => job.startsWith("runSlice")).length, 1);
});

import { gzipSync } from "node:zlib";
import { Window } from "../support/window.js";
import { pollAll, watchSoups } from "./load.js";
import { compare, cpuTime, HAS_PROC, inParallel, report, round } from "./measure.js";
import { skip, soupPlayer, withServer } from "./measure.js";
import { Watcher } from "./watcher.js";

const FIRST = 50;
const LAST = 250;
const BOARDS = 400;
/** Long enough for every board to be stored once. */
const SECONDS = 60;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The server's CPU for one poll of a running 75x50 soup, at the page's own pace. */
export function poll() {
  if (!HAS_PROC) return skip("it reads /proc");
  return withServer(async (server) => {
    const { player } = await soupPlayer(server, 1);
    const { table } = await player.jump((FIRST + LAST) / 2);
    await withServer(async (peer) => {
      const tabs = await watchSoups(server, BOARDS);
      const peers = await inParallel(BOARDS, 4, async () => {
        const watcher = await Watcher.connect(peer, player);
        return { poll: () => watcher.get("/") };
      });

      const both = [[server, tabs], [peer, peers]];
      // V8 takes some thousands of requests to compile what they run, and drops that code when the
      // server is idle for some seconds. So neither server waits long for the other.
      await inParallel(50 * BOARDS, 4, async (i) => {
        for (const [, each] of both) await each[i % BOARDS].poll();
      });
      const paced = await Promise.all(
        both.map(([one, each]) => cpuPerPoll(one, () => pollAll(each, 1000, SECONDS))),
      );
      compare("CPU of a poll, once a second for each board", ...paced, "µs", "ready-made");
      const hurried = [[], []];
      for (let turn = 0; turn < 8; turn++) {
        for (const [side, [one, each]] of both.entries()) {
          const sendPolls = () => inParallel(5 * BOARDS, 4, (i) => each[i % BOARDS].poll());
          hurried[side].push(await cpuPerPoll(one, sendPolls));
        }
      }
      compare("CPU of a poll, one after another", ...hurried.map(mean), "µs", "ready-made");
    }, { args: ["run", "-A", "tests/bench/ready_made.js"], TABLE: table });
  });
}

async function cpuPerPoll(server, sendPolls) {
  const before = cpuTime(server);
  const { length } = await sendPolls();
  return (cpuTime(server) - before) / length;
}

/** The compressed bodies of answers, as means over five soups. */
export function bytes() {
  return withServer(async (server) => {
    const overSoups = async (measure) =>
      round(mean(
        await inParallel(5, 1, async (i) => {
          const { player } = await soupPlayer(server, i + 1);
          await player.jump(FIRST);
          return await measure(player);
        }),
      ));
    for (const speed of [1, 25, 100]) {
      const size = await overSoups(async (player) => {
        await player.act("/speed", { speed });
        const watcher = await Watcher.connect(server, player);
        const sizes = [];
        while (watcher.fields.generation < LAST) {
          await watcher.poll();
          sizes.push(watcher.bytes);
        }
        return mean(sizes);
      });
      report(`Bytes of a poll at ${speed} a second`, size);
    }
    const click = await overSoups(async (player) => {
      const window = await Window.open(player);
      const sizes = [];
      while (window.seen.generation < LAST) {
        for (let i = 0; i < 20; i++) await window.poll();
        sizes.push(gzipSync((await window.act("/cells", { x: 30, y: 20 })).body).length);
      }
      return mean(sizes);
    });
    report("Bytes of a click's answer", click);
  });
}

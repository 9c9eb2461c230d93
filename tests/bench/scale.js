import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { HAS_PROC, inParallel, median, megabytes, report, round, skip } from "./measure.js";
import { soupPlayer, timed, withServer } from "./measure.js";

const SOUPS = { 1: soupText(600, 600), 10: soupText(6000, 600) };

/** Each case prepares a server for a size of 1 or 10, and returns the work to be timed. */
const CASES = {
  "Cells: 200 generations of 133,000": async (server, size) => {
    const player = await newPlayer(server);
    await player.upload(SOUPS[size]);
    return () => player.jump(200);
  },
  "File: import and export of 360 KB": async (server, size) => {
    const player = await newPlayer(server);
    return () => player.upload(SOUPS[size]).then(() => player.send("/export"));
  },
  "Boards: 100 stored and polled 5 times": (server, size) => () =>
    inParallel(100 * size, 4, async (i) => {
      let { player, frame } = await soupPlayer(server, i + 1);
      for (let polls = 0; polls < 5; polls++) frame = await player.tickAfter(frame);
    }),
};

/**
 * Ten times the size, beside the usual size. Memory is the growth of the peak over an idle
 * server's.
 */
export async function scale() {
  if (!HAS_PROC) return skip("it reads /proc");
  for (const [name, prepare] of Object.entries(CASES)) {
    const [usual, tenfold] = await inParallel(2, 1, (i) =>
      withServer(async (server) => {
        const idle = megabytes(server, "VmHWM");
        const times = await inParallel(5, 1, async () => timed(await prepare(server, 10 ** i)));
        return { time: median(times), memory: megabytes(server, "VmHWM") - idle };
      }));
    const ratio = (key, unit) =>
      `${(tenfold[key] / usual[key]).toFixed(1)}x ${key} (${round(usual[key])} to ${
        round(tenfold[key])
      } ${unit})`;
    report(name, `${ratio("time", "ms")}, ${ratio("memory", "MB")}`);
  }
}

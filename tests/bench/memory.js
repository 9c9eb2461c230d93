import { newPlayer } from "../support/app.js";
import { HAS_PROC, inParallel, megabytes, report, round, skip } from "./measure.js";
import { soupPlayer, withServer } from "./measure.js";
import { LARGE_STILL_LIFE } from "./patterns.js";

/** The most memory that the process ever holds. */
export async function memory() {
  if (!HAS_PROC) return skip("it reads /proc");
  const peak = (server) => `${round(megabytes(server, "VmHWM"))} MB at most`;
  await withServer(async (server) => {
    await inParallel(20_000, 8, async (i) => {
      const { player, frame } = await soupPlayer(server, i + 1);
      await player.tickAfter(frame);
    });
    report("20,000 soups stored and polled", peak(server));
  });
  await withServer(async (server) => {
    const players = await inParallel(50, 50, async () => {
      const player = await newPlayer(server);
      await player.upload(LARGE_STILL_LIFE);
      return player;
    });
    report("50 large boards, uploaded at once", peak(server));
    for (const generation of [0, 1]) {
      await inParallel(50, 50, async (i) => {
        // A poll that has waited long for the worker answers without a new generation.
        for (let polls = 0; polls < 100; polls++) {
          if ((await players[i].tick(generation)).generation === generation + 1) return;
        }
        throw new Error(`A board never reached generation ${generation + 1}`);
      });
    }
    report("The same, then polled at once", peak(server));
  });
}

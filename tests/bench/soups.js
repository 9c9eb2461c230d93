import { newPlayer } from "../support/app.js";
import { sleep } from "../support/server.js";
import { cpuTime, HAS_PROC, megabytes, percentile, report, round } from "./measure.js";
import { skip, soupPlayer, timed, withServer } from "./measure.js";

/** With the number of soups to search, which takes each rule a few seconds. */
const RULES = { "Life": 5000, "B2/S34H": 2000, "345/3/6": 100, "Seeds": 100 };
const SOUP = { width: 16, height: 16, density: 50, seed: 1 };

/** Searches through HTTP on a fresh server, while another player polls. */
export async function soups() {
  if (!HAS_PROC) return skip("it needs /proc");
  for (const [rule, count] of Object.entries(RULES)) {
    await withServer(async (server) => {
      const player = await newPlayer(server);
      await player.act("/rule", { rule });
      const search = async (fields) => {
        for (let html = ""; !html.includes(`data-soups="${fields.count}"`);) {
          ({ html } = await player.act("/soups", { ...SOUP, ...fields }));
        }
      };
      // This starts the worker.
      await search({ count: 1 });
      let isSearching = true;
      const polls = pollsWhile(await soupPlayer(server, 1), () => isSearching);
      const cpuBefore = cpuTime(server);
      const time = await timed(() => search({ count }));
      const cpu = (cpuTime(server) - cpuBefore) / 1000;
      isSearching = false;
      report(
        `${count} soups of ${rule}`,
        `${round(1000 * count / time)} a second, ${round(cpu / count)} ms of CPU each; ` +
          `${round(megabytes(server, "VmHWM"))} MB; ` +
          `95% of another's polls within ${round(percentile(await polls, 95))} ms`,
      );
    });
  }
}

async function pollsWhile({ player, frame }, goesOn) {
  const times = [];
  do {
    times.push(await timed(async () => frame = await player.tickAfter(frame)));
    await sleep(100);
  } while (goesOn());
  return times;
}

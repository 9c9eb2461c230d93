import { existsSync } from "node:fs";
import { newPlayer } from "../support/app.js";
import { sleep } from "../support/server.js";
import { Window } from "../support/window.js";
import { HAS_PROC, megabytes, report, round, skip, timed, withServer } from "./measure.js";
import { COLLECTION, fileOf } from "./patterns.js";

const FILES = [
  "metapixel-p216-gun.mc.gz",
  "metapixel-galaxy.mc.gz",
  "metacatacryst.mc",
  "gotts-dots.mc",
  "metapixel-p216-gun.mc.gz",
];
const SECONDS = 15;

/**
 * Peak memory while a player opens one large file after another, watches it at doubling speed, and
 * downloads a GIF as it runs on. The board and the GIF each fill a HashLife on their own worker.
 */
export function gif() {
  if (!existsSync(COLLECTION) || !HAS_PROC) return skip(`it needs /proc and ${COLLECTION}`);
  return withServer(async (server) => {
    const player = await newPlayer(server);
    for (const name of FILES) {
      await player.upload(fileOf(name));
      await player.act("/speed", { speed: "doubling" });
      await player.act("/pause", { paused: false });
      const window = await Window.open(player);
      let isWatching = true;
      const watching = (async () => {
        while (isWatching) await Promise.all([window.poll(), sleep(250)]);
      })();
      await sleep(1000 * SECONDS);
      const time = await timed(() => download(player, "/export?format=gif&speed=1000"));
      isWatching = false;
      await watching;
      const figures = [
        `peak so far ${round(megabytes(server, "VmHWM"))} MB`,
        `generation ${round(Number(window.seen.generation))}`,
        `the GIF takes ${round(time)} ms`,
      ];
      report(name, figures.join("; "));
    }
  });
}

async function download(player, path) {
  const response = await player.request(path);
  if (!response.ok) throw new Error(await response.text());
  await response.body.pipeTo(new WritableStream());
}

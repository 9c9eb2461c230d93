import { basename } from "node:path";
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { ROOT, sleep } from "../support/server.js";
import { cpuTime, HAS_PROC, inParallel, megabytes, percentile, report } from "./measure.js";
import { round, skip, soupPlayer, timed, withServer } from "./measure.js";
import { LARGE_STILL_LIFE, LARGEST_FILE } from "./patterns.js";
import { Watcher } from "./watcher.js";

const CROWDS = [500, 1000, 1500, 2000, 2500, 3000, 4000, 5000];

/** Tabs on 75x50 soups, from generation 50. */
export function watchSoups(server, count) {
  return inParallel(count, 4, async (i) => {
    const { player } = await soupPlayer(server, i + 1);
    await player.tick(49);
    return Watcher.connect(server, player);
  });
}

/**
 * Polls each board at an interval, spread evenly. A poll is timed from when it was due, so a server
 * that falls behind cannot hide it.
 */
export async function pollAll(boards, interval, seconds) {
  const start = performance.now() + 100;
  const end = start + seconds * 1000;
  const times = [];
  await Promise.all(boards.map(async (board, i) => {
    for (let due = start + interval * i / boards.length; due < end; due += interval) {
      await sleep(Math.max(0, due - performance.now()));
      await board.poll();
      times.push(performance.now() - due);
      if (performance.now() > end + 5000) break;
    }
  }));
  return times;
}

/**
 * The most soups that one process keeps running. 65 seconds take in a checkpoint of each. Other
 * releases run beside this one if RELEASES lists the folders of their clones.
 */
export async function crowd() {
  if (!HAS_PROC) return skip("it reads /proc");
  const counts = Deno.env.get("BOARDS")?.split(",").map(Number) ?? CROWDS;
  const running = new Set([ROOT, ...Deno.env.get("RELEASES")?.split(",") ?? []]);
  for (const count of counts) {
    for (const cwd of running) {
      const name = `${cwd === ROOT ? "This release" : basename(cwd)}, ${round(count)} boards`;
      const { holds, figure } = await withServer((server) => runCrowd(server, count), { cwd })
        .catch((error) => ({ holds: false, figure: `fail: ${error.message.split("\r\n")[0]}` }));
      report(name, figure);
      if (!holds) running.delete(cwd);
    }
  }
}

async function runCrowd(server, count) {
  const idle = megabytes(server, "VmRSS");
  const boards = await watchSoups(server, count);
  await pollAll(boards, 2000, 4);
  const before = cpuTime(server);
  const times = await pollAll(boards, 1000, 65);
  const p99 = percentile(times, 99);
  const cpu = (cpuTime(server) - before) / times.length;
  const each = (megabytes(server, "VmRSS") - idle) * 1000 / count;
  const peak = megabytes(server, "VmHWM");
  for (const { socket } of boards) socket.close();
  const figure = `p99 ${round(p99)} ms, ${round(cpu)} µs a poll, ${round(each)} KB a board, ` +
    `${round(peak)} MB at most`;
  return { holds: p99 < 100, figure };
}

/** Builds the request once, because building it would delay the polls that this process times. */
export async function uploading(text, status = 200) {
  const form = new FormData();
  form.set("file", new Blob([text]));
  const encoded = new Response(form);
  const headers = { "Content-Type": encoded.headers.get("Content-Type") };
  const body = await encoded.bytes();
  return async (player) => {
    const answer = await player.send("/import", { method: "POST", body, headers });
    if (answer.status !== status) throw new Error(answer.text);
  };
}

/** Other players' polls while one player does the heaviest things there are, without a break. */
export async function fairness() {
  const hogs = {
    "imports the largest file": ["o!", await uploading(LARGEST_FILE)],
    "imports a large board": ["o!", await uploading(LARGE_STILL_LIFE)],
    "exports a large board": [LARGE_STILL_LIFE, (hog) => hog.send("/export?format=rle")],
    "exports a 2000x2000 soup": [soupText(2000, 2000), (hog) => hog.send("/export?format=rle")],
    "clicks on a large board": [
      LARGE_STILL_LIFE,
      (hog) => hog.act("/cells", { x: 0, y: 0 }),
    ],
  };
  return withServer(async (server) => {
    const boards = await watchSoups(server, 20);
    for (const [name, [pattern, work]] of Object.entries(hogs)) {
      const hog = await newPlayer(server);
      const own = [];
      await hog.upload(pattern);
      let times;
      pollAll(boards, 200, 10).then((result) => times = result);
      while (!times) own.push(await timed(() => work(hog)));
      const figure = `p99 ${round(percentile(times, 99))} ms; each takes ${
        round(percentile(own, 50))
      } ms`;
      report(`While one player ${name}`, figure);
    }
  });
}

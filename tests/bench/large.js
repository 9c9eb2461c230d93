import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { sleep } from "../support/server.js";
import { Window } from "../support/window.js";
import { pollAll, watchSoups } from "./load.js";
import { cpuTime, HAS_PROC, median, megabytes, percentile, report } from "./measure.js";
import { round, skip, withServer } from "./measure.js";
import { COLLECTION, fileOf, largePatterns, STATES } from "./patterns.js";

/** As the page does, a poll goes when the frames in hand will last no longer than this. */
const LEAD = 750;

/** Polls as a page would for some seconds. Gives rates a second, and each poll's milliseconds. */
async function watch(player, speed, seconds) {
  const window = await Window.open(player);
  const first = Number(window.seen.generation);
  const start = performance.now();
  const seen = { frames: 0, bytes: 0, times: [] };
  let [delay, playsUntil] = [1000, start];
  while (performance.now() < start + 1000 * seconds) {
    const [asked, before] = [performance.now(), Number(window.seen.generation)];
    const { body, frames, status } = await window.poll();
    if (status >= 400) throw new Error(body);
    const now = performance.now();
    seen.times.push(now - asked);
    seen.frames += frames.length;
    seen.bytes += gzipSync(body).length;
    delay = Number(/hx-trigger="every (\d+)ms/.exec(body)?.[1] ?? delay);
    playsUntil = Math.max(playsUntil, now) + 1000 * (window.seen.generation - before) / speed;
    await sleep(Math.max(now, asked + delay, frames[0]?.speed ? playsUntil - LEAD : 0) - now);
  }
  const played = (Math.max(playsUntil, performance.now()) - start) / 1000;
  const share = (window.seen.generation - first) / played / speed;
  return { ...seen, played, frames: seen.frames / played, kib: seen.bytes / 1024 / played, share };
}

/** A player on a pattern, which comes with its table if it needs one. */
async function open(server, pattern, speed) {
  const player = await newPlayer(server);
  const text = new TextDecoder().decode(await new Blob([pattern]).bytes());
  const [, rule] = /(?:rule = |#R )([\w-]+)/.exec(text) ?? [];
  if (namesIn(STATES).includes(`${rule}.rule`)) {
    await player.upload(fileOf(`/${rule}.rule`, STATES));
  }
  await player.act("/import", { pattern: text, ...!speed && { settings: "pattern" } });
  if (speed) await player.act("/speed", { speed });
  const { html } = await player.act("/pause", { paused: false });
  return { player, speed: Number(/<option value="(\d+)" selected/.exec(html)[1]) };
}

/** The largest first. */
function namesIn(set) {
  const lines = `${execFileSync("tar", ["tzvf", set])}`.trim().split("\n");
  return lines.map((line) => line.split(/ +/)).sort((a, b) => b[2] - a[2])
    .map((words) => words.at(-1).replace("./", ""));
}

function patternIn(name, set) {
  const file = fileOf(`/${name}`, set);
  return name.endsWith(".gz") ? gunzipSync(file) : file;
}

const hasAllItNeeds = () => HAS_PROC && existsSync(COLLECTION) && existsSync(STATES);

/** What a second of one window costs the server, on large patterns at their fitted view. */
export async function costs() {
  if (!hasAllItNeeds()) return skip(`it needs /proc, ${COLLECTION} and ${STATES}`);
  const scenes = [
    ...Object.entries(largePatterns()).map(([name, pattern]) => [name, pattern, 100]),
    ["a soup of 512 squared", soupText(512, 512), 10],
    ["the same, with Deploy's 32 KiB", soupText(512, 512), 10, { LIFE_KIB_PER_SECOND: "32" }],
    ["a soup of 2048 squared", soupText(2048, 2048), 10_000],
  ];
  for (const [name, pattern, speed, settings] of scenes) {
    await withServer(async (server) => {
      const { player } = await open(server, pattern, speed);
      await watch(player, speed, 3);
      const before = cpuTime(server);
      const { frames, kib, share, played } = await watch(player, speed, 8);
      const cpu = (cpuTime(server) - before) / 1000 / played;
      report(
        `${name} at ${speed} a second`,
        `${round(frames)} frames, ${round(kib)} KiB, ${round(cpu)} ms of CPU, ${
          round(100 * share)
        }% of the speed`,
      );
    }, settings);
  }
}

/** Thirty players each watch one of Golly's largest files, at the speed at which it opens. */
export async function thirty() {
  if (!hasAllItNeeds()) return skip(`it needs /proc, ${COLLECTION} and ${STATES}`);
  const largest = (set, count) =>
    namesIn(set).filter((name) => /\.(rle|mc)(\.gz)?$/.test(name)).slice(0, count)
      .map((name) => patternIn(name, set));
  const crowds = {
    "All kinds": [...largest(COLLECTION, 22), ...largest(STATES, 8)],
    "Two states": largest(COLLECTION, 30),
  };
  for (const [name, patterns] of Object.entries(crowds)) {
    await withServer((server) => watchTogether(server, name, patterns));
  }
}

async function watchTogether(server, name, patterns) {
  const players = [];
  for (const pattern of patterns) players.push(await open(server, pattern));
  const smallBoards = await watchSoups(server, 20);
  const [smallTimes, ...seen] = await Promise.all([
    pollAll(smallBoards, 1000, 20),
    ...players.map(({ player, speed }) => watch(player, speed, 20)),
  ]);
  const medianOf = (measure) => median(seen.map((one) => one[measure]));
  const spread = (times) =>
    `median ${round(median(times))} ms, p99 ${round(percentile(times, 99))} ms, worst ${
      round(Math.max(...times))
    } ms`;
  report(
    `${name}: the median player`,
    `${round(100 * medianOf("share"))}% of the speed, ${round(medianOf("frames"))} frames`,
  );
  report(`${name}: their polls`, spread(seen.flatMap(({ times }) => times)));
  report(`${name}: polls of small boards meanwhile`, spread(smallTimes));
  report(`${name}: peak memory`, `${round(megabytes(server, "VmHWM"))} MB`);
}

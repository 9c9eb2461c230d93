import config from "../../deno.json" with { type: "json" };
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Server, temporaryDatabase } from "../support/server.js";

/** A process's CPU time and memory are read from /proc. */
export const HAS_PROC = Deno.build.os === "linux";

/** Those of `deno task start`, unless SERVER_V8_FLAGS gives others for the server alone. */
const DENO_V8_FLAGS = Deno.env.get("SERVER_V8_FLAGS") ??
  /--v8-flags=(\S+)/.exec(config.tasks.start)[1];

const MALLOC_MMAP_THRESHOLD_ = /MALLOC_MMAP_THRESHOLD_=(\d+)/.exec(config.tasks.start)[1];

/** Runs `use` with a fresh server on a fresh KV file. */
export async function withServer(use, options) {
  using database = temporaryDatabase();
  await using server = await Server.start({
    LIFE_DB: database.path,
    DENO_V8_FLAGS,
    MALLOC_MMAP_THRESHOLD_,
    ...options,
  });
  return await use(server);
}

/** A player with a running 75x50 soup, and the frame that they see. */
export async function soupPlayer(server, seed) {
  const player = await newPlayer(server);
  return { player, frame: await player.upload(soupText(75, 50, seed)) };
}

/** In microseconds, over all threads. */
export function cpuTime({ process }) {
  const fields = Deno.readTextFileSync(`/proc/${process.pid}/stat`).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

/** In MB: `VmRSS` for now, `VmHWM` for the most so far. */
export function megabytes({ process }, field) {
  const status = Deno.readTextFileSync(`/proc/${process.pid}/status`);
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) * 1024 / 1e6;
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Runs `task(i)` for each i below `count`, `width` at a time. */
export async function inParallel(count, width, task) {
  let next = 0;
  const results = [];
  await Promise.all(Array.from({ length: width }, async () => {
    for (let i; (i = next++) < count;) results[i] = await task(i);
  }));
  return results;
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * percent / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const round = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const report = (what, figure) => console.log(`  ${what.padEnd(52)} ${figure}`);
export const skip = (reason) => console.log(`  Skipped: ${reason}.`);

export function compare(what, ours, theirs, unit, peer) {
  report(what, `${(ours / theirs).toFixed(2)}x (${round(ours)} ${unit}; ${peer} ${round(theirs)})`);
}

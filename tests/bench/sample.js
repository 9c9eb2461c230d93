import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { newPlayer } from "../support/app.js";
import { BGOLLY, findJump, FURTHEST, GOLLY, patternPaths, ruleFileOf, timeJump } from "./golly.js";
import { jumpTo } from "./jump.js";
import {
  cpuTime,
  HAS_PROC,
  median,
  percentile,
  report,
  round,
  skip,
  timed,
  withServer,
} from "./measure.js";

/** A file in which the jumps are kept between runs, since finding them takes half of the time. */
const JUMPS = Deno.env.get("JUMPS");
/** Every other file, in the order of their paths. The engine was tuned on half 0. */
const HALF = Number(Deno.env.get("HALF") ?? 1);
const FILES = new RegExp(Deno.env.get("FILES") ?? "");

/** Jumps each of Golly's files as far as `bgolly` gets in a second, and compares the times. */
export async function sample() {
  if (!BGOLLY || !existsSync(GOLLY) || !HAS_PROC) {
    return skip(`it needs bgolly, /proc and ${GOLLY}`);
  }
  const jumps = JUMPS && existsSync(JUMPS) ? JSON.parse(Deno.readTextFileSync(JUMPS)) : {};
  const results = [];
  for (const path of patternPaths().filter((path, i) => i % 2 === HALF && FILES.test(path))) {
    if (!(path in jumps)) jumps[path] = await findJump(path);
    if (JUMPS) Deno.writeTextFileSync(JUMPS, JSON.stringify(jumps));
    const jump = jumps[path];
    const ours = jump && await withServer((server) => timeOurs(server, path, jump))
      .catch((error) => console.log(`  Failed: ${path}: ${error.message.slice(0, 200)}`));
    if (!ours) continue;
    const theirs = await timeJump(path, jump);
    results.push({ path, ...jump, ours, theirs, ratio: ours / theirs });
    console.log(`  ${describe(results.at(-1))}`);
  }
  // Where bgolly runs out of generations first, the times are mostly those of starting up.
  const { endless = [], two = [], many = [] } = Object.groupBy(
    results,
    ({ goal, hasTwoStates }) => goal >= FURTHEST ? "endless" : hasTwoStates ? "two" : "many",
  );
  summarise("Two states", two);
  summarise("Other rules", many);
  summarise("Files that reach 2^49 within the second", endless);
}

/** A new server is busy starting its workers, and one that has read a file with its garbage. */
async function untilIdle(server) {
  for (let before = -1; before !== (before = cpuTime(server));) await delay(100);
}

/** Null if the file does not open. */
async function timeOurs(server, path, { goal, population }) {
  await untilIdle(server);
  const player = await newPlayer(server);
  const ruleFile = ruleFileOf(path);
  try {
    // Golly also has files for some rules that need none here.
    if (ruleFile) await player.upload(Deno.readFileSync(ruleFile)).catch(() => {});
    await player.upload(Deno.readFileSync(`${GOLLY}/${path}`));
  } catch {
    return null;
  }
  await untilIdle(server);
  const time = await timed(() => jumpTo(player, goal));
  const { html } = await player.page();
  const shown = /id="population"[^>]*>([^<]*)/.exec(html)[1].replace(/\D/g, "");
  // Golly counts dead marks too.
  const isEqual = shown === population || /\w(History|Super)\b/.test(html);
  if (!isEqual) throw new Error(`${path}: bgolly has ${population} cells, and we ${shown}`);
  return time;
}

function describe({ path, goal, algorithm, ours, theirs, ratio }) {
  return `${ratio.toFixed(2)}x ${round(ours)} ms; ${algorithm} ${
    round(theirs)
  }; ${path} to ${goal}`;
}

function summarise(name, results) {
  if (results.length === 0) return;
  const all = (field) => results.map((result) => result[field]);
  const mean = Math.exp(all("ratio").reduce((sum, x) => sum + Math.log(x), 0) / results.length);
  const slow = results.filter(({ ratio }) => ratio > 1.5).length;
  console.log(`\n${name}: ${results.length} files`);
  report("Geometric mean of the ratios", `${mean.toFixed(2)}x, with ${slow} above 1.5x`);
  report("Median time", `${round(median(all("ours")))} ms; bgolly ${round(median(all("theirs")))}`);
  report("Longest time", `${round(percentile(all("ours"), 100))} ms`);
  for (const result of results.toSorted((a, b) => b.ratio - a.ratio).slice(0, 5)) {
    console.log(`  ${describe(result)}`);
  }
}

// Golly's collection, and how far and how fast `bgolly` runs each of its files.
import { existsSync, globSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { findProgram } from "../support/server.js";
import { timed } from "./measure.js";

export const BGOLLY = Deno.env.get("BGOLLY") ?? findProgram("bgolly");
/** The folder that holds `Patterns` and `Rules`. */
export const GOLLY = Deno.env.get("GOLLY") ?? "/usr/share/golly";

const TWO_STATES = ["QuickLife", "HashLife"];
const MANY_STATES = ["Super", "Generations", "Larger than Life", "RuleLoader"];
/** The last power of two at which generations are counted. */
export const FURTHEST = 2 ** 49;

export function patternPaths() {
  return globSync("Patterns/**/*.{rle,lif,mc,mcl,gz}", { cwd: GOLLY }).sort();
}

/** The `.rule` file that a pattern names, if Golly has it. */
export function ruleFileOf(path) {
  const bytes = Deno.readFileSync(`${GOLLY}/${path}`);
  const text = new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const [, name] = /^(?:x.*rule *=|#R|#RULE|#GOLLY) *([^\s:]+)/m.exec(text) ?? [];
  const file = `${GOLLY}/Rules/${name}.rule`;
  return existsSync(file) ? file : null;
}

/** The lines that `bgolly` prints within so many milliseconds. */
async function bgolly(path, algorithm, options, milliseconds) {
  const args = ["-a", algorithm, "-s", "Rules/", "-M", 300, ...options, path].map(String);
  const signal = AbortSignal.timeout(milliseconds);
  const { stdout } = await new Deno.Command(BGOLLY, { args, cwd: GOLLY, signal }).output();
  return new TextDecoder().decode(stdout).replaceAll(",", "").match(/^\d+(: \d+)?$/gm) ?? [];
}

/** Of the algorithms that can run a file, the one that doubles its step furthest in a second. */
async function bestOf(path, algorithms) {
  let best = null;
  for (const algorithm of algorithms) {
    const generations = await bgolly(path, algorithm, ["-q", "-2", "-m", FURTHEST / 2 + 1], 1000);
    const [start, goal] = [Number(generations[0]), Number(generations.at(-1))];
    if (goal > (best?.goal ?? start)) best = { algorithm, start, goal };
  }
  return best;
}

const jumpOptions = ({ start, goal }) => ["-m", goal, "-i", goal - start];

/** How far `bgolly` gets in about a second, and the population there. Null if it gets nowhere. */
export async function findJump(path) {
  const jump = await bestOf(path, TWO_STATES) ?? await bestOf(path, MANY_STATES);
  if (!jump) return null;
  const lines = await bgolly(path, jump.algorithm, jumpOptions(jump), 20_000);
  const [reached, population] = lines.at(-1).split(": ");
  const hasTwoStates = TWO_STATES.includes(jump.algorithm);
  return Number(reached) === jump.goal ? { ...jump, population, hasTwoStates } : null;
}

/** The milliseconds of a whole run of `bgolly`, which takes the jump as one step. */
export function timeJump(path, jump) {
  return timed(() => bgolly(path, jump.algorithm, ["-q", "-q", ...jumpOptions(jump)], 60_000));
}

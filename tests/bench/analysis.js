import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { takeCensus } from "../../engine/analysis/census.ts";
import { identify } from "../../engine/analysis/identify.ts";
import { describeIdentity } from "../../engine/analysis/identity.ts";
import { settle } from "../../engine/analysis/settle.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { LIBRARY } from "../../engine/library/library.ts";
import { Refusal } from "../../engine/refusal.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { after } from "../../play/budget.ts";
import { soupText } from "../support/cells.js";
import { ROOT } from "../support/server.js";
import { median, report, round, skip, timed } from "./measure.js";

const COLLECTION = `${ROOT}../shared/patterns/lifewiki.tar.gz`;
const SLICE = 500;

const worldOf = (text) => ({ ...EMPTY_WORLD, ...readPattern(text) });

export async function analysis() {
  const soup = worldOf(soupText(1024, 1024));
  const methuselahs = LIBRARY.filter(({ id }) => ["r-pentomino", "acorn", "rabbits"].includes(id));
  for (const { name, world } of [...methuselahs, { name: "1024x1024 soup", world: soup }]) {
    let slice = { world, search: null };
    const times = [];
    while (!slice.ending) {
      times.push(await timed(() => slice = settle(slice.world, slice.search, after(SLICE))));
    }
    const total = round(times.reduce((a, b) => a + b));
    const longest = round(Math.max(...times));
    const end = `${slice.ending.kind} at ${slice.world.generation}`;
    report(`${name}, ${end}`, `${total} ms; longest slice ${longest} ms`);
  }
  const ash = advance(soup, 20_000);
  const times = [];
  let census;
  for (let i = 0; i < 5; i++) times.push(await timed(() => census = takeCensus(ash)));
  const objects = census.kinds.reduce((sum, { count }) => sum + count, 0);
  report(
    "Census of that soup at generation 20,000",
    `${round(median(times))} ms; ${objects} objects, ${census.unsettledCells} cells unsettled`,
  );
}

/** Identify, beside the periods in the comments of LifeWiki's files. */
export async function periods() {
  if (!existsSync(COLLECTION)) return skip(`it needs ${COLLECTION}`);
  const tar = (...args) => execFileSync("tar", args, { maxBuffer: 2 ** 26 }).toString("latin1");
  const names = tar("tzf", COLLECTION).split("\n").filter((name) => name.endsWith(".rle"));
  const verdicts = [];
  for (const name of names) {
    const text = tar("xzOf", COLLECTION, name);
    const stated = statedPeriods(text);
    if (stated.length === 0) continue;
    let identity;
    let world;
    try {
      world = worldOf(text);
    } catch (error) {
      if (error instanceof Refusal) continue;
      throw error;
    }
    const time = await timed(() => identity = identify(world, after(SLICE)));
    const period = identity.period ?? identity.cycle?.period;
    const verdict = stated.includes(period) ? "Agree" : period ? "Another period" : "No period";
    verdicts.push({ verdict, time });
    if (name.endsWith("104p177.rle")) report(name, `${round(time)} ms`);
    if (verdict !== "Agree") {
      report(`${name}: ${stated}`, describeIdentity(identity, world.generation));
    }
  }
  for (const [verdict, files] of Map.groupBy(verdicts, ({ verdict }) => verdict)) {
    const time = round(median(files.map(({ time }) => time)));
    report(verdict, `${files.length} of ${verdicts.length} files; median ${time} ms`);
  }
}

/** Such as "period 30", "period-30" or "p30", in comments other than addresses. */
function statedPeriods(text) {
  const comments = text.match(/^#C.*/gm)?.filter((line) => !line.includes("conwaylife.com")) ?? [];
  const words = comments.map((line) => line.slice(2).trim()).join(" ");
  return [...new Set(words.match(/(?<=\bperiod[- ]|\bp)\d+\b/gi)?.map(Number))];
}

import { existsSync } from "node:fs";
import { CLASSICS } from "../../engine/classics/classics.ts";
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { temporaryDatabase } from "../support/server.js";
import { BGOLLY } from "./golly.js";
import { pollAll, watchSoups } from "./load.js";
import {
  compare,
  HAS_PROC,
  median,
  megabytes,
  percentile,
  report,
  round,
  skip,
  timed,
  withServer,
} from "./measure.js";
import { COLLECTION, fileOf } from "./patterns.js";

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM:T500,500";
const RANGE_50 = "R50,C0,M1,S2600..5150,B2500..3900,NM:T800,800";
const HASHLIFE_JUMPS = {
  "metacatacryst.mc": 30,
  "gotts-dots.mc": 34,
  "metapixel-galaxy.mc.gz": 17,
};

const under = (rule, side, density) =>
  soupText(side, side, 1, density).replace("\n", `, rule = ${rule}\n`);

/** `POST /jump`, repeated until it arrives, beside the whole run of bgolly. */
export async function jump() {
  const soup = [soupText(256, 256), 100_000, "QuickLife"];
  const cases = [
    ["1024x1024 soup to 5,000", soupText(1024, 1024), 5000, "QuickLife"],
    ["256x256 soup to 100,000", ...soup],
    ["Gosper gun to 20,000", `x = 36, y = 9\n${CLASSICS.Guns[0].cells}\n`, 20_000, "QuickLife"],
    ["1024x1024 soup under tlife to 2,000", under("B3/S2-i34q", 1024), 2000, "QuickLife"],
    ["256x256 soup under Star Wars to 500", under("345/2/4", 256), 500, "Generations"],
    ["500x500 soup under Bosco's rule to 1,000", under(BOSCO, 500, 0.5), 1000, "Larger than Life"],
    ["800x800 soup at range 50 to 1,000", under(RANGE_50, 800, 0.5), 1000, "Larger than Life"],
  ];
  await withServer(async (server) => {
    for (const each of cases) await race(each, 7, (use) => use(server));
  });
  await race(["256x256 soup, as a new server's first jump", ...soup], 7, withServer);
  await withServer(costOfMarks);
}

/** A soup under LifeHistory, and one with every state, each beside the same soup without marks. */
async function costOfMarks(server) {
  const marked = under("LifeHistory", 2048);
  const patterns = {
    plain: soupText(2048, 2048),
    "its envelope": marked,
    "all of History's states": marked.replace("!", "9$CDEF!"),
  };
  for (const generation of [100, 1000]) {
    const times = Object.fromEntries(Object.keys(patterns).map((name) => [name, []]));
    for (let i = 0; i < 5; i++) {
      for (const [name, pattern] of Object.entries(patterns)) {
        const player = await newPlayer(server);
        await player.upload(pattern);
        times[name].push(await timed(() => jumpTo(player, generation)));
      }
    }
    const { plain, ...withMarks } = times;
    for (const [name, each] of Object.entries(withMarks)) {
      const title = `2048x2048 soup to ${generation}, with ${name}`;
      compare(title, median(each), median(plain), "ms", "no marks");
    }
  }
}

/** Posts as a script would. A player's window would take the load generator's time. */
export async function jumpTo(player, generation) {
  let reached;
  while (reached !== generation) {
    const body = new URLSearchParams({ generation });
    const response = await player.request("/jump", { method: "POST", body });
    const html = await response.text();
    if (!response.ok || /reached a limit|too slow to run/.test(html)) throw new Error(html);
    reached = Number(/name="generation" value="(\d+)"/.exec(html)[1]);
  }
}

async function race([name, pattern, generation, algorithm], rounds, withOne) {
  const ours = [];
  const theirs = [];
  for (let i = 0; i < rounds; i++) {
    let population;
    await withOne(async (server) => {
      const player = await newPlayer(server);
      await player.upload(pattern);
      ours.push(await timed(() => jumpTo(player, generation)));
      ({ population } = await player.page());
    });
    if (BGOLLY) theirs.push(await golly(pattern, generation, algorithm, population));
  }
  if (BGOLLY) compare(name, median(ours), median(theirs), "ms", algorithm);
  else report(name, `${round(median(ours))} ms; the comparison needs bgolly, from Golly`);
}

async function golly(pattern, generation, algorithm, expected) {
  using scratch = temporaryDatabase();
  await Deno.writeFile(scratch.path, await new Blob([pattern]).bytes());
  const options = ["-a", algorithm, "-M", 300, "-m", generation, "-i", generation];
  const args = [...options, scratch.path].map(String);
  const command = new Deno.Command(BGOLLY, { args, signal: AbortSignal.timeout(120_000) });
  let output;
  const time = await timed(async () => output = await command.output());
  const last = new TextDecoder().decode(output.stdout).trim().split(" ").at(-1);
  const population = Number(last.replaceAll(",", ""));
  if (population !== expected) throw new Error(`bgolly has ${last} cells, and we ${expected}`);
  return time;
}

/** Frames of 128 million cells, and then others' polls beside four jumps at once. */
export function huge() {
  if (!existsSync(COLLECTION) || !HAS_PROC) return skip(`it needs /proc and ${COLLECTION}`);
  return withServer(async (server) => {
    const viewer = await newPlayer(server);
    const slowest = [];
    await viewer.upload(fileOf("metapixel-p216-gun.mc.gz"));
    await viewer.act("/zoom", { steps: -4 });
    for (let zoom = 0; zoom < 18; zoom++) {
      const times = [];
      for (let i = 0; i < 7; i++) times.push(await timed(() => viewer.send("/frame")));
      slowest.push(median(times));
      await viewer.act("/zoom", { steps: 1 });
    }
    report(
      "A frame of metapixel-p216-gun, at its slowest zoom",
      `${round(Math.max(...slowest))} ms`,
    );

    const boards = await watchSoups(server, 20);
    const times = [];
    const jumps = [
      ...Object.entries(HASHLIFE_JUMPS).map(([name, power]) => [fileOf(name), 2 ** power]),
      [soupText(1024, 1024), 100_000],
    ];
    let time;
    timed(() =>
      Promise.all(jumps.map(async ([pattern, generation]) => {
        const player = await newPlayer(server);
        await player.upload(pattern);
        await jumpTo(player, generation);
      }))
    ).then((result) => time = result);
    while (!time) times.push(...await pollAll(boards, 200, 1));
    const figures = `p99 ${round(percentile(times, 99))} ms; peak ${
      round(megabytes(server, "VmHWM"))
    } MB`;
    report(
      "Beside those three jumps and a soup's, at once",
      `${figures}; they take ${round(time)} ms`,
    );
  });
}

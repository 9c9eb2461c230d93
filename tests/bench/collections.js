// What a collection of 5,000 files costs, as a folder and as a zip. With LIFE_PATTERNS set, it
// measures that collection instead.
import { zipSync } from "fflate";
import { dirname } from "node:path";
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { sleep, temporaryDatabase } from "../support/server.js";
import { cpuTime, HAS_PROC, median, megabytes, report, round, skip } from "./measure.js";
import { timed, withServer } from "./measure.js";

const FILES = 5000;
const QUERIES = ["a", "turing machine", "period 30 glider gun", "author 17", "word123", "xyzzy"];

/** Most are small, as LifeWiki's are. Each hundredth has 90 KB of cells. */
function makeFiles() {
  const [small, large] = [[16, 16], [400, 400]].map(([width, height]) =>
    Array.from({ length: 20 }, (_, seed) => rleOf(soupText(width, height, seed + 1)))
  );
  return Object.fromEntries(Array.from({ length: FILES }, (_, i) => {
    const words = Array.from({ length: 40 }, (_, n) => `word${(i * 31 + n * 977) % 20_000}`);
    const text = `#N Pattern ${i}\n#O Author ${i % 300}\n#C A period ${i % 60} glider gun.\n` +
      `#C ${words.join(" ")}\n${(i % 100 ? small : large)[i % 19]}`;
    return [`pattern${i}.rle`, new TextEncoder().encode(text)];
  }));
}

function rleOf(soup) {
  return soup.replace("\n", ", rule = B3/S23\n").replace(
    /([bo])\1+/g,
    (run, cell) => run.length + cell,
  );
}

/** Polls a running soup until the collection is read, and for at least ten seconds. */
async function measure(LIFE_PATTERNS) {
  const start = performance.now();
  const since = () => performance.now() - start;
  return await withServer(async (server) => {
    await (await server.fetch("/")).text();
    const firstPage = since();
    const player = await newPlayer(server);
    let frame = await player.act("/starter", { starter: "soup" });
    const polls = [];
    let indexed;
    while (!indexed || since() < 10_000) {
      polls.push(await timed(async () => frame = await player.tick(frame.generation)));
      if (!/still being read/.test((await player.send("/library?q=xyzzy")).html)) {
        indexed ??= since();
      }
      await sleep(250);
    }
    const searches = [];
    const cpu = cpuTime(server) / 1e6;
    for (let i = 0; i < 10 * QUERIES.length; i++) {
      searches.push(await timed(() => player.send(`/library?q=${QUERIES[i % QUERIES.length]}`)));
    }
    const [memory, peak] = [megabytes(server, "VmRSS"), megabytes(server, "VmHWM")];
    const searchCpu = (cpuTime(server) / 1e3 - cpu * 1e3) / searches.length;
    return { firstPage, indexed, polls, searches, searchCpu, memory, peak, cpu };
  }, { LIFE_PATTERNS });
}

export async function collections() {
  if (!HAS_PROC) return skip("it reads /proc");
  using temporary = temporaryDatabase();
  const [folder, zip] = ["folder", "all.zip"].map((name) => `${dirname(temporary.path)}/${name}`);
  const files = makeFiles();
  Deno.mkdirSync(folder);
  for (const [name, bytes] of Object.entries(files)) Deno.writeFileSync(`${folder}/${name}`, bytes);
  Deno.writeFileSync(zip, zipSync(files));

  const given = Deno.env.get("LIFE_PATTERNS");
  const spread = (times) => `${round(median(times))} ms, at most ${round(Math.max(...times))}`;
  for (
    const [name, paths] of Object.entries({ none: "", ...given ? { given } : { folder, zip } })
  ) {
    const { firstPage, indexed, polls, searches, searchCpu, memory, peak, cpu } = await measure(
      paths,
    );
    report(`${name}: first page, and all read`, `${round(firstPage)} ms, ${round(indexed)} ms`);
    report(`${name}: a poll meanwhile`, spread(polls));
    report(`${name}: a search`, `${spread(searches)}; ${round(searchCpu)} ms of CPU`);
    report(
      `${name}: memory, its peak, and CPU`,
      `${round(memory)} MB, ${round(peak)} MB, ${cpu} s`,
    );
  }
}

import { newPlayer } from "../support/app.js";
import { seeded, soupText } from "../support/cells.js";
import { cpuTime, HAS_PROC, median, report, round, skip, timed, withServer } from "./measure.js";
import { largePatterns } from "./patterns.js";

const SIDES = [128, 1000];
/** Each kind of rule, with the letters that its soup's cells are picked from. */
const RULES = {
  "B3/S23": "A",
  "345/2/4": "A",
  "LifeHistory": "A",
  "WireWorld": "ABCCCCCC",
  "R5,C0,M1,S34..58,B34..45,NM": "A",
};
const FILES = ["the Turing machine", "a Cordership gun", "the WireWorld computer"];
const SLOWEST = 15;

const get = (path) => (player) => player.request(path);
const post = (path, fields) => (player) =>
  player.request(path, { method: "POST", body: new URLSearchParams({ ...fields, patch: 1 }) });

/** In the order in which they are used. Those that change the cells come last. */
const FEATURES = {
  "Step 30": (player) => player.jump(30),
  "Step back": (player) => player.jump(29),
  ...Object.fromEntries(
    ["rle", "plaintext", "macrocell", "coordinates", "png", "svg", "gif"]
      .map((format) => [`Export ${format}`, get(`/export?format=${format}`)]),
  ),
  "Identify": get("/identify"),
  "Census": get("/census"),
  "Chart": get("/chart"),
  "Share": post("/share"),
  "Select all": post("/select", { all: true, tool: "select" }),
  "Nudge": post("/selection", { do: "move", x: 1 }),
  "Turn": post("/selection", { do: "rotate" }),
  "Copy": post("/selection", { do: "copy" }),
  "Paste": post("/cells", { x: 7, y: 7, tool: "pattern" }),
  "Undo": post("/undo"),
  "Select nothing": post("/select"),
  "A slice of settling": post("/settle"),
  "Pause": post("/pause", { paused: true }),
  "Edges": post("/edges", { edge: "T" }),
  "Rule": post("/rule", { rule: "B36/S23" }),
  "Soup": post("/soup", { width: 1000, height: 1000, seed: 1 }),
};

/** Times each feature once on each board. `ONLY` is a pattern for names like "Census, WireWorld". */
export async function features() {
  if (!HAS_PROC) return skip("it needs /proc");
  const only = new RegExp(Deno.env.get("ONLY") ?? "");
  const results = [];
  await withServer(async (server) => {
    for (const [board, text] of boards()) {
      const player = await newPlayer(server);
      await player.act("/pause", { paused: true });
      const all = { Import: () => player.upload(text), ...FEATURES };
      for (const [feature, use] of Object.entries(all)) {
        const name = `${feature}, ${board}`;
        if (only.test(name)) results.push({ name, ...await costOf(server, () => use(player)) });
        else if (["Import", "Step 30"].includes(feature)) await use(player);
      }
    }
  });
  results.sort((a, b) => b.time - a.time);
  const count = Deno.env.has("ONLY") ? results.length : SLOWEST;
  for (const { name, time, cpu, isRefused } of results.slice(0, count)) {
    report(name, `${round(time)} ms; CPU ${round(cpu)} ms${isRefused ? "; refused" : ""}`);
  }
  report(`The median of ${results.length}`, `${round(median(results.map(({ time }) => time)))} ms`);
}

function* boards() {
  for (const side of SIDES) {
    for (const [rule, letters] of Object.entries(RULES)) {
      const random = seeded(1);
      const runs = soupText(side, side).split(/\n(.*)/s)[1].replaceAll("b", ".")
        .replaceAll("o", () => letters[Math.floor(random() * letters.length)]);
      yield [`${rule.split(",")[0]} soup of ${side}`, `x = 0, y = 0, rule = ${rule}\n${runs}`];
    }
  }
  yield* Object.entries(largePatterns()).filter(([name]) => FILES.includes(name));
}

async function costOf(server, send) {
  const before = cpuTime(server);
  let response;
  const time = await timed(async () => {
    response = await send();
    await response.arrayBuffer?.();
  });
  return { time, cpu: (cpuTime(server) - before) / 1000, isRefused: response.status >= 400 };
}

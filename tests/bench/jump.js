import { CLASSICS } from "../../engine/library/classics.ts";
import { newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { findProgram, temporaryDatabase } from "../support/server.js";
import { compare, median, report, round, skip, timed, withServer } from "./measure.js";

const BGOLLY = findProgram("bgolly");
const ROUNDS = 9;

/** `POST /jump`, repeated until it arrives, beside the whole run of Golly's QuickLife. */
export function jump() {
  if (!BGOLLY) skip("the comparison needs bgolly, from Golly");
  const cases = [
    ["1024x1024 soup to 5,000", soupText(1024, 1024), 5000],
    ["256x256 soup to 100,000", soupText(256, 256), 100_000],
    ["Gosper gun to 20,000", `x = 36, y = 9\n${CLASSICS.Guns[0].runs}\n`, 20_000],
  ];
  return withServer(async (server) => {
    for (const [name, pattern, generation] of cases) {
      const player = await newPlayer(server), ours = [], theirs = [];
      for (let i = 0; i < ROUNDS; i++) {
        await player.upload(pattern);
        let frame;
        ours.push(await timed(async () => frame = await player.jump(generation)));
        if (BGOLLY) theirs.push(await golly(pattern, generation, frame.population));
      }
      if (BGOLLY) compare(name, median(ours), median(theirs), "ms", "bgolly");
      else report(name, `${round(median(ours))} ms`);
    }
  });
}

async function golly(pattern, generation, expected) {
  using scratch = temporaryDatabase();
  const file = `${scratch.path}.rle`;
  Deno.writeTextFileSync(file, pattern);
  const args = ["-a", "QuickLife", "-m", generation, "-i", generation, file].map(String);
  let output;
  const time = await timed(async () => output = await new Deno.Command(BGOLLY, { args }).output());
  const last = new TextDecoder().decode(output.stdout).trim().split(" ").at(-1);
  const population = Number(last.replaceAll(",", ""));
  if (population !== expected) throw new Error(`bgolly has ${last} cells, and we ${expected}`);
  return time;
}

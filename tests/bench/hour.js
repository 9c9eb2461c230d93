import { instance, watched, writeUnits } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Player } from "../support/player.js";
import { report } from "./measure.js";

const every = (seconds, path, fields) => (second) =>
  second % seconds === 0 && [path, fields(second)];
const soup = (second) => second === 0 && ["/import", { pattern: soupText(75, 50) }];

/** What each player does in a given second, besides polling. */
const PLAYERS = {
  "changes nothing": () => false,
  "watches a soup": soup,
  "clicks every 10 s": every(10, "/cells", (second) => ({ x: second % 71, y: second % 47 })),
  "pans every 10 s": every(10, "/pan", () => ({ x: 1, y: 0 })),
};

/** Counts what Deploy would bill for an hour on one instance, on a clock that is moved by hand. */
export async function hour() {
  const realNow = Date.now;
  for (const [name, actionAt] of Object.entries(PLAYERS)) {
    using kv = await Deno.openKv(":memory:");
    let now = realNow(), requests = 0, reads = 0, writes = 0;
    Date.now = () => now;
    const app = instance(watched(kv, {
      async onRead(read) {
        const found = await read();
        reads += Math.ceil(
          found.reduce((sum, { value }) => sum + 80 + (value?.length ?? 0), 0) / 4096,
        );
        return found;
      },
      onCommit: (commit, changes) => (writes += writeUnits(changes), commit()),
    }));
    const player = new Player({ fetch: (...request) => (requests++, app.fetch(...request)) });
    let frame = await player.page();
    for (let second = 0; second < 3600; second++, now += 1000) {
      const [path, fields] = actionAt(second) || [], { generation, revision } = frame;
      if (path) frame = await player.act(path, { ...fields, generation, revision });
      frame = await player.tickAfter(frame);
    }
    report(
      `An hour of a player who ${name}`,
      `${requests} requests, ${reads} read units, ${writes} write units`,
    );
  }
  Date.now = realNow;
}

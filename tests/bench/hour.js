import { instance, watched } from "../support/app.js";
import { Player } from "../support/player.js";
import { report } from "./measure.js";

/** Counts what an hour of play asks of one instance and of KV, on a clock that is moved by hand. */
export async function hour() {
  const realNow = Date.now;
  for (
    const [name, clickEvery] of [["no click", 0], ["one click", 3600], ["a click every 10 s", 10]]
  ) {
    using kv = await Deno.openKv(":memory:");
    let now = realNow(), requests = 0, reads = 0, commits = 0, keys = 0;
    Date.now = () => now;
    const app = instance(watched(kv, {
      onRead: (count) => reads += count,
      onCommit: (commit, writes) => (commits++, keys += writes.length, commit()),
    }));
    const player = new Player({ fetch: (...request) => (requests++, app.fetch(...request)) });
    let frame = await player.page();
    for (let second = 0; second < 3600; second++, now += 1000) {
      if (second % clickEvery === 0) {
        const { generation, revision } = frame;
        frame = await player.act("/cells", {
          x: second % 71,
          y: second % 47,
          generation,
          revision,
        });
      }
      frame = await player.tickAfter(frame);
    }
    report(
      `An hour with ${name}`,
      `${requests} requests, ${reads} keys read, ${commits} commits of ${keys} keys`,
    );
  }
  Date.now = realNow;
}

import { gzipSync } from "node:zlib";
import { instance, newPlayer, readUnits, watched } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { CopiesWindow, newPupil, setTask } from "../support/tasks.js";
import { Window } from "../support/window.js";
import { median, report, round, timed } from "./measure.js";

const PUPILS = 40;
const POLL_SECONDS = 3;
const POLLS = 100;

/** What each pupil does before a poll of the maker's page. */
const SCENES = {
  "40 copies that nobody changes": () => {},
  "40 copies that are each edited every 30 s": async (window, poll, who) => {
    if ((poll + who) % 10 > 0) return;
    await window.act("/cells", { x: 4 * (poll % 7), y: 9, tool: "block" });
  },
  "40 running soups": async (window, poll, who) => {
    if (poll === 0) {
      await window.act("/import", { pattern: soupText(75, 50, who + 1) });
      await window.act("/speed", { speed: 1 });
      await window.act("/pause", { paused: false });
    }
    for (let second = 0; second < POLL_SECONDS; second++) await window.poll();
  },
};

/**
 * What the maker's page of copies adds to a lesson, on a clock that is moved by hand. Half of the
 * pupils use another instance, and five minutes stand for the hour.
 */
export async function copies() {
  const realNow = Date.now;
  for (const [name, work] of Object.entries(SCENES)) {
    using kv = await Deno.openKv(":memory:");
    let now = realNow();
    let reads = 0;
    Date.now = () => now;
    const billed = watched(kv, {
      async onRead(read) {
        const found = await read();
        reads += readUnits(found);
        return found;
      },
    });
    const servers = [instance(billed), instance(billed)];
    const maker = await newPlayer(servers[0]);
    const link = await setTask(maker);
    const windows = [];
    for (let who = 0; who < PUPILS; who++) {
      windows.push(await Window.open(await newPupil(servers[who % 2], link)));
      await windows[who].act("/task/hand-in", { name: `Pupil ${who}` });
    }
    const page = await CopiesWindow.open(maker, link);
    const total = { reads: 0, bytes: 0 };
    const times = [];
    for (let poll = 0; poll < POLLS; poll++) {
      now += 1000 * POLL_SECONDS;
      for (const [who, window] of windows.entries()) await work(window, poll, who);
      reads = 0;
      times.push(await timed(async () => total.bytes += gzipSync((await page.poll()).body).length));
      total.reads += reads;
    }
    const requests = 3600 / POLL_SECONDS;
    report(
      `An hour of ${name}`,
      `${requests} requests, ${total.reads * requests / POLLS} read units; ` +
        `a poll: ${round(total.bytes / POLLS)} bytes gzipped, ${round(median(times))} ms`,
    );
  }
  Date.now = realNow;
}

import { gzipSync } from "node:zlib";
import { instance, newPlayer, readUnits, watched } from "../support/app.js";
import { soupText } from "../support/cells.js";
import {
  CopiesWindow,
  joinSet,
  makeSet,
  newPupil,
  ProgressWindow,
  setTask,
} from "../support/tasks.js";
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

/** The page of a link's copies. `work` is one of the SCENES. */
async function pageOfCopies(maker, servers, work) {
  const link = await setTask(maker);
  const windows = [];
  for (let who = 0; who < PUPILS; who++) {
    windows.push(await Window.open(await newPupil(servers[who % 2], link)));
    await windows[who].act("/task/hand-in", { name: `Pupil ${who}` });
  }
  const page = await CopiesWindow.open(maker, link);
  return { page, work: (poll, who) => work(windows[who], poll, who) };
}

/** The table of a set of ten tasks of the teacher's own, which cost more than built-in ones. */
async function pageOfSet(teacher, servers) {
  const items = [];
  for (let i = 0; i < 10; i++) {
    const { html } = await teacher.act("/share", { title: `Task ${i}`, goal: "still" });
    items.push(/\/s\/(\w+)/.exec(html)[1]);
  }
  const set = await makeSet(teacher, items);
  const pupils = [];
  for (let who = 0; who < PUPILS; who++) {
    pupils.push(await joinSet(servers[who % 2], set, `Pupil ${who}`));
  }
  const work = async (poll, who) => {
    if ((poll + who) % 10 > 0) return;
    await pupils[who].act("/cells", { x: 4, y: 9, tool: "block" });
    await pupils[who].act("/task/check");
    await pupils[who].follow(`${set.path}/start`);
  };
  return { page: await ProgressWindow.open(teacher, set), work };
}

const LESSONS = [
  ...Object.entries(SCENES).map((
    [name, work],
  ) => [name, (maker, servers) => pageOfCopies(maker, servers, work)]),
  ["40 pupils with 10 tasks, who each solve one every 30 s", pageOfSet],
];

/**
 * What the teacher's page adds to a lesson, on a clock that is moved by hand. Half of the
 * pupils use another instance, and five minutes stand for the hour.
 */
export async function copies() {
  const realNow = Date.now;
  for (const [name, start] of LESSONS) {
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
    const { page, work } = await start(maker, servers);
    const total = { reads: 0, bytes: 0 };
    const times = [];
    for (let poll = 0; poll < POLLS; poll++) {
      now += 1000 * POLL_SECONDS;
      for (let who = 0; who < PUPILS; who++) await work(poll, who);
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

import { expose } from "comlink";
import { TooLarge } from "../../engine/refusal.ts";

const done = [];

const jobs = {
  warmUp() {},
  nothing() {},
  listJobs: () => done,
  double: (number) => 2 * number,
  crash: () => new Promise(() => reportError(new Error("out of memory"))),
  /** It ends at last, so that a test fails rather than waits for ever if nothing stops it. */
  hang() {
    for (const end = Date.now() + 60_000; Date.now() < end;);
  },
  refuse() {
    throw new TooLarge("too large");
  },
};

expose((name, args) => {
  done.push(name);
  return jobs[name](...args);
});

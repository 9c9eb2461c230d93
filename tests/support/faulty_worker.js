import { expose } from "comlink";
import { TooLarge } from "../../engine/refusal.ts";

const jobs = {
  double: (number) => 2 * number,
  crash: () => new Promise(() => reportError(new Error("out of memory"))),
  hang() {
    for (;;);
  },
  refuse() {
    throw new TooLarge("too large");
  },
};

expose((name, args) => jobs[name](...args));

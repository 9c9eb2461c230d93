import { expose } from "comlink";
import { TooLarge } from "../../engine/refusal.ts";

expose({
  double: (number) => 2 * number,
  crash: () => new Promise(() => reportError(new Error("out of memory"))),
  hang() {
    for (;;);
  },
  refuse() {
    throw new TooLarge("too large");
  },
});

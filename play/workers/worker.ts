/** The program that each worker runs. `WorkerThread` in thread.ts starts it and sends it jobs. */
import { expose } from "comlink";
import { doJob } from "./calls.ts";
import { collectIfDue } from "./garbage.ts";

expose((...call: Parameters<typeof doJob>) => {
  try {
    return doJob(...call);
  } finally {
    collectIfDue();
  }
});

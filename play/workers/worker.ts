/** The program that each worker runs. `WorkerThread` in thread.ts starts it and sends it jobs. */
import { expose } from "comlink";
import { collectGarbageWith, measureSpareMemoryWith } from "../../engine/steppers/spare_memory.ts";
import { doJob } from "./calls.ts";
import { collectIfDue, collectSoon } from "./garbage.ts";
import { spareBytes } from "./process_memory.ts";
import { shedRuns } from "./runs.ts";

measureSpareMemoryWith(spareBytes);
collectGarbageWith(collectSoon);

expose((...call: Parameters<typeof doJob>) => {
  // The timer fires once the answer has been sent.
  setTimeout(() => shedRuns() ? collectSoon() : collectIfDue());
  return doJob(...call);
});

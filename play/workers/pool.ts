/**
 * What all requests take turns at: three workers, memory for large things, and the serving thread.
 */
import { setTimeout } from "node:timers/promises";
import { after, SLICE } from "../budget.ts";
import { Workload } from "../frame_rates.ts";
import { REQUEST_MEMORY_BUDGET } from "../memory.ts";
import { FairQueue } from "./fair_queue.ts";
import type { Lane } from "./lanes.ts";
import type { Thread } from "./thread.ts";

type WorkerLane = Exclude<Lane, "here">;

interface Workplace {
  readonly thread: Thread;
  readonly turns: FairQueue;
  /** One word that the worker can read during a job: how many jobs wait that are not questions. */
  readonly waiting: Int32Array;
}

export class Pool {
  readonly memoryBudget = new FairQueue(REQUEST_MEMORY_BUDGET);
  /** Turns at the pieces of long tasks that only the serving thread can do. */
  readonly pieces = new FairQueue(1);
  /** Turns at asking the long worker a question, so that only one at a time is in its queue. */
  readonly questions = new FairQueue(1);
  readonly workload = new Workload();
  readonly lanes: Record<WorkerLane, Workplace>;
  #isBreakDue = after(0);

  constructor(newThread: (lane: WorkerLane) => Thread) {
    const lane = (name: WorkerLane) => ({
      thread: newThread(name),
      turns: new FairQueue(1),
      waiting: new Int32Array(new SharedArrayBuffer(4)),
    });
    this.lanes = { quick: lane("quick"), short: lane("short"), long: lane("long") };
  }

  /**
   * A break needs a timer, since Deno runs one `setImmediate` after another and reads no socket.
   */
  async breakIfDue(): Promise<void> {
    if (!this.#isBreakDue()) return;
    await setTimeout();
    this.#isBreakDue = after(SLICE.pieces);
  }
}

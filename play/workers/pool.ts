/**
 * What all requests take turns at: three workers, memory for large things, and the serving thread.
 */
import { setTimeout } from "node:timers/promises";
import { after, SLICE } from "../budget.ts";
import { REQUEST_MEMORY_BUDGET } from "../memory.ts";
import { FairQueue } from "./fair_queue.ts";
import type { Lane } from "./lanes.ts";
import type { Thread } from "./thread.ts";

type WorkerLane = Exclude<Lane, "here">;

export class Pool {
  readonly memoryBudget = new FairQueue(REQUEST_MEMORY_BUDGET);
  /** Turns at the pieces of long tasks that only the serving thread can do. */
  readonly pieces = new FairQueue(1);
  readonly lanes: Record<WorkerLane, { thread: Thread; turns: FairQueue }>;
  #isBreakDue = after(0);

  constructor(newThread: (lane: WorkerLane) => Thread) {
    const lane = (name: WorkerLane) => ({ thread: newThread(name), turns: new FairQueue(1) });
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

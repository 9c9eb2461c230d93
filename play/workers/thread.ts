import { type Remote, wrap } from "comlink";
import { Refusal } from "../../engine/refusal.ts";
import { within } from "../../store/kv/deadline.ts";
import { type doJob, sendJob } from "./calls.ts";
import { collectIfDue } from "./garbage.ts";
import type { JobArgs, JobName, JobResults } from "./jobs.ts";

/** A worker is ended after this many milliseconds on one job, or without one. */
export const JOB_TIMEOUT = 20_000;
export const IDLE_TIMEOUT = 30_000;

/**
 * Runs one job at a time, and throws `OutOfTime` if the job passes its `timeLimit` in milliseconds.
 * A large ArrayBuffer among the arguments is transferred, so the caller cannot use it afterwards.
 */
export interface Thread {
  run<Name extends JobName>(
    name: Name,
    args: JobArgs[Name],
    timeLimit?: number,
  ): Promise<JobResults[Name]>;
}

export interface ThreadOptions {
  readonly url?: URL;
  /** The milliseconds without a job after which the worker is ended. */
  readonly idleTimeout?: number;
}

/**
 * Runs jobs on a worker, which it starts when it needs one. It ends a worker that is idle, since
 * only that frees all of the worker's memory, and one that has crashed or hangs.
 */
export class WorkerThread implements Thread {
  #running?: { worker: Worker; run: Remote<typeof doJob> };
  #idle?: ReturnType<typeof setTimeout>;
  #warmUp?: "warmUp" | "warmUpSmall";

  constructor(readonly options: ThreadOptions = {}) {}

  /**
   * Starts a worker now and warms it up, since starting one takes longer than most jumps. From then
   * on, a worker that is ended for being idle is replaced at once. The new one has no memory to
   * free, so its idle time counts only after its first job.
   */
  standBy(warmUp: "warmUp" | "warmUpSmall"): void {
    this.#warmUp = warmUp;
    const { run } = this.#running ??= this.#start();
    // A failure can be ignored here. The next job will meet it too, and report it to its caller.
    run(warmUp, []).catch(() => {});
  }

  async run<Name extends JobName>(
    name: Name,
    args: JobArgs[Name],
    timeLimit?: number,
  ): Promise<JobResults[Name]> {
    const { idleTimeout = IDLE_TIMEOUT } = this.options;
    clearTimeout(this.#idle);
    const { worker, run } = this.#running ??= this.#start();
    const answer = new Promise<JobResults[Name]>((resolve, reject) => {
      sendJob(run, name, args, timeLimit).then(resolve, reject);
      worker.onerror = (event) => reject(new Error(`a worker failed: ${event.message}`));
    });
    const giveUp = () => {
      this.#end();
      throw new Refusal(`This took more than ${JOB_TIMEOUT / 1000} seconds to work out.`);
    };
    try {
      return await within(JOB_TIMEOUT, answer, giveUp);
    } finally {
      collectIfDue();
      if (idleTimeout < Infinity) this.#idle = setTimeout(() => this.#retire(), idleTimeout);
    }
  }

  #start(): { worker: Worker; run: Remote<typeof doJob> } {
    const worker = new Worker(this.options.url ?? new URL("./worker.ts", import.meta.url), {
      type: "module",
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#end();
    });
    return { worker, run: wrap<typeof doJob>(worker) };
  }

  #retire(): void {
    this.#end();
    if (this.#warmUp) this.standBy(this.#warmUp);
  }

  #end(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

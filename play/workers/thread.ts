import { type Remote, wrap } from "comlink";
import { within } from "../../store/kv/deadline.ts";
import { tookTooLong } from "../budget.ts";
import { MIB } from "../memory.ts";
import { type doJob, type Others, sendJob } from "./calls.ts";
import { collect, collectIfDue, mayHoldMuchGarbage, shrinkHeap } from "./garbage.ts";
import type { JobArgs, JobName, JobResults } from "./jobs.ts";
import { isMemoryTight, promised, shedCacheIfShort } from "./process_memory.ts";

/** A worker is ended after this many milliseconds on one job, or without one. */
export const JOB_TIMEOUT = 20_000;
export const IDLE_TIMEOUT = 30_000;
/** When memory is tight, V8 is asked to collect garbage before a job of this size. */
const LARGE_JOB_BYTES = 80 * MIB;
/** Before a job of this size, it is worth a pause to force a collection. */
const HUGE_JOB_BYTES = 120 * MIB;

export interface JobOptions extends Pick<Others, "waiting"> {
  /** The memory that the job is expected to take. */
  readonly bytes?: number;
}

/**
 * Runs one job at a time, and throws `OutOfTime` if the job passes its `timeLimit` in milliseconds.
 * A large ArrayBuffer among the arguments is transferred, so the caller cannot use it afterwards.
 */
export interface Thread {
  run<Name extends JobName>(
    name: Name,
    args: JobArgs[Name],
    timeLimit?: number,
    options?: JobOptions,
  ): Promise<JobResults[Name]>;
}

interface Running {
  readonly worker: Worker;
  readonly run: Remote<typeof doJob>;
  /** A request for memory that it has yet to answer. */
  asked?: Promise<unknown>;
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
  static #all = new Set<WorkerThread>();

  #running?: Running;
  #idle?: ReturnType<typeof setTimeout>;
  #warmUp?: "warmUp" | "warmUpSmall";

  constructor(readonly options: ThreadOptions = {}) {
    WorkerThread.#all.add(this);
  }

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
    { bytes = 0, waiting }: JobOptions = {},
  ): Promise<JobResults[Name]> {
    const { idleTimeout = IDLE_TIMEOUT } = this.options;
    clearTimeout(this.#idle);
    const { worker, run } = this.#running ??= this.#start();
    promised.bytes += bytes;
    if (isMemoryTight()) this.#makeRoom(bytes);
    const others = { waiting, promisedBytes: promised.bytes };
    const answer = new Promise<JobResults[Name]>((resolve, reject) => {
      sendJob(run, name, args, timeLimit, others).then(resolve, reject);
      worker.onerror = (event) => reject(new Error(`a worker failed: ${event.message}`));
    });
    const giveUp = () => {
      this.#end();
      throw tookTooLong(JOB_TIMEOUT);
    };
    try {
      return await within(JOB_TIMEOUT, answer, giveUp);
    } finally {
      collectIfDue();
      promised.bytes -= bytes;
      if (idleTimeout < Infinity) this.#idle = setTimeout(() => this.#retire(), idleTimeout);
    }
  }

  #makeRoom(bytes: number): void {
    for (const other of WorkerThread.#all) if (other !== this) other.#askForMemory();
    // The last large job may have left a board behind on this thread.
    if (shedCacheIfShort() || bytes > HUGE_JOB_BYTES && mayHoldMuchGarbage()) shrinkHeap();
    else if (bytes > LARGE_JOB_BYTES) collect();
  }

  /** A worker gives back memory after each job, so one that has none is sent an empty job. */
  #askForMemory(): void {
    const running = this.#running;
    if (!running) return;
    running.asked ??= running.run("nothing", [], Infinity, { promisedBytes: promised.bytes })
      .catch(() => {}).finally(() => running.asked = undefined);
  }

  #start(): Running {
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

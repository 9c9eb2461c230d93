import { OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import type { BlobCoder } from "../../store/kv/blobs.ts";
import { memoryToReserve, SMALL_BYTES } from "../memory.ts";
import type { Client, FairQueue } from "./fair_queue.ts";
import { type JobArgs, type JobName, type JobResults, JOBS } from "./jobs.ts";
import { type Lane, TIME_LIMITS } from "./lanes.ts";
import type { Pool } from "./pool.ts";

/** The client has gone, so its work was not started. */
export class Abandoned extends Error {}

/** One request's access to the pool, so that nobody's heavy work delays another's poll. */
export class Scheduler {
  #reservation?: Promise<() => void>;
  #holders = 0;

  constructor(readonly pool: Pool, readonly client: Client, readonly isAbandoned = () => false) {}

  /** Tries a job in each of its lanes, until one gives it enough time. */
  async run<Name extends JobName>(name: Name, ...args: JobArgs[Name]): Promise<JobResults[Name]> {
    const { trials, lane } = JOBS[name].lanes(...args);
    for (const trial of trials) {
      try {
        return await this.#runIn(trial, name, args, TIME_LIMITS[trial]);
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
      }
    }
    return await this.#runIn(lane, name, args, Infinity);
  }

  /** Does a piece of a long task on the serving thread. Requests are answered in the breaks. */
  async runPiece<T>(piece: () => T): Promise<T> {
    const release = await this.pool.pieces.take(this.client);
    return await this.pool.breakIfDue().then(piece).finally(release);
  }

  /**
   * Waits until the request may hold this many bytes. It waits only once, so none can deadlock.
   * Work that goes on after the last `hold` has ended reserves nothing, as nobody would release it.
   */
  reserveMemory = async (bytes: number): Promise<void> => {
    if (bytes < SMALL_BYTES || this.#holders === 0) return;
    await (this.#reservation ??= this.#take(this.pool.memoryBudget, memoryToReserve(bytes)));
  };

  /** Keeps the reserved memory until the function that this gives is called. */
  hold(): () => void {
    this.#holders++;
    return () => {
      if (--this.#holders > 0) return;
      this.#reservation?.then((release) => release(), () => {});
      this.#reservation = undefined;
    };
  }

  async #runIn<Name extends JobName>(
    lane: Lane,
    name: Name,
    args: JobArgs[Name],
    limit: number,
  ): Promise<JobResults[Name]> {
    if (lane === "here") return withTimeLimit(limit, () => JOBS[name].run(...args));
    const { thread, turns } = this.pool.lanes[lane];
    const release = await this.#take(turns);
    return await thread.run(name, args, limit).finally(release);
  }

  async #take(queue: FairQueue, amount?: number): Promise<() => void> {
    // Deno watches a connection only once it has been asked about it.
    if (this.isAbandoned()) throw new Abandoned();
    const release = await queue.take(this.client, amount);
    if (!this.isAbandoned()) return release;
    release();
    throw new Abandoned();
  }
}

/** A record outlasts the request that reads it, so the store takes its turns as a client itself. */
export function blobCoderOf(pool: Pool): BlobCoder {
  const scheduler = new Scheduler(pool, { address: "the store", player: "the store" });
  return {
    encode: (content) => scheduler.run("encodeBlob", content),
    decode: (chunks) => scheduler.run("decodeBlob", chunks),
  };
}

import { GaveWay, OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import type { BlobCoder } from "../../store/kv/blobs.ts";
import { after, QUESTION_LIMIT, QUESTION_PATIENCE, tookTooLong } from "../budget.ts";
import { memoryToReserve, SMALL_BYTES } from "../memory.ts";
import type { Client, FairQueue, Release } from "./fair_queue.ts";
import { type JobArgs, type JobName, type JobResults, JOBS } from "./jobs.ts";
import { type Lane, TIME_LIMITS } from "./lanes.ts";
import type { Pool } from "./pool.ts";

/** The client has gone, so its work was not started. */
export class Abandoned extends Error {}

/** One request's access to the pool, so that nobody's heavy work delays another's poll. */
export class Scheduler {
  /** The milliseconds for which the request has waited for its turns. */
  waited = 0;
  #reservation?: Promise<Release>;
  /** The size of the largest thing for which memory was reserved. */
  #reservedFor = 0;
  #holders = 0;

  constructor(readonly pool: Pool, readonly client: Client, readonly isAbandoned = () => false) {}

  /** Tries a job in each of its lanes, until one gives it enough time. */
  async run<Name extends JobName>(name: Name, ...args: JobArgs[Name]): Promise<JobResults[Name]> {
    const { trials, lane, bytes, isQuestion } = JOBS[name].lanes(...args);
    for (const trial of trials) {
      try {
        return await this.#runIn(trial, name, args, TIME_LIMITS[trial]);
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
      }
    }
    if (isQuestion) return await this.#ask(name, args, bytes);
    return await this.#runIn(lane, name, args, Infinity, bytes);
  }

  /** Waits for a turn on the short worker, and does a job there unless it `isTooLate` by then. */
  async runUnless<Name extends JobName>(
    isTooLate: () => boolean,
    name: Name,
    ...args: JobArgs[Name]
  ): Promise<JobResults[Name] | undefined> {
    const { thread, turns } = this.pool.lanes.short;
    const release = await this.#take(turns);
    try {
      return isTooLate() ? undefined : await thread.run(name, args);
    } finally {
      release();
    }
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
  async reserveMemory(bytes: number): Promise<void> {
    if (bytes < SMALL_BYTES || this.#holders === 0) return;
    this.#reservedFor = Math.max(this.#reservedFor, bytes);
    await (this.#reservation ??= this.#take(this.pool.memoryBudget, memoryToReserve(bytes)));
  }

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
    bytes?: number,
  ): Promise<JobResults[Name]> {
    if (lane === "here") return withTimeLimit(limit, () => JOBS[name].run(...args));
    const { thread, turns, waiting } = this.pool.lanes[lane];
    Atomics.add(waiting, 0, 1);
    const release = await this.#take(turns).finally(() => Atomics.sub(waiting, 0, 1));
    return await thread.run(name, args, limit, { bytes }).finally(release);
  }

  /**
   * Puts a question to the long worker. When other work comes, such as an import, the question
   * stops, and starts again after that work. Its patience is limited, so it is answered in the end.
   */
  async #ask<Name extends JobName>(
    name: Name,
    args: JobArgs[Name],
    bytes?: number,
  ): Promise<JobResults[Name]> {
    const { thread, turns, waiting } = this.pool.lanes.long;
    // A request that only waits needs no memory to work in, and an import may be waiting for that.
    (await this.#reservation)?.(this.#reservedFor);
    const letNextAsk = await this.#take(this.pool.questions);
    const isOutOfPatience = after(QUESTION_PATIENCE);
    const givesWay = () => !isOutOfPatience();
    try {
      for (;;) {
        const release = await this.#take(turns, 1, givesWay);
        const options = { bytes, waiting: givesWay() ? waiting : undefined };
        try {
          return await thread.run(name, args, QUESTION_LIMIT, options).finally(release);
        } catch (error) {
          if (error instanceof OutOfTime) throw tookTooLong(QUESTION_LIMIT);
          if (!(error instanceof GaveWay)) throw error;
        }
      }
    } finally {
      letNextAsk();
    }
  }

  async #take(queue: FairQueue, amount?: number, givesWay?: () => boolean): Promise<Release> {
    // Deno watches a connection only once it has been asked about it.
    if (this.isAbandoned()) throw new Abandoned();
    const start = performance.now();
    const release = await queue.take(this.client, amount, givesWay);
    this.waited += performance.now() - start;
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

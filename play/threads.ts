/**
 * Runs jobs off the thread that answers requests, so that one player's work delays nobody's poll.
 */
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { Gate } from "../store/gate.ts";
import type { Work } from "./jobs.ts";
import type { Reply } from "./worker.ts";

const FAILURES = { TooLarge, Refusal, Error };
/** An idle worker is ended, which returns its memory. */
const IDLE_TIMEOUT = 30_000;
/** Setting up a larger board takes longer than a slice. */
const QUICK_TILES = 20_000;
const JOB_TIMEOUT = 20_000;

/** One thread runs Life in short slices. The other takes what cannot be done in so short a time. */
export function onWorkerThreads(): Work {
  const quick = new Thread(), slow = new Thread();
  return ((...job: Parameters<Work>) => (isQuick(job) ? quick : slow).run(job)) as Work;
}

function isQuick([name, world]: Parameters<Work>): boolean {
  const isSliced = name === "advance" || name === "findCycle";
  return isSliced && "universe" in world && world.universe.tiles <= QUICK_TILES;
}

class Thread {
  #worker: Worker | null = null;
  #turns = new Gate(1);
  #timer?: ReturnType<typeof setTimeout>;

  run(job: Parameters<Work>): Promise<unknown> {
    return this.#turns.run(async () => {
      const reply = await this.#ask(job);
      this.#endAfter(IDLE_TIMEOUT);
      if ("result" in reply) return reply.result;
      throw new FAILURES[reply.failure](reply.message);
    });
  }

  #ask(job: Parameters<Work>): Promise<Reply> {
    const worker = this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    });
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#end();
        resolve({ failure: "Error", message: `a worker failed: ${event.message}` });
      };
      this.#endAfter(JOB_TIMEOUT, () => {
        resolve({ failure: "TooLarge", message: "This took too long to work out." });
      });
      worker.postMessage(job);
    });
  }

  #endAfter(milliseconds: number, then?: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#end();
      then?.();
    }, milliseconds);
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

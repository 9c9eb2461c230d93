/** Runs jobs off the thread that answers requests, so that one player's work delays nobody's poll. */
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { Gate } from "../store/gate.ts";
import type { Work } from "./jobs.ts";
import type { Reply } from "./worker.ts";

const FAILURES = { TooLarge, Refusal, Error };
/** A worker is ended when it is idle or swollen. Nothing else returns its garbage at once. */
const MAX_BYTES_HELD = 32 * 2 ** 20;
const IDLE_TIMEOUT = 30_000;
const JOB_TIMEOUT = 20_000;

/** One thread runs Life in short slices; the other takes the jobs that cannot be sliced. */
export function onWorkerThreads(): Work {
  const running = new Thread(), converting = new Thread();
  return ((...job: Parameters<Work>) =>
    (job[0] === "advance" || job[0] === "findCycle" ? running : converting).run(job)) as Work;
}

class Thread {
  #worker: Worker | null = null;
  #turns = new Gate(1);
  #timer?: ReturnType<typeof setTimeout>;

  run(job: Parameters<Work>): Promise<unknown> {
    return this.#turns.run(async () => {
      const reply = await this.#ask(job);
      this.#endAfter(IDLE_TIMEOUT);
      if (reply.bytesHeld > MAX_BYTES_HELD) this.#end();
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
        resolve({ bytesHeld: 0, failure: "Error", message: `a worker failed: ${event.message}` });
      };
      this.#endAfter(JOB_TIMEOUT, () => {
        resolve({ bytesHeld: 0, failure: "TooLarge", message: "This took too long to work out." });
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

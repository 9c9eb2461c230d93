/** The entry point of a worker thread: one job in, one reply out. */
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { onThisThread, type Work } from "./jobs.ts";

/** Errors lose their class between threads, so the reply names it. */
type Outcome =
  | { result: unknown }
  | { failure: "TooLarge" | "Refusal" | "Error"; message: string };

export type Reply = Outcome & { bytesHeld: number };

const scope = self as unknown as Worker;

scope.onmessage = async ({ data: [name, ...args] }: MessageEvent<Parameters<Work>>) => {
  let outcome: Outcome;
  try {
    outcome = { result: await onThisThread(name, ...args) };
  } catch (error) {
    outcome = error instanceof Refusal
      ? { failure: error instanceof TooLarge ? "TooLarge" : "Refusal", message: error.message }
      : { failure: "Error", message: `${name} failed: ${error}` };
  }
  const { heapTotal, external } = Deno.memoryUsage();
  scope.postMessage({ ...outcome, bytesHeld: heapTotal + external });
};

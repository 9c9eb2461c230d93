/** The entry point of a worker thread: one job in, one reply out. */
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { collectBuffers } from "../store/garbage.ts";
import { onThisThread, type Work } from "./jobs.ts";

/** Errors lose their class between threads, so the reply names it. */
export type Reply =
  | { result: unknown }
  | { failure: "TooLarge" | "Refusal" | "Error"; message: string };

const GARBAGE_BYTES = 16 * 2 ** 20;
const scope = self as unknown as Worker;

scope.onmessage = async ({ data: [name, ...args] }: MessageEvent<Parameters<Work>>) => {
  let reply: Reply;
  try {
    reply = { result: await onThisThread(name, ...args) };
  } catch (error) {
    reply = error instanceof Refusal
      ? { failure: error instanceof TooLarge ? "TooLarge" : "Refusal", message: error.message }
      : { failure: "Error", message: `${name} failed: ${error}` };
  }
  scope.postMessage(reply);
  if (Deno.memoryUsage().external > GARBAGE_BYTES) collectBuffers();
};

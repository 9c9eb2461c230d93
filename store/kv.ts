import { StoreUnavailable } from "./errors.ts";

const RETRY_DELAYS = [10, 20, 40, 80, 160, 320];
const GIVE_UP_AFTER = 2000;

/** Runs a KV operation, and again a few times if it throws, as it does while a file is locked. */
export async function retrying<T>(operation: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + GIVE_UP_AFTER;
  for (let attempt = 0;; attempt++) {
    try {
      return await operation();
    } catch (cause) {
      if (attempt === RETRY_DELAYS.length || Date.now() > deadline) {
        throw new StoreUnavailable(cause instanceof Error ? cause.message : `${cause}`, { cause });
      }
      await pause(RETRY_DELAYS[attempt]);
    }
  }
}

/** Waits about this long. The spread keeps two processes from colliding in step. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds * (0.5 + Math.random())));
}

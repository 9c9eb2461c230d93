import { Conflict, StoreUnavailable } from "./errors.ts";

/** The milliseconds after which a writer that keeps meeting conflicts gives up. */
const PATIENCE = 10_000;

/** Repeats `attempt` until it ends without a Conflict. Each attempt must load its records again. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    try {
      return await attempt();
    } catch (error) {
      ignoreConflict(error);
    }
  }
  throw new StoreUnavailable("other writers kept coming first");
}

export function ignoreConflict(error: unknown): void {
  if (!(error instanceof Conflict)) throw error;
}

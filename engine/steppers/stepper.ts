import type { Universe } from "../cells/universe.ts";

/** Runs one world forwards. Every kind of stepper gives the same cells. */
export interface Stepper extends Disposable {
  /**
   * Takes up to `generations` steps, and says how many. It asks `shouldStop` every millisecond or
   * so. A stepper that is stopped before its first step keeps what it has worked out.
   */
  run(generations: number, shouldStop: () => boolean): number;
  /** The cells as they are now. */
  universe(): Universe;
  /** The memory that it holds, not counting what it shares with other steppers. */
  readonly bytes: number;
}

/**
 * Work that takes longer than one request may, such as settling or a search of soups. Each request
 * does one slice of it. The progress is plain data that is kept in memory only, so a job that is
 * lost starts again, and comes to the same end. A job that nobody resumes costs nothing.
 */
import type { Scheduler } from "./workers/scheduler.ts";

export class LongJob<Progress> {
  #progress: Progress;
  #slice: Promise<void> | null = null;

  constructor(
    start: Progress,
    readonly runSlice: (progress: Progress, scheduler: Scheduler) => Promise<Progress>,
    readonly isDone: (progress: Progress) => boolean,
  ) {
    this.#progress = start;
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Does the next slice. If another request is at that already, it waits for that one instead. */
  async resume(scheduler: Scheduler): Promise<Progress> {
    // The other request's slice may fail only because its own client has gone.
    if (this.#slice) await this.#slice.catch(() => {});
    else if (!this.isDone(this.#progress)) {
      this.#slice = this.runSlice(this.#progress, scheduler).then((progress) => {
        this.#progress = progress;
      });
      await this.#slice.finally(() => this.#slice = null);
    }
    return this.#progress;
  }
}

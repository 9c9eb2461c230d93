/** An upload or a download is dropped unless it moves this much in this time. */
export const PROGRESS = { bytes: 4096, milliseconds: 5000 };

/** Calls `onStall` unless enough bytes are reported in time, again and again. */
export class Watchdog {
  #timer?: ReturnType<typeof setTimeout>;
  #owed = 0;

  constructor(readonly onStall: () => void) {}

  /** Starts the clock if it is stopped. */
  report(bytes: number): void {
    if ((this.#owed -= bytes) > 0) return;
    this.stop();
    this.#owed = PROGRESS.bytes;
    this.#timer = setTimeout(this.onStall, PROGRESS.milliseconds);
  }

  stop(): void {
    this.#owed = 0;
    clearTimeout(this.#timer);
  }
}

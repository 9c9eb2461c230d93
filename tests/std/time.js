import { mock } from "node:test";

/** Fakes the global clock and timers. Like the original, it leaves `node:timers` alone. */
export class FakeTime {
  #real = { setTimeout, clearTimeout };
  #timers = new Set();

  constructor(start = Date.now()) {
    mock.timers.enable({ apis: ["Date"], now: new Date(start).getTime() });
    globalThis.setTimeout = (run, delay = 0) => {
      const timer = { run, due: Date.now() + delay };
      this.#timers.add(timer);
      return timer;
    };
    // A timer may be from before the clock was faked, and must not go off later after all.
    const { clearTimeout } = this.#real;
    globalThis.clearTimeout = (timer) => this.#timers.delete(timer) || clearTimeout(timer);
  }

  tick(milliseconds) {
    const end = Date.now() + milliseconds;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) return mock.timers.setTime(end);
      this.#timers.delete(next);
      mock.timers.setTime(next.due);
      next.run();
    }
  }

  [Symbol.dispose]() {
    Object.assign(globalThis, this.#real);
    mock.timers.reset();
  }
}

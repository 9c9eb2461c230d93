import { mock } from "node:test";

export class FakeTime {
  constructor(start = Date.now()) {
    mock.timers.enable({ apis: ["Date", "setTimeout"], now: new Date(start).getTime() });
  }

  tick(milliseconds) {
    mock.timers.tick(milliseconds);
  }

  [Symbol.dispose]() {
    mock.timers.reset();
  }
}

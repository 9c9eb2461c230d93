/**
 * A pattern's size does not always tell how long work on it will take, so work can be tried under a
 * time limit. Loops that make or run cells call `checkTimeLimit`, which throws this.
 */
export class OutOfTime extends Error {
  override name = "OutOfTime";
}

let deadline = Infinity;

/** `work` must not be asynchronous, since the limit holds for the whole thread. */
export function withTimeLimit<T>(milliseconds: number, work: () => T): T {
  deadline = performance.now() + milliseconds;
  try {
    return work();
  } finally {
    deadline = Infinity;
  }
}

export function checkTimeLimit(): void {
  if (deadline !== Infinity && performance.now() > deadline) throw new OutOfTime();
}

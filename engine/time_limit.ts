/**
 * A pattern's size does not always tell how long work on it will take, so work can be tried under a
 * time limit. Loops that make or run cells call `checkTimeLimit`, which throws this.
 */
export class OutOfTime extends Error {
  override name = "OutOfTime";
}

/** Other work needs the thread. This work can start again afterwards. */
export class GaveWay extends Error {
  override name = "GaveWay";
}

const never = () => false;

let deadline = Infinity;
let mustGiveWay = never;

/** `work` must not be asynchronous, since the limit holds for the whole thread. */
export function withTimeLimit<T>(milliseconds: number, work: () => T, isInTheWay = never): T {
  deadline = performance.now() + milliseconds;
  mustGiveWay = isInTheWay;
  try {
    return work();
  } finally {
    deadline = Infinity;
  }
}

export function checkTimeLimit(): void {
  if (deadline === Infinity) return;
  if (performance.now() > deadline) throw new OutOfTime();
  if (mustGiveWay()) throw new GaveWay();
}

/**
 * Stands in for a worker, which would need permissions. Jobs run on this thread, but they are sent
 * and answered as a worker's are: arguments and results are cloned, large arrays are transferred,
 * an error loses its class unless that is one of a few, and a job that passes its time limit ends.
 */
import { expose, wrap } from "comlink";
import { doJob, sendJob } from "../../play/workers/calls.ts";
import { TIME_LIMITS } from "../../play/workers/lanes.ts";

/** Like a MessagePort, but it delivers at once, and leaves nothing open when a test ends. */
class Port extends EventTarget {
  postMessage(message, transfer) {
    const data = structuredClone(message, { transfer });
    this.other.dispatchEvent(new MessageEvent("message", { data }));
  }
}

/** About as long as a job works between two looks at the clock. */
const MILLISECONDS_A_LOOK = 0.01;

/**
 * Runs `work` by a clock that moves only when it is read. So whether a job keeps its time limit
 * depends on how much work it is, and not on how busy the machine is.
 */
function withCountingClock(work) {
  const original = Object.getOwnPropertyDescriptor(performance, "now");
  let now = performance.now();
  const value = () => now += MILLISECONDS_A_LOOK;
  Object.defineProperty(performance, "now", { value, configurable: true });
  try {
    return work();
  } finally {
    if (original) Object.defineProperty(performance, "now", original);
    else delete performance.now;
  }
}

const [serverPort, workerPort] = [new Port(), new Port()];
serverPort.other = workerPort;
workerPort.other = serverPort;

// A job that is not on trial keeps the server's clock, by which the server may have set a deadline.
expose(
  (name, args, timeLimit = Infinity, others) =>
    timeLimit > TIME_LIMITS.quick
      ? doJob(name, args, timeLimit, others)
      : withCountingClock(() => doJob(name, args, timeLimit, others)),
  workerPort,
);
const remote = wrap(serverPort);

export const THIS_THREAD = { run: (...call) => sendJob(remote, ...call) };

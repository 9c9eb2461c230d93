/** The two ends of a call to a worker: the server sends a job, and the worker does it. */
import type { Remote } from "comlink";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import { Unreadable } from "../../store/kv/errors.ts";
import { type JobArgs, type JobName, type JobResults, JOBS } from "./jobs.ts";
import { adopted, copied, discardAll, handedOver } from "./transfer.ts";

/** An error loses its class between threads. These classes are restored from the error's name. */
const ERROR_CLASSES = [Refusal, TooLarge, OutOfTime, Unreadable];

export async function sendJob<Name extends JobName>(
  remote: Remote<typeof doJob>,
  name: Name,
  args: JobArgs[Name],
  timeLimit?: number,
): Promise<JobResults[Name]> {
  const result = await remote(name, handedOver(copied(args)), timeLimit).catch((error: Error) => {
    const ErrorClass = ERROR_CLASSES.find(({ name }) => name === error.name);
    throw ErrorClass ? new ErrorClass(error.message) : error;
  });
  // Comlink's types lose the link between a job's name and its result.
  return adopted(result as JobResults[Name]);
}

export function doJob<Name extends JobName>(
  name: Name,
  args: JobArgs[Name],
  timeLimit = Infinity,
): JobResults[Name] {
  let result;
  try {
    result = withTimeLimit(timeLimit, () => JOBS[name].run(...args));
    return handedOver(result);
  } finally {
    discardAll(args, result);
  }
}

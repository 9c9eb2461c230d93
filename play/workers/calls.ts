/** The two ends of a call to a worker: the server sends a job, and the worker does it. */
import type { Remote } from "comlink";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { GaveWay, OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import { Unreadable } from "../../store/kv/errors.ts";
import { TableNeeded } from "../patterns/reading.ts";
import { type JobArgs, type JobName, type JobResults, JOBS } from "./jobs.ts";
import { promised } from "./process_memory.ts";
import { adopted, copied, discardAll, handedOver } from "./transfer.ts";

/** An error loses its class between threads. These classes are restored from the error's name. */
const ERROR_CLASSES = [Refusal, TooLarge, OutOfTime, GaveWay, Unreadable, TableNeeded];

/** What a worker has to know of the work in other threads. */
export interface Others {
  /** Shared between threads. A job that is given this gives way once its one word is not 0. */
  readonly waiting?: Int32Array;
  /** The memory that all jobs under way are expected to take. */
  readonly promisedBytes?: number;
}

export async function sendJob<Name extends JobName>(
  remote: Remote<typeof doJob>,
  name: Name,
  args: JobArgs[Name],
  timeLimit?: number,
  others?: Others,
): Promise<JobResults[Name]> {
  const sent = handedOver(copied(args));
  const result = await remote(name, sent, timeLimit, others).catch((error: Error) => {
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
  { waiting, promisedBytes = 0 }: Others = {},
): JobResults[Name] {
  promised.bytes = promisedBytes;
  const isInTheWay = waiting && (() => Atomics.load(waiting, 0) > 0);
  let result;
  try {
    result = withTimeLimit(timeLimit, () => JOBS[name].run(...args), isInTheWay);
    return handedOver(result);
  } finally {
    discardAll(args, result);
  }
}

/**
 * Waits for a promise, but for no longer than `milliseconds`. After that it returns or throws
 * whatever `otherwise` does. The p-timeout package does the same, but it creates an error with a
 * stack trace on every call, which would add a twentieth to the time of a poll.
 */
export function within<T>(
  milliseconds: number,
  promise: Promise<T>,
  otherwise: () => T,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(Promise.try(otherwise)), milliseconds);
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

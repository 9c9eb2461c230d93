/**
 * Waits for a promise, but for no longer than `milliseconds`. After that it returns or throws
 * whatever `otherwise` does. The p-timeout package does the same, but it creates an error with a
 * stack trace on every call, which would add a twentieth to the time of a poll.
 */
export async function within<T>(
  milliseconds: number,
  promise: Promise<T>,
  otherwise: () => T,
): Promise<T> {
  // Deno keeps a cleared timer until the next full collection, so it must not hold the request.
  const { promise: isLate, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(() => resolve(true), milliseconds);
  const finish = () => {
    clearTimeout(timer);
    resolve(false);
  };
  promise.then(finish, finish);
  return await isLate ? otherwise() : await promise;
}

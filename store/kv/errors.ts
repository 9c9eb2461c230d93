/** The database failed or did not answer in time. A commit that throws this may yet succeed. */
export class StoreUnavailable extends Error {}

/** A record is damaged or comes from a later release. It is left exactly as it is. */
export class Unreadable extends Error {
  override name = "Unreadable";
}

/** Another writer changed a record first, so this commit wrote nothing. */
export class Conflict extends Error {}

export function ignoreUnreadable(error: unknown): undefined {
  if (!(error instanceof Unreadable)) throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : `${error}`;
}

/** The database did not answer, even after retries. Nothing was acknowledged. */
export class StoreUnavailable extends Error {}

/** A record is damaged or comes from a later release. It is left exactly as it is. */
export class Unreadable extends Error {}

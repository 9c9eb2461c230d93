/** Writers of one record take turns, since of all who try at once only one can win. */
import { Mutex } from "async-mutex";
import { StoreUnavailable } from "../store/kv/errors.ts";
import type { Caches } from "./caches.ts";

/** Made once, because an error's stack keeps in memory the request that made it, body and all. */
const UNANSWERED = new StoreUnavailable("an earlier write is unanswered");
const MUTEX_BYTES = 500;
/** In milliseconds. */
const GIVE_WAY_AFTER = 30;

/** Does some work during a turn. If it is slow, the other writers go first meanwhile. */
type GiveWay = <T>(work: () => Promise<T>) => Promise<T>;

/** `id` is that of the board or the link that they all write to. */
export async function inTurn<T>(
  { turns }: Caches,
  id: string,
  write: (giveWayDuring: GiveWay) => Promise<T>,
): Promise<T> {
  const mutex = turns.get(id) ?? new Mutex(UNANSWERED);
  turns.set(id, mutex, MUTEX_BYTES);
  let release = await mutex.acquire();
  let hasGivenWay = false;

  // A writer gives way only once, or it might never land.
  const giveWayDuring: GiveWay = async (work) => {
    if (hasGivenWay) return await work();
    const timer = setTimeout(() => {
      hasGivenWay = true;
      release();
    }, GIVE_WAY_AFTER);
    const result = await work().finally(() => clearTimeout(timer));
    if (hasGivenWay) release = await mutex.acquire();
    return result;
  };

  try {
    return await write(giveWayDuring);
  } catch (error) {
    // The writers in the queue would each wait as long again for the database.
    if (error instanceof StoreUnavailable) mutex.cancel();
    throw error;
  } finally {
    release();
  }
}

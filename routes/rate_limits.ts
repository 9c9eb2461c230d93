import { LRUCache } from "lru-cache";

/** A bucket holds `burst` requests and refills at `perSecond`. */
interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

/** An address's allowance is sized for a class of 200, a board's for one very busy player. */
const LIMITS = {
  edit: {
    what: "changes",
    board: { burst: 600, perSecond: 30 },
    address: { burst: 10_000, perSecond: 1000 },
  },
  heavy: {
    what: "imports, exports, jumps and rule changes",
    board: { burst: 60, perSecond: 2 },
    address: { burst: 2000, perSecond: 20 },
  },
  newRecord: { what: "new boards and links", address: { burst: 800, perSecond: 0.2 } },
} satisfies Record<string, { what: string; board?: Allowance; address: Allowance }>;

export type Cost = keyof typeof LIMITS;

export class RateLimited extends Error {
  constructor(what: string, readonly seconds: number) {
    super(`Too many ${what} in a short time. Nothing was changed; try again in ${seconds} s.`);
  }
}

export class RateLimits {
  /** For each bucket, the time at which it will be full again. */
  #fullAt = new LRUCache<string, number>({ max: 50_000 });

  /** Takes one request from the board's bucket and the address's, or from neither. */
  spend(cost: Cost, board: string, address: string): void {
    const limit = LIMITS[cost], now = Date.now();
    const buckets: [string, Allowance][] = [[`${cost} from ${address}`, limit.address]];
    if ("board" in limit) buckets.push([`${cost} on ${board}`, limit.board]);
    const times = buckets.map(([key, { burst, perSecond }]) => {
      const fullAt = Math.max(now, this.#fullAt.get(key) ?? 0) + 1000 / perSecond;
      const wait = Math.round(fullAt - now - 1000 * burst / perSecond);
      if (wait > 0) throw new RateLimited(limit.what, Math.ceil(wait / 1000));
      return fullAt;
    });
    buckets.forEach(([key], i) => this.#fullAt.set(key, times[i]));
  }
}

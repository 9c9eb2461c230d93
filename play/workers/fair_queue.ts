import { LRUCache } from "lru-cache";

/** Who sent a request: their network address, and the id of the player. */
export interface Client {
  readonly address: string;
  readonly player: string;
  readonly hasCookie?: boolean;
}

interface Waiter {
  /** The names under which this client's use is counted: the address, then the player. */
  readonly names: readonly string[];
  readonly weight: number;
  readonly givesWay: () => boolean;
  readonly start: () => void;
}

/** Gives back a share, or all of it but the amount `kept`. */
export type Release = (kept?: number) => void;

/** Past use fades: it counts half as much after this many milliseconds. */
const HALF_LIFE = 10_000;
/**
 * Use is charged when a share is released, which may be much later. So a client is also charged
 * this many milliseconds at once, which puts their next request behind those of other clients.
 */
const DEPOSIT = 1;

/**
 * Shares out something limited, such as a worker or memory, so that one busy client cannot keep the
 * others waiting. The address that has used it least of late goes first, and within an address the
 * player who has used it least. Use is the size of a share times the milliseconds that it was held.
 *
 * The semaphores of libraries fix a waiter's priority when it joins the queue. Fifty requests sent
 * at once would then all have the priority of a client who has used nothing.
 */
export class FairQueue {
  #free: number;
  #waiting: Waiter[] = [];
  #used = new LRUCache<string, { amount: number; at: number }>({ max: 5000 });

  constructor(readonly capacity: number) {
    this.#free = capacity;
  }

  /** Waits for a share of the capacity. While `givesWay` is true, all others go first. */
  async take(
    { address, player, hasCookie = true }: Client,
    wanted = 1,
    givesWay = () => false,
  ): Promise<Release> {
    // Requests without a cookie count as one player for each address. Otherwise each would be a new
    // player who has used nothing, and would go first.
    const names = [address, hasCookie ? player : `no cookie at ${address}`];
    let weight = Math.min(wanted, this.capacity);
    await new Promise<void>((start) => {
      this.#waiting.push({ names, weight, givesWay, start });
      this.#serve();
    });
    const since = performance.now();
    return (kept = 0) => {
      const released = Math.max(0, weight - kept);
      this.#charge(names, released * (performance.now() - since));
      this.#free += released;
      weight -= released;
      this.#serve();
    };
  }

  #serve(): void {
    const now = performance.now();
    const compare = (a: Waiter, b: Waiter, level: number) =>
      this.#useOf(a.names[level], now) - this.#useOf(b.names[level], now);
    while (this.#waiting.length > 0) {
      const next = this.#waiting.reduce((a, b) =>
        (+a.givesWay() - +b.givesWay() || compare(a, b, 0) || compare(a, b, 1)) <= 0 ? a : b
      );
      // If the next share does not fit, everybody waits. Letting smaller shares pass it could keep
      // it waiting for ever.
      if (next.weight > this.#free) return;
      this.#waiting.splice(this.#waiting.indexOf(next), 1);
      this.#free -= next.weight;
      this.#charge(next.names, next.weight * DEPOSIT);
      next.start();
    }
  }

  #charge(names: readonly string[], amount: number): void {
    const at = performance.now();
    for (const name of names) this.#used.set(name, { amount: this.#useOf(name, at) + amount, at });
  }

  #useOf(name: string, now: number): number {
    const { amount = 0, at = now } = this.#used.get(name) ?? {};
    return amount / 2 ** ((now - at) / HALF_LIFE);
  }
}

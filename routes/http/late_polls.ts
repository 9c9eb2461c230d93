/**
 * A poll is answered in time even when the workers are busy, since the page would take silence for
 * a lost server. Its work goes on, and the window's next poll, which is the same, picks that up.
 */
import { LRUCache } from "lru-cache";
import type { Scheduler } from "../../play/workers/scheduler.ts";
import { within } from "../../store/kv/deadline.ts";
import { renderTooSlow } from "../../views/board/too_slow.tsx";
import type { Context } from "../context.ts";
import type { Answer } from "./answer.ts";

/** In milliseconds. */
const PATIENCE = 1400;
const KEPT_FOR = 5000;

export class LatePolls {
  #late = new LRUCache<string, Promise<Answer>>({ max: 1000, ttl: KEPT_FOR, ttlAutopurge: true });

  /** Gives what `prepare` comes to or, if that is late, only the news that the board is slow. */
  async wait(c: Context, prepare: () => Promise<Answer>): Promise<Answer> {
    // The visitor of a share link may have no cookie, but is named in the address.
    const key = `${c.req.header("Cookie") && c.get("playerId")} ${c.req.url}`;
    const work = this.#late.get(key) ?? start(c.get("scheduler"), prepare);
    this.#late.delete(key);
    return await within(PATIENCE, work, () => {
      this.#late.set(key, work);
      return { html: renderTooSlow() };
    });
  }
}

/** The work keeps its memory after the request has been answered. */
function start(scheduler: Scheduler, prepare: () => Promise<Answer>): Promise<Answer> {
  const release = scheduler.hold();
  return prepare().finally(release);
}

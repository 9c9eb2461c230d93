/**
 * How many frames a second a window gets. Painting them usually costs more than running Life, so a
 * board gives up frames before it gives up speed: for its own sake, and for that of other players.
 */
import { LRUCache } from "lru-cache";
import type { Board } from "../engine/game/board.ts";

/** A board gets the first of these rates at which a second of play takes no longer to work out. */
export const FRAME_RATES = [
  { frames: 60, milliseconds: 350 },
  { frames: 30, milliseconds: 450 },
  { frames: 10, milliseconds: 700 },
  { frames: 4, milliseconds: 700 },
  { frames: 1, milliseconds: Infinity },
];

/** A frame of a board takes about a millisecond for every so many bytes of its cells. */
const BYTES_A_MILLISECOND = 7000;
/** A window keeps its frames on the busiest server, if a second of them takes no longer. */
const ASSURED_MILLISECONDS = 20;
/** A window that has not polled for so many milliseconds has stopped playing. */
const FORGET_AFTER = 3000;

/** The windows that are playing in batches, which share the server's time. */
export class Workload {
  /** The milliseconds that the last poll of each took, by the window's key. */
  #polls = new LRUCache<string, number>({ max: 1000, ttl: FORGET_AFTER });

  /** Does a window's poll at the rate that there is time for, and notes how long it takes. */
  async share<T>(key: string, board: Board, poll: (frameRate: number) => Promise<T>): Promise<T> {
    const start = performance.now();
    // Until its first poll has ended, a window counts as needing all the time that it can get.
    this.#polls.set(key, this.#polls.get(key) ?? Infinity);
    return await poll(this.#frameRateFor(key, board))
      .finally(() => this.#polls.set(key, performance.now() - start));
  }

  /** The highest rate that leaves the other windows as much time as this one, or all they need. */
  #frameRateFor(key: string, board: Board): number {
    const frameTime = board.now.universe.bytes / BYTES_A_MILLISECOND;
    return FRAME_RATES.find(({ frames, milliseconds }) => {
      const time = frameTime * Math.min(frames, Number(board.speed));
      return time <= ASSURED_MILLISECONDS || this.#neededByOthers(key, time) <= milliseconds;
    })!.frames;
  }

  /** Beside polls of 5, 40 and 900 ms, and with at most 100 for each, that is 5 + 40 + 100. */
  #neededByOthers(key: string, most: number): number {
    let needed = 0;
    for (const [other, time] of this.#polls) if (other !== key) needed += Math.min(time, most);
    return needed;
  }
}

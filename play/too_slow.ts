import type { Frame } from "../engine/game/frame.ts";
import { latestGeneration, nextFrame, paceOf } from "../engine/game/pace.ts";
import type { GameContext } from "./context.ts";

/** A board that makes less than this share of its speed is said to be too slow. */
const TOLERANCE = 0.8;
/** Seconds. A batch that was quicker than this has not ended for lack of time. */
const SHORT_POLL = 0.4;

/** Whether a poll from the generation `shown`, begun at the time `start`, has fallen behind. */
export function isTooSlow(
  { source, seen }: GameContext,
  shown: number,
  frames: readonly Frame[],
  start: number,
): boolean {
  const seconds = (performance.now() - start) / 1000;
  if (seconds < SHORT_POLL) return false;
  const last = frames.at(-1);
  const { board } = last ?? source.game;
  const { speed } = board;
  const reached = last ? board.now.generation : shown;
  switch (paceOf(board).kind) {
    case "paused":
    case "seeking":
      return false;
    case "clocked":
      return reached < latestGeneration(board, seen, Date.now() - 1000 * seconds);
    case "polled": {
      // A board that is being replayed to the frame on screen has not begun to play yet.
      if (board.now.generation < shown) return false;
      if (speed === "doubling") return true;
      const played = (reached - shown) / speed;
      // A window asks for its next batch at once, and for a single frame after a second.
      return played < TOLERANCE * seconds || !last?.batch && reached < nextFrame(shown, speed, 1);
    }
  }
}

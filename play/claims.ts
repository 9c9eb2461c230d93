/**
 * The server has no timer and stores few generations. Instead, a request names the frame that its
 * browser shows, and any instance can replay to it.
 */
import type { Board } from "../engine/game/board.ts";

/** A generation means something only within its revision. */
export interface FrameId {
  readonly revision: number;
  readonly generation: number;
}

/** What a request says that its browser has been sent. */
export interface Claims {
  /** The frame that the asking window shows. */
  readonly shown?: FrameId;
  /** The last frame sent to any of the browser's windows. */
  readonly latest?: FrameId;
  /** The last revision of the viewer that was sent to any of them. */
  readonly viewerRevision?: number;
}

/** The generation of a frame, if this board can have shown it. An absurd claim costs nothing. */
export function generationOf(board: Board, frame?: FrameId): number | null {
  if (frame?.revision !== board.revision) return null;
  const { generation } = frame, { origin, now, paused, speed, target } = board;
  if (generation < origin.generation) return null;
  if (target === "settled") return generation <= now.generation ? generation : null;
  if (target !== null) return generation <= target && target >= now.generation ? generation : null;
  // A stored board is at most a checkpoint behind. One that was never stored is empty, and free.
  const pace = speed === "doubling" ? Infinity : speed;
  const reach = board.revision === 0 ? 10_000_000 : 2000 + 200 * pace;
  return !paused && Math.abs(generation - now.generation) <= reach ? generation : null;
}

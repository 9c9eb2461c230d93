/** Runs a board through the frames of a batch, without moving the board itself. */
import type { Board } from "../engine/game/board.ts";
import { type Batch, nextFrame } from "../engine/game/pace.ts";
import type { World } from "../engine/rules/world.ts";
import type { GameContext } from "./context.ts";

const KIB = 2 ** 10;
const MAX_BATCH_BYTES = 512 * KIB;
/** A board gets the first of these rates that it can pay for, by the cost of a second of play. */
const FRAME_RATES = [
  { frames: 60, milliseconds: 150, bytes: 256 * KIB },
  { frames: 30, milliseconds: 150, bytes: 256 * KIB },
  { frames: 10, milliseconds: 700, bytes: Infinity },
  { frames: 4, milliseconds: 700, bytes: Infinity },
  { frames: 1, milliseconds: Infinity, bytes: Infinity },
];
/** A cost is judged only after this many milliseconds, since the first frames are the slowest. */
const SAMPLE = 20;

export interface Limits {
  readonly framesASecond: number;
  readonly milliseconds: number;
  /** A generation that the window has, and need not be given. */
  readonly shown?: number;
  bytesSoFar(): number;
}

/**
 * Yields the world of each frame. The time that the caller takes over them counts too. A board that
 * costs too much keeps its speed and gives up frames.
 */
export async function* lookAhead(
  { source, scheduler }: GameContext,
  board: Board,
  { from, until, speed }: Batch,
  limits: Limits,
): AsyncGenerator<World> {
  const { playback } = source;
  const deadline = performance.now() + limits.milliseconds;
  const rates = FRAME_RATES.filter(({ frames }) => frames <= limits.framesASecond);
  let there = board;
  let generation = from;
  if (from !== limits.shown) {
    there = await playback.run(board, from, limits.milliseconds, scheduler);
    generation = there.now.generation;
    yield there.now;
  }

  const measure = () => ({ time: performance.now(), bytes: limits.bytesSoFar(), generation });
  let start = measure();
  while (generation < until && playback.revision === board.revision) {
    const timeLeft = deadline - performance.now();
    if (timeLeft <= 0 || limits.bytesSoFar() >= MAX_BATCH_BYTES) break;
    const goal = nextFrame(generation, speed, rates[0].frames);
    there = await playback.run(there, goal, timeLeft, scheduler);
    if (there.now.generation <= generation) break;
    generation = there.now.generation;
    yield there.now;
    await scheduler.pool.breakIfDue();

    const end = measure();
    const seconds = (end.generation - start.generation) / speed;
    const spent = end.time - start.time;
    const isTooSlow = spent > SAMPLE && spent > seconds * rates[0].milliseconds;
    const isTooLarge = end.bytes - start.bytes > Math.max(seconds, 0.1) * rates[0].bytes;
    if ((isTooSlow || isTooLarge) && rates.length > 1) {
      rates.shift();
      start = end;
    }
  }
  if (there !== board) playback.evolutionOf(board).keepAhead(there.now, board.now);
}

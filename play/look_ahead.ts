/** Runs a board through the frames of a batch, without moving the board itself. */
import type { Board } from "../engine/game/board.ts";
import { type Batch, nextFrame } from "../engine/game/pace.ts";
import type { World } from "../engine/rules/world.ts";
import type { GameContext } from "./context.ts";
import { FRAME_RATES } from "./frame_rates.ts";

/** A cost is judged only after this many milliseconds, since the first frames are the slowest. */
const SAMPLE = 20;

export interface Limits {
  /** It may fall with each frame. At one or less, the batch ends and single frames take over. */
  framesASecond(): number;
  /** The rate that the server has time for. Even at one a second, the batch goes on. */
  readonly frameRate: number;
  readonly milliseconds: number;
  /** A generation that the window has, and need not be given. */
  readonly shown?: number;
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
  const rates = FRAME_RATES.filter(({ frames }) => frames <= limits.frameRate);
  let there = board;
  let generation = from;
  if (from !== limits.shown) {
    there = await playback.run(board, from, limits.milliseconds, scheduler);
    generation = there.now.generation;
    yield there.now;
  }

  const measure = () => ({ time: performance.now(), generation });
  let start = measure();
  while (generation < until && playback.revision === board.revision) {
    const timeLeft = deadline - performance.now();
    const mostFrames = limits.framesASecond();
    if (timeLeft <= 0 || mostFrames <= 1) break;
    while (rates[1]?.frames >= mostFrames) rates.shift();
    const goal = nextFrame(generation, speed, Math.min(rates[0].frames, mostFrames));
    there = await playback.run(there, goal, timeLeft, scheduler);
    if (there.now.generation <= generation) break;
    generation = there.now.generation;
    yield there.now;
    await scheduler.pool.breakIfDue();

    const end = measure();
    const seconds = (end.generation - start.generation) / speed;
    const spent = end.time - start.time;
    const isTooSlow = spent > SAMPLE && spent > seconds * rates[0].milliseconds;
    if (isTooSlow) {
      rates.shift();
      start = end;
    }
  }
  if (there !== board) playback.evolutionOf(board).keepAhead(there.now, board.now);
}

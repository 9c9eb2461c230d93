/** Lets time pass. That stores nothing, unless the board stops or its clock has expired. */
import { isStill } from "../engine/game/actions/time.ts";
import type { Board } from "../engine/game/board.ts";
import type { Frame } from "../engine/game/frame.ts";
import type { Game, News } from "../engine/game/game.ts";
import {
  batchOf,
  generationOf,
  generationOfAction,
  goalOfPoll,
  isExpired,
} from "../engine/game/pace.ts";
import { latestGeneration, paceOf, type Seen, withClock } from "../engine/game/pace.ts";
import { within } from "../store/kv/deadline.ts";
import { BUDGET } from "./budget.ts";
import type { GameContext, GameSource } from "./context.ts";
import { framesFor } from "./frames.ts";
import { JOB_SLICES } from "./hooks.ts";
import { stoppedBy } from "./playback.ts";
import { withSignal } from "./signal.ts";

/** The frames that follow `generation`. There are none if nothing has changed. */
export async function poll(context: GameContext, generation: number): Promise<Frame[]> {
  const { source, window } = context;
  if (isExpired(source.game.board, Date.now())) await restartClock(context);
  const before = source.game.board;
  // A poll that names no revision means the present one.
  const revision = context.seen.shown?.revision ?? before.revision;
  const seen = { ...context.seen, shown: { revision, generation } };
  const framesASecond = Math.min(window.framesASecond, window.frameLimit);

  const playAt = async (frameRate: number) => {
    const goal = goalOfPoll(before, seen, Date.now(), Math.min(framesASecond, frameRate));
    if (before.job) await resumeJob(context);
    else await runTo(context, goal, budgetOfPoll(before, seen, framesASecond));

    const { board } = source.game;
    // A long replay takes several polls. The window keeps its frame meanwhile.
    if ((generationOf(board, window.shown, Date.now()) ?? 0) > board.now.generation) return [];
    const hasStopped = isStill(board) && !isStill(before);
    return await framesFor(context, BUDGET.batch, hasStopped ? {} : undefined, frameRate);
  };
  return batchOf(before, seen, Date.now(), framesASecond)
    ? await context.scheduler.pool.workload.share(window.key, before, playAt)
    : await playAt(Infinity);
}

/** Brings a window up to date, without moving time. */
export async function currentFrames(
  context: GameContext,
  news: News = {},
  budget = BUDGET.replay,
): Promise<Frame[]> {
  await currentGame(context, budget);
  return await framesFor(context, BUDGET.action, news);
}

/** The game at the latest frame that the browser has had, or that the board's clock has reached. */
export async function currentGame(context: GameContext, budget = BUDGET.replay): Promise<Game> {
  const { source, seen } = context;
  await runTo(context, latestGeneration(source.game.board, seen, Date.now()), budget);
  return await withSignal(source.game, context);
}

export function runTo(context: GameContext, goal: number, budget: number): Promise<void> {
  const { source: { playback }, scheduler } = context;
  const isWanted = ({ target, now }: Board) => goal === target || goal > now.generation;
  return move(context, budget, isWanted, (board) => playback.run(board, goal, budget, scheduler));
}

/** Does a slice of the long job that is moving the board, if there is one. */
export function resumeJob(context: GameContext): Promise<void> {
  const runSlice = (board: Board) =>
    JOB_SLICES[board.job!](board, context).catch((error) => stoppedBy(error, board));
  return move(context, BUDGET.jump, ({ job }) => job !== null, runSlice);
}

/** Of several requests one runs the board, and the others wait for what it finds. */
async function move(
  { source, source: { playback } }: GameContext,
  budget: number,
  isWanted: (board: Board) => boolean,
  run: (board: Board) => Promise<Board>,
): Promise<void> {
  const deadline = performance.now() + budget;
  let { board } = source.game;
  const { revision } = board;
  const isDue = (board: Board) =>
    board.revision === revision && performance.now() <= deadline && isWanted(board);
  while (playback.running && isDue(board)) {
    // If that run fails, it may be only because its own client has gone.
    const finished = playback.running.catch(() => {});
    await within(Math.max(0, deadline - performance.now()) + 1, finished, () => {});
    board = source.game.board;
  }
  if (playback.running || !isDue(board)) return;
  playback.running = run(board).then((next) => keep(source, board, next));
  await playback.running.finally(() => playback.running = null);
}

/** Takes the board to where a run has left it. That is stored only if the board has stopped. */
async function keep(source: GameSource, board: Board, next: Board): Promise<void> {
  // An action has come in between, and this run is of the board before it.
  if (source.game.board.revision !== board.revision) return;
  if (isStill(next) && !isStill(board)) await source.trySave({ board: next });
  else source.playback.moveTo(next.now);
}

function budgetOfPoll(board: Board, seen: Seen, framesASecond: number): number {
  const { kind } = paceOf(board);
  if (kind === "seeking") return BUDGET.jump;
  // After a restart, or on another instance, the window is ahead of the board.
  const isReplay = kind === "polled" &&
    generationOfAction(board, seen, Date.now()) !== board.now.generation;
  if (isReplay) return BUDGET.replay;
  // A batch has its own time, after its first frame.
  return batchOf(board, seen, Date.now(), framesASecond) ? BUDGET.frame : BUDGET.batch;
}

/** The board goes on from where its clock left it. */
async function restartClock(context: GameContext): Promise<void> {
  const { board } = await currentGame(context);
  const time = Date.now();
  if (isExpired(board, time)) await context.source.trySave({ board: withClock(board, time) });
}

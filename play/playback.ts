/**
 * A board running on in memory from its stored record. All of this can be lost at any time, since
 * any generation can be replayed from what is stored.
 */
import { Mutex } from "async-mutex";
import type { Slice } from "../engine/analysis/settle.ts";
import { describeEnding } from "../engine/analysis/settling.ts";
import {
  bytesOf,
  NO_TREND,
  observe,
  suspectedPeriods,
  type Trend,
} from "../engine/analysis/trend.ts";
import { stopped } from "../engine/game/actions/time.ts";
import type { Board, Goal } from "../engine/game/board.ts";
import { thinned } from "../engine/game/checkpoints.ts";
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { hasMarks } from "../engine/rules/law.ts";
import { isSameWorld, populationOf, type World } from "../engine/rules/world.ts";
import { StoreUnavailable } from "../store/kv/errors.ts";
import { isTrivial, lanesToRun } from "./policy.ts";
import { RemoteRun } from "./workers/remote_run.ts";
import type { Scheduler } from "./workers/scheduler.ts";

/**
 * The quick worker is given so many times as much as the serving thread. A jump is not for either.
 */
const QUICK_TO_HERE = 16;
const COMMON_PERIODS = Array.from({ length: 30 }, (_, i) => i + 1);
/** A stored world becomes a checkpoint when the board has run this many generations past it. */
const CHECKPOINT_DISTANCE = 50;
/** Made once, because an error's stack keeps in memory the request that made it, body and all. */
const UNANSWERED = new StoreUnavailable("an earlier action is unanswered");

export class Playback {
  /** Actions take turns, which spares them losing races at the database. */
  readonly actions = new Mutex(UNANSWERED);

  /** The run that a poll has under way. */
  running: Promise<void> | null = null;
  /** Milliseconds of running since the board was last stored, and when that was last tried. */
  effort = 0;
  checkpointTriedAt = 0;

  #record: Board;
  #now: World;
  #board?: Board;
  #trend: Trend;
  /** Worlds that were passed on the way, to step back from. */
  #passed: World[] = [];
  /** The ends of the latest batches of frames, from which the next polls will go on. */
  #ahead: World[] = [];
  #remote = new RemoteRun();
  /** How far the search for the generation at which it settles has come. */
  #slice?: Slice;
  #hasLookedAhead = false;

  constructor(record: Board) {
    this.#record = record;
    this.#now = record.now;
    this.#trend = trendOf(record);
  }

  /** The board as it would be stored now. */
  get board(): Board {
    if (this.#board?.now !== this.#now) this.#board = this.#at(this.#record, this.#now);
    return this.#board;
  }

  /** The memory that this takes besides the record. */
  get bytes(): number {
    const stored = this.#record.now.universe;
    return [this.#now, this.#slice?.world ?? this.#record.now, ...this.#passed, ...this.#ahead]
      .reduce(
        (sum, { universe }) => universe === stored ? sum : sum + universe.bytes,
        1000 + bytesOf(this.#trend),
      );
  }

  /**
   * Takes up the latest record, keeps what is still true of the run so far, and gives the board.
   */
  follow(record: Board): Board {
    const old = this.#record;
    if (record === old) return this.board;
    this.#record = record;
    this.#board = undefined;
    this.effort = 0;
    if (!isSameWorld(record.origin, old.origin)) {
      this.#now = record.now;
      this.#trend = trendOf(record);
      this.#slice = undefined;
      this.#passed = [];
      this.#ahead = [];
      this.#remote = new RemoteRun();
    } else if (record.revision !== old.revision || record.now.generation > this.#now.generation) {
      this.moveTo(record.now);
    }
    this.#hasLookedAhead &&= record.revision === old.revision;
    return this.board;
  }

  moveTo(world: World): void {
    if (world.generation !== this.#now.generation) {
      // A small board is quicker to replay from its record than to keep.
      const isNear = isTrivial(world.universe, world.generation - this.#record.now.generation);
      if (!isNear) this.#passed = thinned([...this.#passed, this.#now], world.generation);
      this.#trend = observe(this.#trend, world);
    }
    this.#now = world;
  }

  keepAhead(world: World): void {
    const others = this.#ahead.filter(({ generation }) => generation > this.#now.generation);
    this.#ahead = [world, ...others.slice(0, 1)];
  }

  /**
   * Runs a board towards a goal, and pauses it at its target or where it cannot go on. On the
   * way back it stays as it is until it arrives, since nobody has asked for the frames in between.
   */
  async run(
    board: Board,
    goal: Goal,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<Board> {
    // An edit has come in between, and what is kept here is of the board after it.
    if (!isSameWorld(board.origin, this.#record.origin)) {
      return await new Playback(board).run(board, goal, milliseconds, scheduler);
    }
    try {
      if (goal === "settled") return await this.#settle(board, milliseconds, scheduler);
      const world = await this.#reach(board.now, goal, milliseconds, scheduler);
      if (world.generation < Math.min(goal, board.now.generation)) return board;
      const there = this.#at(board, world);
      return world.generation === board.target ? stopped(there) : there;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const cause = error instanceof TooLarge
        ? "the board has reached a limit"
        : "the pattern is too slow to run";
      return stopped(board, `${cause}. ${error.message}`);
    }
  }

  /** The search starts at the last edit, since the board may have run past the answer. */
  async #settle(board: Board, milliseconds: number, scheduler: Scheduler): Promise<Board> {
    const { origin } = board;
    const last = this.#slice;
    const slice = last?.ending
      ? last
      : await scheduler.run("settle", last?.world ?? origin, last?.search ?? null, milliseconds);
    if (isSameWorld(origin, this.#record.origin)) this.#slice = slice;
    const { universe, generation } = slice.world;
    const isSettled = slice.ending?.kind === "settled";
    const moves = isSettled || generation > board.now.generation;
    let now = moves ? { ...origin, universe, generation } : board.now;
    if (moves && hasMarks(origin.rule)) {
      // The search has left the marks behind, so the board is run there, which may take more polls.
      now = await this.#reach(board.now, generation, milliseconds, scheduler);
      if (now.generation < Math.min(generation, board.now.generation)) return board;
      if (now.generation < generation) return this.#at(board, now);
    }
    const there = this.#at(board, now);
    if (isSettled) return { ...stopped(there), settlesAt: generation };
    return slice.ending ? stopped(there, describeEnding(slice.ending, slice.world)) : there;
  }

  #at(board: Board, now: World): Board {
    if (now === board.now) return board;
    const { origin, checkpoints, now: stored } = this.#record;
    const isFarOn = stored.generation > origin.generation &&
      now.generation >= stored.generation + CHECKPOINT_DISTANCE;
    const worlds = isFarOn ? [...checkpoints, stored] : checkpoints;
    return { ...board, now, checkpoints: thinned(worlds, now.generation) };
  }

  /** The world nearest to a generation that the time allows, which is never past it. */
  async #reach(
    from: World,
    generation: number,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<World> {
    const { origin, checkpoints, now } = this.#record;
    const remote = this.#remote;
    const start = performance.now();
    let world = [...checkpoints, now, ...this.#passed, ...this.#ahead, this.#now, from].reduce(
      (best, one) => one.generation >= best.generation && one.generation <= generation ? one : best,
      origin,
    );
    if (world.generation === generation) return world;
    const distance = generation - world.generation;
    const [lane] = lanesToRun(world, distance).trials;
    if (lane && isTrivial(world.universe, distance / QUICK_TO_HERE)) {
      const { universe, generation: reached } = await scheduler.run(
        "advanceSmall",
        world,
        generation,
        lane,
      );
      world = { ...world, universe, generation: reached };
    }
    if (world.generation < generation) {
      world = await remote.advance(world, generation, milliseconds, scheduler);
      const isUseful = world.generation < generation && isSameWorld(origin, this.#record.origin);
      if (isUseful) this.#passed = thinned([...this.#passed, world], generation);
    }
    this.effort += performance.now() - start;
    return world;
  }

  /**
   * Proves the cycle that the trend suggests. A small board is searched for a short one at once.
   */
  async trendWithCycle(scheduler: Scheduler): Promise<Trend> {
    const trend = this.#trend;
    const now = this.#now;
    const { universe } = now;
    if (trend.cycle || populationOf(now) === 0n) return trend;
    const looksAhead = !this.#hasLookedAhead &&
      isTrivial(universe, 2 * COMMON_PERIODS.length);
    const periods = looksAhead ? COMMON_PERIODS : suspectedPeriods(trend);
    this.#hasLookedAhead = true;
    if (periods.length === 0) return trend;
    const cycle = await scheduler.run("findCycle", now, periods);
    if (this.#trend === trend) this.#trend = { ...trend, cycle };
    return { ...trend, cycle };
  }
}

function trendOf({ origin, checkpoints, now }: Board): Trend {
  return [...new Set([origin, ...checkpoints, now])].reduce(observe, NO_TREND);
}

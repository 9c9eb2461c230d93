/**
 * A board running on in memory from its stored record. It can be lost at any time, since any
 * generation can be replayed from what is stored.
 */
import { stopped } from "../engine/game/actions/time.ts";
import type { Board } from "../engine/game/board.ts";
import { thinned } from "../engine/game/checkpoints.ts";
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { isSameWorld, type World } from "../engine/rules/world.ts";
import { Chart } from "./chart.ts";
import { Evolution } from "./evolution.ts";
import type { Tracker } from "./tracker.ts";
import type { Scheduler } from "./workers/scheduler.ts";

/** A stored world becomes a checkpoint when the board has run this many generations past it. */
const CHECKPOINT_DISTANCE = 50;

export class Playback {
  /** The run that a poll has under way. */
  running: Promise<void> | null = null;
  /** Milliseconds of running since the board was last stored, without the waits for a worker. */
  effort = 0;
  readonly chart = new Chart();
  /** For each seat whose member follows an object. */
  readonly trackers = new Map<number, Tracker>();

  #record: Board;
  #board: Board;
  #evolution: Evolution;

  constructor(record: Board, evolution = new Evolution(record)) {
    this.#record = this.#board = record;
    this.#evolution = evolution;
  }

  get revision(): number {
    return this.#record.revision;
  }

  /** How far the board has run here, unless it has changed since this last followed it. */
  worldIn(revision: number): World | null {
    return revision === this.revision ? this.#board.now : null;
  }

  /** The memory that this takes besides the record. */
  get bytes(): number {
    const [stored, present] = [this.#record.now.universe, this.#board.now.universe];
    const own = present === stored ? 0 : present.bytes;
    const tracked = this.trackers.values().reduce((sum, { bytes }) => sum + bytes, 0);
    return own + tracked + Chart.BYTES + this.#evolution.bytesBeside([stored, present]);
  }

  /** Takes up the latest record, and gives the board as far as it has run from that. */
  follow(record: Board): Board {
    const old = this.#record;
    if (record === old) return this.#board;
    const { now } = this.#board;
    this.#record = record;
    this.effort = 0;
    if (!isSameWorld(record.origin, old.origin)) {
      this.#evolution = new Evolution(record);
      return this.#board = record;
    }
    // A checkpoint has the same revision, and the board may have run on while it was written.
    const isCheckpoint = record.revision === old.revision &&
      record.now.generation <= now.generation;
    if (!isCheckpoint) this.moveTo(record.now);
    return this.#board = isCheckpoint ? this.#at(record, now) : record;
  }

  moveTo(world: World): void {
    const { now } = this.#board;
    if (world.generation !== now.generation) this.#evolution.noteMove(now, world, this.#record.now);
    this.#board = this.#at(this.#board, world);
  }

  /** Goes on with a board that differs from its record, until a new record comes. */
  keepUnsaved(board: Board): void {
    this.moveTo(board.now);
    this.#board = board;
  }

  /** If an edit has come in between, what is kept here is of no use to the board before it. */
  evolutionOf(board: Board): Evolution {
    return this.#isPresentSpan(board) ? this.#evolution : new Evolution(board);
  }

  /**
   * Runs a board towards a goal, and pauses it at its target or where it cannot go on. On the
   * way back it stays as it is until it arrives, since nobody has asked for the frames in between.
   */
  async run(
    board: Board,
    goal: number,
    milliseconds: number,
    scheduler: Scheduler,
  ): Promise<Board> {
    if (!this.#isPresentSpan(board)) {
      return await new Playback(board).run(board, goal, milliseconds, scheduler);
    }
    try {
      const known = [...this.#record.checkpoints, this.#record.now, this.#board.now, board.now];
      const start = performance.now() - scheduler.waited;
      const world = await this.#evolution.reach(known, goal, milliseconds, scheduler);
      this.effort += performance.now() - scheduler.waited - start;
      if (world.generation < Math.min(goal, board.now.generation)) return board;
      const there = this.#at(board, world);
      return world.generation === board.target ? stopped(there) : there;
    } catch (error) {
      return stoppedBy(error, board);
    }
  }

  #isPresentSpan({ origin }: Board): boolean {
    return isSameWorld(origin, this.#record.origin);
  }

  /** The board at another world, with the checkpoints that are worth storing with it there. */
  #at(board: Board, now: World): Board {
    if (now === board.now) return board;
    const { origin, checkpoints, now: stored } = this.#record;
    const isFarOn = stored.generation > origin.generation &&
      now.generation >= stored.generation + CHECKPOINT_DISTANCE;
    const worlds = isFarOn ? [...checkpoints, stored] : checkpoints;
    return { ...board, now, checkpoints: thinned(worlds, now.generation) };
  }
}

/** Pauses a board whose run has been refused, and says why. Any other error is thrown again. */
export function stoppedBy(error: unknown, board: Board): Board {
  if (!(error instanceof Refusal)) throw error;
  const cause = error instanceof TooLarge
    ? "the board has reached a limit"
    : "the pattern is too slow to run";
  return stopped(board, `${cause}. ${error.message}`);
}

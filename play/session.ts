/** One request's hold on its player's game: it runs it, applies actions to it, and commits them. */
import type { Board, Goal } from "../engine/game/board.ts";
import type { Frame, Game, Outcome } from "../engine/game/game.ts";
import { checkReachable, nextGeneration, pollInterval } from "../engine/game/time.ts";
import { digits } from "../engine/numbers.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Terms } from "../store/commit.ts";
import { StoreUnavailable } from "../store/errors.ts";
import { needsRenewal } from "../store/record.ts";
import type { Records, Shelf } from "../store/shelf.ts";
import { type Claims, generationOf } from "./claims.ts";
import { Playback } from "./playback.ts";
import { BUDGET, isCheckpointDue, TRUST_INTERVAL } from "./policy.ts";
import type { Ticket } from "./pool.ts";

export type Action = (game: Game) => Outcome | Promise<Outcome>;

/** For how many milliseconds an action is applied anew while other writers keep coming first. */
const PATIENCE = 10_000;

export class Session {
  #playback!: Playback;

  constructor(
    readonly shelf: Shelf,
    readonly ticket: Ticket,
    readonly claims: Claims,
    readonly terms: Terms,
  ) {}

  /** With `mayTrust`, recent records in memory will do while the browser has seen none newer. */
  async start(mayTrust: boolean): Promise<Records> {
    const { shelf, claims: { shown, latest, viewerRevision = 0 } } = this;
    const cached = mayTrust ? shelf.peek(TRUST_INTERVAL) : undefined;
    const revision = Math.max(shown?.revision ?? -1, latest?.revision ?? -1);
    const isCurrent = cached?.board.value.revision === revision &&
      cached.viewer.value.revision >= viewerRevision;
    const records = isCurrent ? cached : await shelf.read();
    this.#playback = shelf.store.recall(shelf.boardId) ?? new Playback(records.board.value);
    shelf.store.remember(shelf.boardId, this.#playback, this.#playback.bytes);
    await this.ticket.admit(records.board.bytes + this.#playback.bytes);
    return records;
  }

  /** Applies an action to the very frame that the player was looking at, and commits the result. */
  async act(action: Action): Promise<Frame> {
    const { shelf, terms } = this, { actions } = this.#playback;
    const isRepeat = async () => !!terms.receipt && await shelf.store.hasReceipt(terms.receipt);
    const done = await actions.acquire(), deadline = Date.now() + PATIENCE;
    try {
      while (Date.now() < deadline) {
        const { records, game } = this.#read();
        const shown = { ...game, board: await this.#replay(game.board) };
        const { board, viewer, message } = await action(shown);
        const values = {
          board: board && revised(await this.#pursue(board, game.board)),
          viewer: viewer === game.viewer ? undefined : viewer && revised(viewer),
        };
        if (await shelf.commit(records, values, terms)) {
          return board ? await this.#frame(message) : { ...await this.current(), message };
        }
        await shelf.read();
        if (await isRepeat()) return await this.current();
      }
      throw new StoreUnavailable("other writers kept changing the board");
    } catch (error) {
      if (error instanceof StoreUnavailable) actions.cancel();
      // A repeat can be refused for the very reason that it has worked.
      if (error instanceof Refusal && await isRepeat()) return await this.current();
      throw error;
    } finally {
      done();
    }
  }

  /** Goes towards a generation, and leaves the board running or paused as it was. */
  jump(generation: number): Promise<Frame> {
    return this.act(async (game) => {
      checkReachable(game.board, generation);
      const free = { ...game.board, target: null, obstacle: null };
      const board = await this.#playback.run(free, generation, BUDGET.jump, this.ticket);
      const message = `Jumped towards generation ${digits(generation)}.`;
      return board.obstacle ? { board } : { board, message };
    });
  }

  /** The latest frame that the browser has had. */
  current(): Promise<Frame> {
    const { board } = this.#read().game;
    return this.#watch(board, this.#latest(board), BUDGET.replay);
  }

  /**
   * Answers a poll. A window that shows the current frame gets the one that is due `milliseconds`
   * later, and any other window gets the current one.
   */
  tick(generation: number, milliseconds?: number): Promise<Frame> {
    const { board } = this.#read().game, { revision } = this.claims.shown ?? board;
    if (board.target !== null) return this.#watch(board, board.target, BUDGET.jump);
    const shown = generationOf(board, { revision, generation });
    if (shown === null || shown < this.#latest(board)) return this.current();
    const next = nextGeneration(board, shown, milliseconds ?? pollInterval(board));
    return this.#watch(board, next, shown > board.now.generation ? BUDGET.replay : BUDGET.frame);
  }

  /** Stores a checkpoint or renews the records, if that is due. No answer depends on it. */
  upkeep(): Promise<unknown> | null {
    const { records, game: { board } } = this.#read(), playback = this.#playback;
    const { savedAt, versionstamp, value: stored } = records.board;
    const age = Date.now() - Math.max(savedAt, playback.triedAt);
    if (!isCheckpointDue(age, playback.effort, board.now.universe.bytes)) return null;
    const hasRun = versionstamp !== null && board.now.generation > stored.now.generation;
    if (!hasRun && !Object.values(records).some(needsRenewal)) return null;
    [playback.triedAt, playback.effort] = [Date.now(), 0];
    return this.shelf.commit(records, hasRun ? { board } : {}, {});
  }

  /** The game as this instance knows it by now, and the records that it follows from. */
  #read(): { records: Records; game: Game } {
    const records = this.shelf.latest;
    this.#playback.follow(records.board.value);
    return { records, game: { board: this.#playback.board, viewer: records.viewer.value } };
  }

  #latest(board: Board): number {
    return Math.max(board.now.generation, generationOf(board, this.claims.latest) ?? 0);
  }

  /** The board at the frame that the window shows or, if that is out of reach, as it is. */
  async #replay(board: Board): Promise<Board> {
    const generation = generationOf(board, this.claims.shown) ?? this.#latest(board);
    const there = await this.#playback.run(board, generation, BUDGET.replay, this.ticket);
    return there.now.generation === generation ? there : board;
  }

  /** Takes a board some way to a new target, so that a step is answered with its result. */
  async #pursue(board: Board, before: Board): Promise<Board> {
    const { target } = board;
    if (target === null || target === before.target && target !== "settled") return board;
    const budget = target === "settled" ? BUDGET.jump : BUDGET.action;
    return await this.#playback.run(board, target, budget, this.ticket);
  }

  /** Lets time pass. Of several polls one runs the board, and the others wait for what it finds. */
  async #watch(seen: Board, goal: Goal, budget: number): Promise<Frame> {
    const playback = this.#playback, deadline = performance.now() + budget;
    for (let board = seen; board.revision === seen.revision; board = this.#read().game.board) {
      const isDue = goal === board.target || goal !== "settled" && goal > board.now.generation;
      if (!isDue || performance.now() > deadline) break;
      if (playback.running) await playback.running;
      else {
        playback.running = this.#advance(board, goal, budget);
        await playback.running.finally(() => playback.running = null);
        break;
      }
    }
    return await this.#frame();
  }

  /** A run is worth a commit only if the board has to stop. */
  async #advance(board: Board, goal: Goal, budget: number): Promise<void> {
    const next = await this.#playback.run(board, goal, budget, this.ticket);
    const { records } = this.#read(), { shelf } = this;
    if (records.board.value.revision !== board.revision) return;
    if (next.paused === board.paused && next.target === board.target) {
      this.#playback.moveTo(next.now);
    } else if (!await shelf.commit(records, { board: revised(next) }, {})) await shelf.read();
  }

  async #frame(message?: string): Promise<Frame> {
    const { shelf } = this, playback = this.#playback, { game } = this.#read();
    const trend = await playback.trendWithCycle(this.ticket);
    shelf.store.remember(shelf.boardId, playback, playback.bytes);
    return { ...game, trend, message };
  }
}

function revised<T extends { revision: number }>(record: T): T {
  return { ...record, revision: record.revision + 1 };
}

/**
 * Time. The server has no timer: a request names the frame that its browser shows, and any instance
 * can replay to that frame from what is stored.
 */
import type { Game } from "../engine/game/game.ts";
import { TooLarge } from "../engine/refusal.ts";
import { checkReachable, halt, pause, strideOf } from "../engine/game/time.ts";
import { digits } from "../engine/numbers.ts";
import type { Board } from "../store/games.ts";
import type { Runner } from "./runner.ts";

/** Milliseconds that a request may spend on running Life. */
const BUDGET = { frame: 100, action: 100, jump: 500, replay: 1000 };

/** A frame, by name. A generation means something only within its revision. */
export interface Seen {
  readonly revision: number;
  readonly generation: number;
}

/** What a request says about its browser. */
export interface Sight {
  /** The frame that the asking tab shows. */
  readonly tab?: Seen;
  /** The last frame sent to any tab. */
  readonly browser?: Seen;
}

export class Playback {
  constructor(readonly runner: Runner, readonly board: Board, readonly sight: Sight) {}

  /** The game at the latest frame that the browser has had. */
  async current(): Promise<Game> {
    const { game } = this.board;
    return await this.#watch(game, this.#latest(game), BUDGET.replay);
  }

  /** Answers a poll: the next frame for a tab that shows the current one, else the current one. */
  async tick(shown: number): Promise<Game> {
    const { game } = this.board;
    if (game.target !== null) return await this.#commit(await this.#pursue(game, BUDGET.jump));
    const revision = this.sight.tab?.revision ?? game.revision;
    const generation = placeOf(game, { revision, generation: shown });
    if (generation === null || generation < this.#latest(game)) return await this.current();
    const budget = generation > game.now.generation ? BUDGET.replay : BUDGET.frame;
    return await this.#watch(game, generation + strideOf(game), budget);
  }

  /** Applies an action to the very frame that the player was looking at, and stores the result. */
  act(action: (game: Game) => Game | Promise<Game>): Promise<Game> {
    return this.board.update(async (game) => {
      const generation = placeOf(game, this.sight.tab) ?? this.#latest(game);
      const seen = await this.#seek(game, generation, BUDGET.replay);
      const next = await this.#pursue(await action(seen), BUDGET.action);
      return await this.runner.foresee(next);
    });
  }

  /** Goes towards a generation, and leaves the game running or paused as it was. */
  async jump(generation: number): Promise<Game> {
    checkReachable(this.board.game, generation);
    const lastAction = `Jumped towards generation ${digits(generation)}.`;
    const game = { ...this.board.game, target: null, lastAction };
    return await this.#commit(await this.#seek(game, generation, BUDGET.jump));
  }

  async #pursue(game: Game, budget: number): Promise<Game> {
    if (game.target === null) return game;
    const next = await this.#seek(game, game.target, budget);
    return next.now.generation === next.target ? pause(next) : next;
  }

  /** Stores a run that was made outside the board's lock, unless a click came first. */
  async #commit(run: Game): Promise<Game> {
    const next = await this.runner.foresee(run);
    return await this.board.update((game) => game.revision === next.revision ? next : game);
  }

  /** Lets time pass, which is worth storing only if the game has to stop. */
  async #watch(game: Game, generation: number, budget: number): Promise<Game> {
    const next = await this.#seek(game, generation, budget);
    if (next.paused === game.paused) return await this.board.progress(next);
    return await this.#commit(next);
  }

  async #seek(game: Game, generation: number, budget: number): Promise<Game> {
    if (generation === game.now.generation) return game;
    try {
      return await this.runner.seek(game, generation, budget);
    } catch (error) {
      if (error instanceof TooLarge) return halt(game, error.message);
      throw error;
    }
  }

  #latest(game: Game): number {
    return Math.max(game.now.generation, placeOf(game, this.sight.browser) ?? 0);
  }
}

/** The generation of a frame, if this game can have shown it. An absurd claim costs nothing. */
export function placeOf(game: Game, seen?: Seen): number | null {
  if (seen?.revision !== game.revision || game.paused) return null;
  // A stored game is at most a checkpoint behind. One that was never stored is empty, and free.
  const reach = game.revision === 0 ? 10_000_000 : 2000 + 200 * game.speed;
  const { generation } = seen;
  const isNear = Math.abs(generation - game.now.generation) <= reach;
  return isNear && generation >= game.origin.generation ? generation : null;
}

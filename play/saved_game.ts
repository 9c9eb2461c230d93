/** A game that is kept in the database, as one request has it. */
import { revised } from "../engine/game/board.ts";
import type { Game } from "../engine/game/game.ts";
import type { Screen } from "../engine/game/view/view.ts";
import { ANY_AGE, type Changes, latestGame, readGame } from "../store/games.ts";
import { saveGame, type StoredGame, trySaveGame } from "../store/games.ts";
import { type Caller, runOnce } from "../store/store.ts";
import type { Caches } from "./caches.ts";
import type { GameContext, GameSource } from "./context.ts";
import { WHEN_LOADED } from "./hooks.ts";
import { SMALL_BYTES } from "./memory.ts";
import { whoIsHere } from "./people/presence.ts";
import { isVisitor, memberOf } from "./permissions.ts";
import { Playback } from "./playback.ts";
import { inTurn } from "./turns.ts";

export interface Asker extends Caller {
  readonly caches: Caches;
  readonly screen: Screen;
}

export interface SavedGameContext extends GameContext, Asker {
  readonly source: SavedGame;
}

export class SavedGame implements GameSource {
  readonly playback: Playback;
  /** A visitor may look at the board, but nothing of their play is stored or seen by others. */
  readonly isVisit: boolean;
  #stored: StoredGame;

  /** Throws unless the board is open to the player. With `allowsDeleted`, its owner's always is. */
  constructor(readonly caller: Asker, stored: StoredGame, readonly allowsDeleted = false) {
    memberOf(stored, allowsDeleted);
    this.#stored = stored;
    this.isVisit = isVisitor(stored);
    const cached = caller.caches.playbacks.get(this.#playbackId);
    this.playback = cached ?? new Playback(stored.board.value);
    if (!cached) this.cachePlayback();
  }

  /** The records, with whatever this instance has learnt since they were loaded. */
  get stored(): StoredGame {
    return latestGame(this.#stored);
  }

  get game(): Game {
    const { stored } = this;
    const me = memberOf(stored, this.allowsDeleted);
    const game: Game = {
      id: stored.id,
      board: this.playback.follow(stored.board.value),
      viewer: stored.viewer.value,
      roster: stored.roster.value,
      me,
      here: whoIsHere(stored, me),
      screen: this.caller.screen,
    };
    return WHEN_LOADED.reduce((game, adjust) => adjust(game), game);
  }

  async commit(decide: (game: Game) => Promise<Changes>): Promise<Changes | null> {
    const { caller, stored: { id } } = this;
    const changes = await inTurn(caller.caches, id, (giveWayDuring) =>
      runOnce(caller, async () => {
        this.#stored = await readGame(caller, id, ANY_AGE);
        const { stored, game } = this;
        const changes = await giveWayDuring(() => decide(game));
        await saveGame(caller, stored, changes);
        return changes;
      }));
    // The request that this one repeats may have landed through another instance.
    if (!changes) this.#stored = await readGame(caller, id);
    return changes;
  }

  async trySave({ board, viewer, roster }: Changes): Promise<void> {
    if (board && this.isVisit) return this.playback.keepUnsaved(board);
    const changes = { board: board && revised(board), viewer: viewer && revised(viewer), roster };
    await trySaveGame(this.caller, this.stored, changes);
  }

  /** Call this again when the playback may have grown. */
  cachePlayback(): void {
    const { playback } = this;
    const { bytes } = this.#stored.board;
    // A playback keeps its record in memory after the store has dropped it.
    const recordBytes = bytes > SMALL_BYTES ? bytes : 0;
    this.caller.caches.playbacks.set(this.#playbackId, playback, playback.bytes + recordBytes);
  }

  get #playbackId(): string {
    return this.isVisit ? this.#stored.viewer.id : this.#stored.id;
  }
}

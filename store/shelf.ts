/** The three records behind a `life` cookie. None of their keys gives its secret away. */
import type { Board } from "../engine/game/board.ts";
import type { Game } from "../engine/game/game.ts";
import type { Viewer } from "../engine/game/viewer.ts";
import type { Change, Terms } from "./commit.ts";
import { readFormat1, splitGame } from "./format_1.ts";
import { BOARD, PLAYER, type Player, VIEWER } from "./forms.ts";
import { digest } from "./ids.ts";
import { needsRenewal, type Stored } from "./record.ts";
import type { Admit, Store } from "./store.ts";

export interface Records {
  readonly player: Stored<Player | null>;
  readonly board: Stored<Board>;
  readonly viewer: Stored<Viewer>;
}

export class Shelf {
  /** A player has one board. Its id follows from theirs, so their first requests agree on it. */
  readonly boardId: string;
  #playerId: string;
  #viewerId: string;
  #records?: Records;

  constructor(readonly store: Store, readonly secret: string, readonly admit: Admit) {
    this.#playerId = digest(secret);
    this.boardId = digest(this.#playerId).slice(0, 24);
    this.#viewerId = `${this.boardId} ${this.#playerId}`;
  }

  /** The copies in memory, if the database confirmed them within `maxAge` milliseconds. */
  peek(maxAge: number): Records | undefined {
    const player = this.store.peek(PLAYER, this.#playerId);
    const board = this.store.peek(BOARD, this.boardId, maxAge);
    const viewer = this.store.peek(VIEWER, this.#viewerId, maxAge);
    return this.#records = player && board && viewer && { player, board, viewer };
  }

  /** The records of the last `peek` or `read`, with whatever this instance has learnt since. */
  get latest(): Records {
    const { store } = this, { player, board, viewer } = this.#records!;
    return this.#records = {
      player: store.peek(PLAYER, this.#playerId) ?? player,
      board: store.peek(BOARD, this.boardId) ?? board,
      viewer: store.peek(VIEWER, this.#viewerId) ?? viewer,
    };
  }

  async read(): Promise<Records> {
    const { store, admit } = this, known = store.peek(PLAYER, this.#playerId);
    const pair = [[BOARD, this.boardId], [VIEWER, this.#viewerId]] as const;
    // A stored player changes only when it is renewed.
    if (known?.value && !needsRenewal(known)) {
      const [board, viewer] = await store.read(admit, ...pair);
      return this.#records = { player: known, board, viewer };
    }
    // A migration deletes the old record as it makes the new, so the old one is looked for first.
    const old = await readFormat1<Board & Viewer>(store, ["games", this.secret], admit);
    const [player, board, viewer] = await store.read(admit, [PLAYER, this.#playerId], ...pair);
    if (!old || player.value) return this.#records = { player, board, viewer };
    await this.commit({ player, board, viewer }, splitGame(old.value), {}, old.deletion);
    return await this.read();
  }

  /**
   * Stores new values for some of the records, and renews the others if that is due. False if they
   * are no longer as in `base`.
   */
  async commit(
    base: Records,
    values: Partial<Game>,
    terms: Terms,
    ...more: Change[]
  ): Promise<boolean> {
    const player = base.player.value
      ? undefined
      : { boards: [this.boardId], current: this.boardId };
    const wanted = [[base.player, player], [base.board, values.board], [
      base.viewer,
      values.viewer,
    ]] as const;
    const changes = wanted.filter(([record, value]) => value || needsRenewal(record))
      .map(([record, value]): Change => [record, value ?? record.value]);
    return await this.store.commit([...changes, ...more], terms);
  }
}

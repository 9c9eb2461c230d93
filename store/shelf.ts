/** The three records behind a `life` cookie. None of their keys gives its secret away. */
import type { Board } from "../engine/game/board.ts";
import type { Game } from "../engine/game/game.ts";
import type { Viewer } from "../engine/game/viewer.ts";
import type { Change, Terms } from "./commit.ts";
import { readFormat1, splitGame } from "./format_1.ts";
import { BOARD, PLAYER, type Player, VIEWER } from "./forms.ts";
import { needsRenewal, type Ref, refTo, type Stored } from "./record.ts";
import type { Admit, Store } from "./store.ts";

export interface Records {
  readonly player: Stored<Player | null>;
  readonly board: Stored<Board>;
  readonly viewer: Stored<Viewer>;
}

export class Shelf {
  /** A player has one board. Its id follows from theirs, so their first requests agree on it. */
  readonly boardId: string;
  #player: Ref<Player | null>;
  #board: Ref<Board>;
  #viewer: Ref<Viewer>;
  #records?: Records;

  /** `playerId` is the digest of `secret`, under which format 1 kept the game. */
  constructor(
    readonly store: Store,
    readonly secret: string,
    playerId: string,
    readonly admit: Admit,
  ) {
    this.boardId = playerId.slice(0, 24);
    this.#player = refTo(PLAYER, playerId);
    this.#board = refTo(BOARD, this.boardId);
    this.#viewer = refTo(VIEWER, `${this.boardId} ${playerId}`);
  }

  /** The copies in memory, if the database confirmed them within `maxAge` milliseconds. */
  peek(maxAge: number): Records | undefined {
    const player = this.store.peek(this.#player);
    const board = this.store.peek(this.#board, maxAge);
    const viewer = this.store.peek(this.#viewer, maxAge);
    return this.#records = player && board && viewer && { player, board, viewer };
  }

  /** The records of the last `peek` or `read`, with whatever this instance has learnt since. */
  get latest(): Records {
    const { store } = this, { player, board, viewer } = this.#records!;
    return this.#records = {
      player: store.peek(this.#player) ?? player,
      board: store.peek(this.#board) ?? board,
      viewer: store.peek(this.#viewer) ?? viewer,
    };
  }

  async read(): Promise<Records> {
    const { store, admit } = this, known = store.peek(this.#player);
    const pair = [this.#board, this.#viewer] as const;
    // A stored player changes only when it is renewed.
    if (known?.value && !needsRenewal(known)) {
      const [board, viewer] = await store.read(admit, ...pair);
      return this.#records = { player: known, board, viewer };
    }
    // A migration deletes the old record as it makes the new, so the old one is looked for first.
    const old = await readFormat1<Board & Viewer>(store, ["games", this.secret], admit);
    const [player, board, viewer] = await store.read(admit, this.#player, ...pair);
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

/** What `act` and `poll` are given. A handler's `c.var` is one, once `loadGame` has run. */
import type { Window } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import type { Seen } from "../engine/game/pace.ts";
import type { Changes } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Playback } from "./playback.ts";
import type { Scheduler } from "./workers/scheduler.ts";

export interface GameContext {
  readonly source: GameSource;
  readonly window: Window;
  readonly seen: Seen;
  readonly scheduler: Scheduler;
  readonly store: Store;
}

/** Where a game comes from and its changes go: the database, or for a share link nowhere. */
export interface GameSource {
  readonly playback: Playback;
  /** Other requests change the game during any `await`, so read this afresh after each. */
  readonly game: Game;
  /** Saves what an action decides. Null if the request repeats one that has been saved. */
  commit(decide: (game: Game) => Promise<Changes>): Promise<Changes | null>;
  /** Saves what time alone has changed. If another writer comes first, theirs stands. */
  trySave(changes: Changes): Promise<void>;
}

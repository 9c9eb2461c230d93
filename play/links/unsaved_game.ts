/** A share link as one visitor has it. Nothing is stored, so each request says where they are. */
import { type Board, revised } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { hostOf, NEW_ROSTER } from "../../engine/game/people/roster.ts";
import { boardFrom, type Snapshot, viewAfterResize, viewOn } from "../../engine/game/snapshot.ts";
import type { Screen, View } from "../../engine/game/view/view.ts";
import { NEW_VIEWER } from "../../engine/game/viewer.ts";
import type { Changes } from "../../store/games.ts";
import { BUDGET } from "../budget.ts";
import type { Caches } from "../caches.ts";
import type { GameSource } from "../context.ts";
import { Playback } from "../playback.ts";
import type { Scheduler } from "../workers/scheduler.ts";
import { SharedEvolution } from "./shared_evolution.ts";

/** Where a visitor is. What is left out is as in the link. */
export interface Place extends Partial<View>, Partial<Pick<Board, "paused" | "speed">> {
  readonly generation?: number;
  readonly target?: number;
  /** The screen that the view is for, if the window has been resized since. */
  readonly before?: Screen;
}

export async function openLink(
  { caches, scheduler }: { caches: Caches; scheduler: Scheduler },
  id: string,
  snapshot: Snapshot,
  place: Place,
  screen: Screen,
): Promise<UnsavedGame> {
  const { before = screen } = place;
  const { paused, speed, x, y, zoom } = { ...snapshot, ...viewOn(before, snapshot), ...place };
  const view = viewAfterResize(screen, snapshot, { view: { x, y, zoom }, screen: before });
  const notBeforeStart = (generation = 0) => Math.max(generation, snapshot.world.generation);
  const start = boardFrom({ ...snapshot, paused, speed });
  const evolution = caches.links.get(id) ?? new SharedEvolution(start);
  caches.links.set(id, evolution, evolution.bytes);
  await scheduler.reserveMemory(snapshot.world.universe.bytes);

  const playback = new Playback(start, evolution);
  const there = await playback.run(
    start,
    notBeforeStart(place.generation),
    BUDGET.replay,
    scheduler,
  );
  const target = place.target === undefined ? null : notBeforeStart(place.target);
  const board = { ...there, target };
  playback.keepUnsaved(board);
  const viewer = { ...NEW_VIEWER, view };
  const people = { roster: NEW_ROSTER, me: hostOf(NEW_ROSTER), here: [] };
  return new UnsavedGame(playback, { id, board: start, viewer, screen, ...people });
}

export class UnsavedGame implements GameSource {
  /** Its board stands for the record that a saved game has. */
  #game: Game;

  constructor(readonly playback: Playback, game: Game) {
    this.#game = game;
  }

  get game(): Game {
    return { ...this.#game, board: this.playback.follow(this.#game.board) };
  }

  async commit(decide: (game: Game) => Promise<Changes>): Promise<Changes> {
    const changes = await decide(this.game);
    const { board = this.#game.board, viewer = this.#game.viewer } = changes;
    this.#game = { ...this.#game, board, viewer };
    return changes;
  }

  async trySave({ board }: Changes): Promise<void> {
    await this.commit(() => Promise.resolve({ board: board && revised(board) }));
  }
}

/** Moves the selection along with the object that Follow was started on. */
import type { Box } from "../engine/cells/geometry.ts";
import type { Game } from "../engine/game/game.ts";
import { type Place, type Signal, signalOf } from "../engine/game/viewer.ts";
import { Refusal } from "../engine/refusal.ts";
import { isSameWorld } from "../engine/rules/world.ts";
import { isDeepStrictEqual } from "node:util";
import { BUDGET } from "./budget.ts";
import type { GameContext } from "./context.ts";
import { Tracker } from "./tracker.ts";

/** The game with its selection around the followed object, or else with that object marked lost. */
export async function withSignal(game: Game, context: GameContext): Promise<Game> {
  const { board: { origin, now }, viewer, me } = game;
  const { trackers } = context.source.playback;
  const stored = signalOf(viewer);
  if (!stored) trackers.delete(me.seat);
  if (!stored || !viewer.selection || now.generation >= (stored.lostAt ?? Infinity)) return game;

  // An edit changes the object's future, so it is picked again where it was at that edit.
  const start = stored.start.generation >= origin.generation ? stored.start : {
    generation: origin.generation,
    box: trackers.get(me.seat)?.nearest(origin.generation).box ?? viewer.selection,
  };
  // Before the generation at which it was picked, the selection waits for it.
  const box = now.generation <= start.generation
    ? start.box
    : await find(game, context, start, viewer.selection);
  const next: Signal = { start, lostAt: box ? null : now.generation };
  const signal = isDeepStrictEqual(next, stored) ? stored : next;
  const selection = !box || isDeepStrictEqual(box, viewer.selection) ? viewer.selection : box;
  const isSame = signal === stored && selection === viewer.selection;
  return isSame ? game : { ...game, viewer: { ...viewer, signal, selection } };
}

async function find(
  { board, me }: Game,
  { source: { playback }, scheduler }: GameContext,
  start: Place,
  selection: Box,
): Promise<Box | null> {
  try {
    let tracker = playback.trackers.get(me.seat);
    if (
      !tracker || !isSameWorld(tracker.origin, board.origin) ||
      !isDeepStrictEqual(tracker.start, start)
    ) {
      const { now } = await playback.run(board, start.generation, BUDGET.replay, scheduler);
      if (now.generation !== start.generation) return null;
      tracker = new Tracker(board.origin, start, await scheduler.run("withoutBox", now, start.box));
      playback.trackers.set(me.seat, tracker);
    }
    return await tracker.find(board.now, selection, scheduler);
  } catch (error) {
    // Without the object, the board may explode and reach a limit. That must not stop the real one.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A running board is stored now and then, so that no instance has far to replay. */
import type { Game } from "../engine/game/game.ts";
import { afterChange } from "../engine/game/pace.ts";
import { trySaveGame } from "../store/games.ts";
import type { Playback } from "./playback.ts";
import type { SavedGame } from "./saved_game.ts";

/** Milliseconds between two checkpoints. */
const INTERVAL = 60_000;
/** By now a checkpoint waits for no other, since a shared board's clock expires soon after. */
const OVERDUE = 70_000;

/** A write that fails is not tried again at once. */
const lastTries = new WeakMap<Playback, number>();

/** Gives the write, if one is due. */
export function checkpointIfDue(source: SavedGame, { board }: Game): Promise<void> | null {
  const { caller, playback, stored } = source;
  const { checkpoints } = caller.caches;
  const { savedAt, versionstamp, value: saved } = stored.board;
  const time = Date.now();
  const age = time - Math.max(savedAt, lastTries.get(playback) ?? 0);
  // It comes sooner if a replay would take long. Writes are billed by size, so a large board has
  // to have run for longer.
  const isWorthIt = playback.effort >= 1000 + board.now.universe.bytes / 200;
  if (age < INTERVAL && !isWorthIt) return null;
  // Boards that were opened together fall due together, and polls would wait behind their writes.
  if (checkpoints.underWay > 0 && age < OVERDUE) return null;
  const hasRun = versionstamp !== null && board.now.generation > saved.now.generation;
  if (!hasRun) return null;
  lastTries.set(playback, time);
  playback.effort = 0;
  checkpoints.underWay++;
  return trySaveGame(caller, stored, { board: afterChange(board, board, time) })
    .finally(() => checkpoints.underWay--);
}

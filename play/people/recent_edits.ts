import type { Game } from "../../engine/game/game.ts";
import { isEditToShow, withRecentEdit } from "../../engine/game/people/recent_edits.ts";
import type { Changes } from "../../store/games.ts";
import type { GameContext } from "../context.ts";

/** Notes in a shared board where its cells have just been edited, for the others to see. */
export async function withEditShown(
  { board: before, me }: Game,
  changes: Changes,
  { scheduler }: GameContext,
): Promise<Changes> {
  const { board } = changes;
  if (!board) return changes;
  const box = isEditToShow(before, board)
    ? await scheduler.run("changedBox", before.now.universe, board.now.universe)
    : null;
  return { ...changes, board: withRecentEdit(board, me.seat, box, Date.now()) };
}

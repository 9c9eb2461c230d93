/** Where people have just edited, for the others to see. */
import type { Box } from "../../cells/geometry.ts";
import type { Board, RecentEdit } from "../board.ts";
import { isShared } from "../pace.ts";

/** Milliseconds for which an edit is sent to windows. They fade it out themselves. */
const SHOWN_FOR = 2500;
/** Comparing larger boards would cost more than the edit did. */
const MAX_COMPARED_BYTES = 2 ** 20;

export function editsToShow({ recentEdits }: Board, time: number): RecentEdit[] {
  return recentEdits.filter((edit) => edit.time > time - SHOWN_FOR);
}

/** Whether a change is an edit whose place the others are to be shown. */
export function isEditToShow(before: Board, after: Board): boolean {
  const old = before.now.universe;
  const { universe, generation } = after.now;
  return isShared(after) && universe !== old && after.origin !== before.origin &&
    generation === before.now.generation && old.bytes + universe.bytes <= MAX_COMPARED_BYTES;
}

/**
 * Notes where a member has edited, if there is a box, and forgets edits that are too old to show.
 */
export function withRecentEdit(board: Board, seat: number, box: Box | null, time: number): Board {
  const edits = editsToShow(board, time);
  const others = edits.filter((edit) => edit.seat !== seat);
  return { ...board, recentEdits: box ? [...others, { seat, box, time }] : edits };
}

/** Where a lesson would be in other people's way, the player takes it on a board of their own. */
import { revised } from "../../engine/game/board.ts";
import { teach } from "../../engine/game/lessons/actions.ts";
import { isPresenting } from "../../engine/game/people/presenting.ts";
import { guestsOf, hostOf } from "../../engine/game/people/roster.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import { saveGame, type StoredGame } from "../../store/games.ts";
import { loadPlayer, recordsOf, withCurrentBoard } from "../../store/players.ts";
import { type Caller, runOnce } from "../../store/store.ts";
import { reusedBoard } from "../people/boards.ts";

/**
 * Only its owner may put a lesson on a board: while alone there, or to present it. On a copy of a
 * task the owner does not count as alone, since the task's maker may be looking at the work.
 */
export function mayTeachAt({ isOwn, board, roster: { value: roster } }: StoredGame): boolean {
  const { setAside, task } = board.value;
  if (!isOwn) return false;
  return setAside !== null || (guestsOf(roster).length > 0 ? isPresenting({ roster }) : !task);
}

/** Shows a step on the player's board for lessons, makes that board current, and gives its id. */
export async function teachOnOwnBoard(
  caller: Caller & { screen: Screen },
  step: number,
  cameFrom: string,
): Promise<string> {
  let id = "";
  await runOnce(caller, async () => {
    const [{ value: { lessonBoard } }] = recordsOf(await loadPlayer(caller));
    const stored = await reusedBoard(caller, lessonBoard);
    id = stored.id;
    const roster = stored.roster.value;
    const { board, viewer } = teach({
      id,
      here: [],
      board: stored.board.value,
      viewer: stored.viewer.value,
      roster,
      me: hostOf(roster),
      screen: caller.screen,
    }, step);
    await saveGame(caller, stored, {
      board: revised({ ...board, name: board.name || "Lesson" }),
      viewer: revised({ ...viewer, cameFrom }),
      player: { ...withCurrentBoard(stored.player, id, true), lessonBoard: id },
    });
  });
  return id;
}

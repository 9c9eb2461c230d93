/** A player solves all the built-in puzzles on one board, so that they do not fill My boards. */
import { startOf, taskOfPuzzle } from "../../engine/game/tasks/solving.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Puzzle } from "../../engine/tasks/puzzle.ts";
import { saveGame } from "../../store/games.ts";
import { loadPlayer, recordsOf, type StoredPlayer, withCurrentBoard } from "../../store/players.ts";
import { type Caller, runOnce } from "../../store/store.ts";
import { reusedBoard } from "../people/boards.ts";

/** Makes that board current, and gives its id. A puzzle that is on it already stays as it is. */
export async function openPuzzle(
  caller: Caller & { screen: Screen },
  puzzle: Puzzle,
): Promise<string> {
  let id = "";
  await runOnce(caller, async () => {
    const [{ value: { puzzleBoard } }] = recordsOf(await loadPlayer(caller));
    const stored = await reusedBoard(caller, puzzleBoard);
    id = stored.id;
    const [old, oldViewer] = [stored.board.value, stored.viewer.value];
    const { board, viewer } = startOf(
      taskOfPuzzle(puzzle),
      caller.screen,
      "Puzzles",
    );
    const revision = old.revision + 1;
    await saveGame(caller, stored, {
      ...old.task?.puzzle !== puzzle.id && {
        board: { ...board, revision, replacedAt: revision },
        viewer: { ...viewer, revision: oldViewer.revision + 1, look: oldViewer.look },
      },
      player: { ...withCurrentBoard(stored.player, id, true), puzzleBoard: id },
    });
  });
  return id;
}

/** The ids of the puzzles that the player has solved, in this browser or a linked one. */
export function solvedBy(player: StoredPlayer): Set<string> {
  return new Set(recordsOf(player).flatMap(({ value }) => value.solvedPuzzles ?? []));
}

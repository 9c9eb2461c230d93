/**
 * The built-in puzzles take turns on one board, so that they do not fill My boards. An unfinished
 * answer keeps its board, and the next puzzle gets a further one.
 */
import type { Board } from "../../engine/game/board.ts";
import { startOf, taskOfPuzzle } from "../../engine/game/tasks/solving.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Puzzle } from "../../engine/tasks/puzzle.ts";
import { saveGame } from "../../store/games.ts";
import { loadPlayer, recordsOf, type StoredPlayer, withCurrentBoard } from "../../store/players.ts";
import { type Caller, runOnce } from "../../store/store.ts";
import { reusedBoard } from "../people/boards.ts";

/** Makes the puzzle's board current, and gives its id. A puzzle that is on one stays as it is. */
export async function openPuzzle(
  caller: Caller & { screen: Screen },
  puzzle: Puzzle,
): Promise<string> {
  let id = "";
  await runOnce(caller, async () => {
    const [{ value: { puzzleBoards = [] } }] = recordsOf(await loadPlayer(caller));
    const boards = (await Promise.all(puzzleBoards.map((id) => reusedBoard(caller, id))))
      .filter(({ id }) => puzzleBoards.includes(id));
    const stored = boards.find(({ board }) => board.value.task?.puzzle === puzzle.id) ??
      boards.find(({ board }) => !isUnfinished(board.value)) ??
      await reusedBoard(caller);
    id = stored.id;
    const [old, oldViewer] = [stored.board.value, stored.viewer.value];
    const { board, viewer } = startOf(
      taskOfPuzzle(puzzle),
      caller.screen,
      `Puzzle: ${puzzle.name}`,
    );
    const revision = old.revision + 1;
    await saveGame(caller, stored, {
      ...old.task?.puzzle !== puzzle.id && {
        board: { ...board, revision, replacedAt: revision },
        viewer: { ...viewer, revision: oldViewer.revision + 1, look: oldViewer.look },
      },
      player: {
        ...withCurrentBoard(stored.player, id, true),
        puzzleBoards: [...new Set([...boards.map(({ id }) => id), id])],
      },
    });
  });
  return id;
}

/** The player has edited it, and has not had these very cells judged right. */
function isUnfinished({ task, undo, redo }: Board): boolean {
  return undo.length + redo.length > 0 && !task?.verdict?.isSolved;
}

/** The ids of the puzzles that the player has solved, in this browser or a linked one. */
export function solvedBy(player: StoredPlayer): Set<string> {
  return new Set(recordsOf(player).flatMap(({ value }) => value.solvedPuzzles ?? []));
}

/** Checking an answer against its task's goal. */
import type { Frame } from "../../engine/game/frame.ts";
import { taskAt } from "../../engine/game/tasks/actions.ts";
import { withVerdict } from "../../engine/game/tasks/solving.ts";
import { Refusal } from "../../engine/refusal.ts";
import { recordFor } from "../../store/players.ts";
import { act } from "../act.ts";
import { requireOwner } from "../permissions.ts";
import type { SavedGameContext } from "../saved_game.ts";

export function check(context: SavedGameContext): Promise<Frame[]> {
  return act(context, async ({ id, board, me }) => {
    requireOwner(me);
    const task = taskAt(board);
    if (!task.goal) throw new Refusal("This task has no goal to check.");
    const verdict = await context.scheduler.run("judge", board.origin, task.world, task.goal);
    const { value: player } = recordFor(context.source.stored.player, id);
    const solved = player.solvedPuzzles ?? [];
    const { puzzle } = task;
    const isNews = verdict.isSolved && puzzle && !solved.includes(puzzle);
    return {
      board: withVerdict(board, task, verdict),
      ...isNews && { player: { ...player, solvedPuzzles: [...solved, puzzle] } },
      message: `${verdict.isSolved ? "Solved" : "Not yet"}. ${verdict.reason}`,
      isQuiet: true,
    };
  });
}

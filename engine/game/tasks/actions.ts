/** What can be done with the task of a copy. */
import { Refusal } from "../../refusal.ts";
import { replaced } from "../actions/history.ts";
import { resume, stopped } from "../actions/time.ts";
import type { Board } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { isHostNamed, withHostName } from "../people/player.ts";
import { hostOf } from "../people/roster.ts";
import { viewOn } from "../snapshot.ts";
import type { Task } from "./task.ts";

export function taskAt({ task }: Board): Task {
  if (!task) throw new Refusal("This board is not a copy of a task.");
  return task;
}

/** Puts back what was handed out, as one edit. */
export function startAgain(game: Game): Outcome {
  const task = taskAt(game.board);
  const message = "Started again. Undo brings back what you had.";
  const view = viewOn(game.screen, task);
  const restored = { ...game, ...replaced(game, task.world, message, view, task.speed) };
  const { board, viewer } = task.paused
    ? { ...restored, board: stopped(restored.board) }
    : { ...restored, ...resume(restored) };
  // Work that was paused must not run away when Undo brings it back.
  const left = { ...board.undo[board.undo.length - 1], paused: game.board.paused };
  return {
    board: { ...board, undo: [...board.undo.slice(0, -1), left] },
    viewer: { ...viewer, following: false },
    message,
  };
}

/** The form always sends the name that it shows. A script may leave it out for the one it has. */
export function handIn({ board, roster }: Game, playerName: string, given?: string): Outcome {
  const task = taskAt(board);
  const name = given ?? (isHostNamed(roster) ? hostOf(roster).name : playerName);
  if (!name) {
    throw new Refusal("Give your name, so that the task’s maker knows whose copy this is.");
  }
  return {
    board: { ...board, task: { ...task, isHandedIn: true } },
    roster: withHostName(roster, name),
    message: `Handed in as ${name}. The task’s maker can watch this board until you take it back.`,
  };
}

export function takeBack({ board }: Pick<Game, "board">): Outcome & { board: Board } {
  return {
    board: { ...board, task: { ...taskAt(board), isHandedIn: false } },
    message: "Took it back. The task’s maker can no longer see this board.",
  };
}

/** In a set, a task without a goal is finished when its pupil says so. */
export function markDone({ board }: Game, isDone: boolean): Outcome {
  const task = taskAt(board);
  if (task.goal || !task.set) throw new Refusal("Only a set’s task without a goal is marked done.");
  return {
    board: { ...board, task: { ...task, isSolved: isDone } },
    message: `Your teacher sees that you are ${isDone ? "done" : "still trying"}.`,
  };
}

/** A copy takes over its maker's corrections when it is opened, and with its next change. */
import { type Board, revised } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { type Task, textOf } from "../../engine/game/tasks/task.ts";
import type { Changes } from "../../store/games.ts";
import { type Change, set } from "../../store/kv/changes.ts";
import type { Stored } from "../../store/kv/collection.ts";
import { ignoreUnreadable } from "../../store/kv/errors.ts";
import type { Store } from "../../store/store.ts";
import type { GameContext } from "../context.ts";
import { progressChanges } from "./progress.ts";

/** For how many milliseconds an edit believes the cache about the task's link. */
const MAX_AGE = 10_000;

/** The task as its link now words it, or null if that is no different. */
async function corrected(store: Store, task: Task | null, maxAge: number): Promise<Task | null> {
  if (!task?.link) return null;
  const link = (await store.links.get(task.link, maxAge).catch(ignoreUnreadable))?.value;
  if (!link?.task) return null;
  if (spell(link.goal) !== spell(task.goal)) {
    return { ...task, text: link.task, goal: link.goal, verdict: undefined, isSolved: false };
  }
  return link.task === textOf(task) ? null : { ...task, text: link.task };
}

/** The same for equal goals, whatever the order of their fields. */
function spell(goal: Task["goal"]): string | undefined {
  return goal && JSON.stringify(goal, Object.keys(goal).sort());
}

export async function withCorrection(
  { board: before }: Game,
  changes: Changes,
  { store }: GameContext,
): Promise<Changes> {
  const { board } = changes;
  if (!board) return changes;
  // A verdict must never rest on a goal that has been replaced.
  const isCheck = board.task?.verdict && board.task.verdict !== before.task?.verdict;
  const task = await corrected(store, board.task, isCheck ? 0 : MAX_AGE);
  if (!task) return changes;
  const message = "The task has been corrected. Read it again.";
  return { ...changes, board: { ...board, task }, message, isQuiet: false };
}

export async function correctOnOpening(store: Store, record: Stored<Board>): Promise<Change[]> {
  const task = await corrected(store, record.value.task, 0);
  if (!task) return [];
  const board = revised({ ...record.value, task });
  return [set(record, board), ...await progressChanges(store, record.value.task, task)];
}

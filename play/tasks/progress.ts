/** Keeps a set's progress in step with its pupils' boards, by writing both in one commit. */
import type { Game } from "../../engine/game/game.ts";
import { stateOf, withPupil, withState } from "../../engine/game/tasks/set.ts";
import type { Task } from "../../engine/game/tasks/task.ts";
import type { Changes } from "../../store/games.ts";
import { type Change, set } from "../../store/kv/changes.ts";
import type { Store } from "../../store/store.ts";
import type { GameContext } from "../context.ts";

export async function withProgress(
  { board }: Game,
  changes: Changes,
  { store }: GameContext,
): Promise<Changes> {
  const task = changes.board?.task;
  if (!task?.set) return changes;
  const also = [...changes.also ?? [], ...await progressChanges(store, board.task, task)];
  return { ...changes, also };
}

export async function progressChanges(
  store: Store,
  before: Task | null,
  task: Task,
): Promise<Change[]> {
  const state = stateOf(task);
  if (!task.set || !task.isHandedIn || before && stateOf(before) === state) return [];
  const { id, item, pupil: player } = task.set;
  const progress = await store.progress.get(id);
  const pupil = progress.value.find((one) => one.player === player);
  // The teacher may have removed the pupil, or deleted the set.
  return pupil ? [set(progress, withPupil(progress.value, withState(pupil, item, state)))] : [];
}

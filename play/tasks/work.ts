/** A pupil's work as the maker of the task tries it out, and the way on to the next pupil's. */
import { viewOfWorld } from "../../engine/game/actions/view.ts";
import { titleOf } from "../../engine/game/board.ts";
import { hostOf } from "../../engine/game/people/roster.ts";
import type { SharedSnapshot } from "../../engine/game/snapshot.ts";
import { byName } from "../../engine/game/tasks/set.ts";
import { type Task, textOf } from "../../engine/game/tasks/task.ts";
import { Missing } from "../../engine/refusal.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { loadSummary, readGame } from "../../store/games.ts";
import { digest } from "../../store/kv/ids.ts";
import type { Caller, Store } from "../../store/store.ts";
import type { Scheduler } from "../workers/scheduler.ts";
import { isOpenToMaker } from "./maker.ts";
import { boardOf } from "./pupils.ts";

/** The zoom at which a few cells are shown. */
const CLOSEST = 1;

/** The cells as the last edit left them. `version` changes with them, and with nothing else. */
export async function loadWork(
  caller: Caller & { scheduler: Scheduler },
  id: string,
  maxAge: number,
): Promise<{ snapshot: SharedSnapshot; task: Task; version: string }> {
  const { board: { value: board }, roster, player } = await readGame(caller, id, maxAge);
  const { task, origin, speed } = board;
  if (!task || board.isDeleted || !isOpenToMaker(task, player)) {
    throw new Missing("That board is not handed in to you. Its owner may have taken it back.");
  }
  const cells = await caller.scheduler.run("nameCells", origin.universe);
  const comments = origin.about.comments.filter((one) => one !== task.world.about.comments[0]);
  const snapshot: SharedSnapshot = {
    title: `${hostOf(roster.value).name}: ${titleOf(board)}`,
    task: textOf(task),
    owner: null,
    world: { ...origin, about: { ...origin.about, comments } },
    view: viewOfWorld(origin, "desktop", CLOSEST),
    screen: "desktop",
    paused: true,
    speed,
  };
  const version = digest(`${cells} ${origin.generation} ${spellRule(origin.rule)}`).slice(0, 12);
  return { snapshot, task, version };
}

/** The boards that follow: of the next pupil by name, and in a set of this pupil's next task. */
export async function workAfter(
  store: Store,
  id: string,
  { link, set: place }: Task,
): Promise<{ nextPupil?: string; nextTask?: string }> {
  if (!place) return { nextPupil: after(await handedInByName(store, link), id) };
  const [set, progress] = await Promise.all([
    store.sets.get(place.id),
    store.progress.get(place.id),
  ]);
  const pupils = progress.value.filter(({ states }) => states[place.item]).sort(byName);
  const pupil = pupils.find(({ player }) => player === place.pupil);
  const tasks = pupil && set.value?.items.filter((item) => pupil.states[item])
    .map((item) => boardOf(place.id, pupil, item));
  return {
    nextPupil: after(pupils.map((one) => boardOf(place.id, one, place.item)), id),
    nextTask: after(tasks ?? [], id),
  };
}

async function handedInByName(store: Store, link: string): Promise<string[]> {
  const { value: handIns } = await store.handIns.get(link);
  const copies = await Promise.all(handIns.map(async ({ board: id }) => {
    const { board, roster } = await loadSummary(store, id);
    return board && !board.isDeleted ? [{ id, name: hostOf(roster).name }] : [];
  }));
  return copies.flat().sort(byName).map(({ id }) => id);
}

function after(ids: readonly string[], id: string): string | undefined {
  return ids[ids.indexOf(id) + 1];
}

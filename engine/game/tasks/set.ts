/** A set is a teacher's list of tasks for one class. Its progress says how far each pupil is. */
import { MAX_SET } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import type { Task } from "./task.ts";

export interface TaskSet {
  readonly owner: string;
  readonly title: string;
  /** In the teacher's order. Each is the id of a built-in puzzle or of a share link. */
  readonly items: readonly string[];
}

/** An item as a page shows it. */
export interface NamedItem {
  readonly id: string;
  readonly name: string;
  /** The page of the puzzle or the link. Null if the link has been deleted. */
  readonly path: string | null;
}

/** A task without a goal cannot be `solved`. Its pupil says that it is `done`. */
export const STATES = ["trying", "solved", "done"] as const;
export type State = typeof STATES[number];

export interface Pupil {
  readonly player: string;
  readonly name: string;
  /** By item. One that is missing has not been started. */
  readonly states: Readonly<Record<string, State>>;
}

/** Where a pupil's board belongs. */
export interface PlaceInSet {
  readonly id: string;
  readonly item: string;
  readonly pupil: string;
}

export function stateOf({ isSolved, goal }: Task): State {
  return !isSolved ? "trying" : goal ? "solved" : "done";
}

export function isFinished({ states }: Pupil, item: string): boolean {
  return (states[item] ?? "trying") !== "trying";
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, "en", { numeric: true });
}

/** Adds the pupil, or replaces them. */
export function withPupil(pupils: readonly Pupil[], pupil: Pupil): Pupil[] {
  const index = pupils.findIndex(({ player }) => player === pupil.player);
  if (index >= 0) return pupils.with(index, pupil);
  if (pupils.length < MAX_SET.pupils) return [...pupils, pupil];
  throw new Refusal(`This set is full: it takes ${MAX_SET.pupils} pupils.`);
}

export function withState(pupil: Pupil, item: string, state: State): Pupil {
  return { ...pupil, states: { ...pupil.states, [item]: state } };
}

/** What the teacher can do with the list. Each takes the items that she has chosen. */
export const LIST_EDITS = {
  add(items, chosen) {
    const all = [...new Set([...items, ...chosen])];
    if (all.length > MAX_SET.tasks) throw new Refusal(`A set takes ${MAX_SET.tasks} tasks.`);
    return all;
  },
  remove: (items, chosen) => items.filter((item) => !chosen.includes(item)),
  up: (items, [item]) => moved(items, item, -1),
  down: (items, [item]) => moved(items, item, 1),
} satisfies Record<string, (items: readonly string[], chosen: string[]) => readonly string[]>;

function moved(items: readonly string[], item: string, places: number): readonly string[] {
  const from = items.indexOf(item);
  if (from < 0) throw new Refusal("That task is no longer in the set.");
  return items.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, item);
}

/** The same items, from the one after `item` and round again to that one. */
export function itemsAfter(items: readonly string[], item: string): string[] {
  const next = items.indexOf(item) + 1;
  return [...items.slice(next), ...items.slice(0, next)];
}

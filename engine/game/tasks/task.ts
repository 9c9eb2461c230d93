/** What a copy of a share link remembers of the link's task, and what its maker sees of it. */
import type { World } from "../../rules/world.ts";
import type { TaskGoal, Verdict } from "../../tasks/goal.ts";
import type { SharedSnapshot, Snapshot } from "../snapshot.ts";
import type { Screen } from "../view/view.ts";
import type { PlaceInSet } from "./set.ts";

/** The maker of a task watches a copy without being on its roster. */
export const MAKER_SEAT = -1;

/** The snapshot is what was handed out, so the copy does not need the link to start again. */
export interface Task extends Snapshot {
  /** The id of the share link. */
  readonly link: string;
  /** The player who made the link. */
  readonly maker: string | null;
  /** While the copy is handed in, the maker may watch it. */
  readonly isHandedIn: boolean;
  /** Its text, where the first comment differs: by line breaks, or by a later correction. */
  readonly text?: string;
  readonly goal?: TaskGoal;
  /** The id of the built-in puzzle that it is. Its `link` is then empty. */
  readonly puzzle?: string;
  /** On a pupil's board for a set. The set's teacher is then the `maker`. */
  readonly set?: PlaceInSet;
  /** What Check has said of the cells as they are. */
  readonly verdict?: Verdict;
  /** Whether Check has ever accepted an answer or, without a goal, the pupil has said Done. */
  readonly isSolved?: boolean;
}

/**
 * Null for a link that sets no task. The text becomes the first comment, so exports have it too.
 */
export function taskOf(link: string, snapshot: SharedSnapshot): Task | null {
  const { task: text, owner: maker, title: _, world, ...start } = snapshot;
  if (!text) return null;
  const comment = text.replace(/\n+/g, " ");
  const about = { ...world.about, comments: [comment, ...world.about.comments] };
  const task = { ...start, world: { ...world, about }, link, maker, isHandedIn: false };
  return comment === text ? task : { ...task, text };
}

export function textOf({ text, world }: Task): string {
  return text ?? world.about.comments[0];
}

/** A copy that has been handed in. Its owner's id and screen lead to the view that they have. */
export interface HandIn {
  readonly board: string;
  readonly player: string;
  readonly screen: Screen;
}

/** What the maker's page shows of such a copy. */
export interface Copy {
  readonly id: string;
  /** The start of the id. It is short, since a poll names every copy that its page has. */
  readonly key: string;
  readonly name: string;
  readonly world: World;
  /** What the cells are, such as "Still life". Empty if they are too many to tell at a glance. */
  readonly kind: string;
  /** What Check has said of them, if it has been pressed since the last edit. */
  readonly isSolved?: boolean;
}

/** Says which version of a copy the maker's page shows, so that a poll sends only newer ones. */
export interface CopyVersion {
  /** Changes with the copy's revision and its owner's name. */
  readonly hash: string;
  readonly generation: number;
}

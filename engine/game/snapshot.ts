/**
 * A board at one moment, without its history: what a share link shows, and what a copy starts as.
 */
import { MAX_TITLE } from "../limits.ts";
import type { World } from "../rules/world.ts";
import type { TaskGoal } from "../tasks/goal.ts";
import { viewOfWorld } from "./actions/view.ts";
import { type Board, NEW_BOARD, titleOf } from "./board.ts";
import type { Game } from "./game.ts";
import { type Framing, resized } from "./view/framing.ts";
import { subjectOf, withViewSaved } from "./view/own_view.ts";
import { draw } from "./view/plane.ts";
import { FURTHEST_TABLE_ZOOM } from "./view/screen.ts";
import {
  centredOn,
  centreOfView,
  isSameView,
  type Screen,
  type View,
  viewportOf,
} from "./view/view.ts";
import type { Viewer } from "./viewer.ts";

export interface Snapshot extends Pick<Board, "paused" | "speed"> {
  readonly world: World;
  readonly view: View;
  readonly screen: Screen;
}

/** What a share link shows and says. */
export interface SharedSnapshot extends Snapshot {
  readonly title: string;
  readonly task: string;
  readonly goal?: TaskGoal;
  /** The player who made it. Format 1 did not record that. */
  readonly owner: string | null;
}

/** What the maker of a link has written, and can correct later. */
export type Wording = Pick<SharedSnapshot, "title" | "task" | "goal">;

/** What a list shows of a share link. */
export interface ListedLink {
  readonly id: string;
  readonly title: string;
  readonly generation: number;
  readonly task: string;
}

export function snapshotOf(
  { board, viewer, screen }: Pick<Game, "board" | "viewer" | "screen">,
): Snapshot {
  return { world: board.now, paused: board.paused, speed: board.speed, view: viewer.view, screen };
}

/** A board in the view that another member last set. An older viewer's is taken to be on `screen`. */
export function lastSeenBy(viewer: Viewer, board: Board, screen: Screen): Snapshot {
  const [latest = { view: viewer.view, screen }] = viewer.savedViews;
  return snapshotOf({ board, viewer: { ...viewer, view: latest.view }, screen: latest.screen });
}

export function boardFrom({ world, paused, speed }: Snapshot, name = ""): Board {
  return { ...NEW_BOARD, revision: 1, name, origin: world, now: world, paused, speed };
}

/** A board of the player's own with the same cells, time and view, but no history and no guests. */
export function copyOf({ board, viewer: own, screen }: Game): Pick<Game, "board" | "viewer"> {
  const viewer = withViewSaved(own, screen, board.now);
  const { origin, now, paused, speed } = board;
  const name = [...`Copy of ${titleOf(board)}`].slice(0, MAX_TITLE).join("");
  return {
    board: { ...NEW_BOARD, revision: 1, name, origin, now, paused, speed },
    viewer: { ...viewer, lesson: null, cameFrom: null, moving: null, highlighted: null },
  };
}

/** The sender's view. If it is blank, or would hide cells on this screen, the whole pattern. */
export function viewOn(screen: Screen, { world, view, screen: senders }: Snapshot): View {
  const same = centredOn(centreOfView(view, senders), view.zoom, screen);
  const cellsIn = (view: View, screen: Screen) => draw(world, viewportOf(view, screen)).cellsInView;
  const least = Math.max(Math.min(1, world.universe.population), cellsIn(view, senders));
  return cellsIn(same, screen) >= least ? same : viewOfWorld(world, screen);
}

/** A visitor's view after their window has been resized. If they had not moved it, the link's. */
export function viewAfterResize(screen: Screen, snapshot: Snapshot, before: Framing): View {
  if (before.screen === screen) return before.view;
  if (isSameView(before.view, viewOn(before.screen, snapshot))) return viewOn(screen, snapshot);
  return resized(before, screen, [subjectOf(snapshot.world)]);
}

/** Like `viewOn`, but close enough to click on single cells if the sender's view was. */
export function viewToEdit(screen: Screen, snapshot: Snapshot): View {
  const view = viewOn(screen, snapshot);
  const closest = Math.min(snapshot.view.zoom, FURTHEST_TABLE_ZOOM);
  return view.zoom >= closest ? view : centredOn(centreOfView(view, screen), closest, screen);
}

import type { Box } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { keysOf } from "../keys.ts";
import { type Orientation, SHAPES } from "../library/shapes.ts";
import type { World } from "../rules/world.ts";
import type { Overlap } from "./jobs/selection_commands.ts";
import type { TrayPart } from "./tray.ts";
import type { SavedView } from "./view/own_view.ts";
import { HOME, type View } from "./view/view.ts";

/** One of the built-in shapes, or the pattern that the player made a tool of. */
export const SHAPE_IDS = [...keysOf(SHAPES), "pattern"] as const;
export type ShapeId = typeof SHAPE_IDS[number];

/** What a shape does to the cells that are there. */
export const PLACINGS = ["add", "overwrite", "toggle"] as const;
export type Placing = typeof PLACINGS[number];

export const SCHEMES = ["meadow", "ember", "ocean", "plain"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export interface Look {
  readonly scheme: typeof SCHEMES[number];
  readonly theme: typeof THEMES[number];
  readonly grid: boolean;
  readonly trail: boolean;
}

/**
 * It holds while the board is at this revision and generation. After that, the cells have landed.
 */
interface Moving {
  readonly revision: number;
  readonly generation: number;
  readonly overlap: Overlap;
}

/**
 * What older records have instead: the board's last `moves` edits moved the selection `from` here.
 */
interface OlderMoving {
  readonly revision: number;
  readonly moves: number;
  readonly from: Box;
}

/** Where an object is at one generation. */
export interface Place {
  readonly generation: number;
  readonly box: Box;
}

/** The selected object that Follow was started on. The selection moves along with it. */
export interface Signal {
  readonly start: Place;
  /** The generation from which it could not be found. */
  readonly lostAt: number | null;
}

/** One player at one board: where they look, and what their click does. */
export interface Viewer {
  /** Counts the stored changes to the viewer. */
  readonly revision: number;
  /** On the screen of the request. It follows from `savedViews`, unless there are none. */
  readonly view: View;
  /** At most one for small screens and one for large ones, the latest first. */
  readonly savedViews: readonly SavedView[];
  readonly following: boolean;
  /** Without one, Follow is of the whole pattern. Read it with `signalOf`. */
  readonly signal: Signal | null;
  /** The revision of the last `board.opening` that has moved this view. */
  readonly openedAt: number;
  /** The number of the presentation that this guest has moved away from. */
  readonly leftPresentation: number | null;
  readonly look: Look;
  readonly explaining: boolean;
  /** The step of the lesson that is shown. */
  readonly lesson: number | null;
  /** On the player's board for lessons, the id of the board where they pressed Teach me. */
  readonly cameFrom: string | null;

  readonly drawing: boolean;
  /** Whether the tool is single cells. `shape` is then the tool to come back to. */
  readonly singleCells: boolean;
  readonly shape: ShapeId;
  /** The state that single cells are drawn in, under a rule that has a palette. */
  readonly state: number;
  readonly orientations: Partial<Record<ShapeId, Orientation>>;
  /** The part in hand. */
  readonly pattern: World | null;
  /** Earlier parts, the latest first. */
  readonly tray: readonly TrayPart[];
  readonly placing: Placing;

  /** Whether the tool is Select. `shape` is then the tool to come back to. */
  readonly selecting: boolean;
  readonly selection: Box | null;
  /** What the last move of the selection has left for the next move. */
  readonly moving: Moving | OlderMoving | null;
  /** The objects that were picked out of a census. They show while the board has this revision. */
  readonly highlighted: { readonly revision: number; readonly cells: Universe } | null;
}

export const NEW_VIEWER: Viewer = {
  revision: 0,
  view: HOME,
  savedViews: [],
  following: false,
  signal: null,
  openedAt: 0,
  leftPresentation: null,
  look: { scheme: "meadow", theme: "auto", grid: true, trail: false },
  explaining: false,
  lesson: null,
  cameFrom: null,
  drawing: false,
  singleCells: false,
  shape: "glider",
  state: 1,
  orientations: {},
  pattern: null,
  tray: [],
  placing: "add",
  selecting: false,
  selection: null,
  moving: null,
  highlighted: null,
};

export function signalOf({ following, signal }: Viewer): Signal | null {
  return following ? signal : null;
}

export function hasLostSignal(viewer: Viewer): boolean {
  return typeof signalOf(viewer)?.lostAt === "number";
}

/** Another selection ends the following of an object, but not that of the whole pattern. */
export function withSelection(viewer: Viewer, selection: Box | null): Viewer {
  const following = viewer.following && !viewer.signal;
  return { ...viewer, selection, moving: null, following, signal: null };
}

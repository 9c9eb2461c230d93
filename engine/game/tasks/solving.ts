/** Solving a task that has a goal: how it starts, which edits it takes, and its verdict. */
import { boxAround, centreOf, grown, hull } from "../../cells/geometry.ts";
import { EMPTY } from "../../cells/universe.ts";
import { Refusal } from "../../refusal.ts";
import { EMPTY_WORLD, isSameWorld, NAMELESS } from "../../rules/world.ts";
import type { TaskGoal, Verdict } from "../../tasks/goal.ts";
import { goalOf, type Puzzle } from "../../tasks/puzzle.ts";
import { puzzleWithId } from "../../tasks/puzzles.ts";
import { stopped } from "../actions/time.ts";
import { toolName, toolOf } from "../actions/tools.ts";
import type { Board } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { boardFrom, viewToEdit } from "../snapshot.ts";
import { fitted, type Screen } from "../view/view.ts";
import { NEW_VIEWER, type Viewer } from "../viewer.ts";
import type { Task } from "./task.ts";

/** The free cells that a puzzle's first view leaves around its solution, on every side. */
const ROOM = 2;
const CLOSEST_ZOOM = 1;
/** Every other screen shows all of this one's view, with little to spare. */
const SCREEN = "square";

export function taskOfPuzzle(puzzle: Puzzle): Task {
  const cells = puzzle.build();
  const { start = EMPTY, added } = cells;
  const middle = centreOf((cells.start ?? added).bounds);
  // The view is centred on what is handed out, so that it does not point to the solution.
  const { left, top, right, bottom } = hull(added.bounds, (cells.start ?? added).bounds);
  const [width, height] = [[left, right], [top, bottom]].map((ends, axis) =>
    2 * Math.max(...ends.map((end) => Math.abs(end - middle[axis]))) + 1
  );
  return {
    world: { ...EMPTY_WORLD, universe: start, about: { ...NAMELESS, comments: [puzzle.text] } },
    view: fitted(grown(boxAround(middle, width, height), ROOM), SCREEN, CLOSEST_ZOOM),
    screen: SCREEN,
    paused: true,
    speed: puzzle.speed,
    link: "",
    maker: null,
    isHandedIn: false,
    goal: goalOf(puzzle, cells),
    puzzle: puzzle.id,
  };
}

/** A new board for a task, and the viewer of whoever is to solve it. */
export function startOf(
  task: Task,
  screen: Screen,
  name = puzzleWithId(task.puzzle)?.name,
): Pick<Game, "board" | "viewer"> {
  const view = viewToEdit(screen, task);
  const part = puzzleWithId(task.puzzle)?.build().part;
  const pattern = part
    ? { ...EMPTY_WORLD, universe: part.cells, about: { ...NAMELESS, name: part.name } }
    : null;
  return {
    board: { ...boardFrom(task, name), task },
    viewer: {
      ...NEW_VIEWER,
      view,
      savedViews: [task.puzzle ? { view: task.view, screen: task.screen } : { view, screen }],
      pattern,
      singleCells: !!task.goal,
    },
  };
}

/** Whatever the viewer had in hand, a goal that fixes the tool gives them that. */
export function withFixedTool(game: Game): Game {
  const tool = game.board.task?.goal?.tool;
  if (!tool || toolOf(game.viewer) === tool) return game;
  return { ...game, viewer: holding(game.viewer, tool) };
}

function holding(viewer: Viewer, tool: NonNullable<TaskGoal["tool"]>): Viewer {
  // A guest has not been handed the puzzle's part.
  if (tool === "pattern" && !viewer.pattern) return viewer;
  const singleCells = tool === "cell";
  return { ...viewer, selecting: false, singleCells, shape: singleCells ? viewer.shape : tool };
}

/** Under a goal, an edit goes back to the starting position and is made there. */
export function solving<Changes extends Outcome>(
  action: (game: Game) => Changes | Promise<Changes>,
): (game: Game) => Promise<Changes> {
  return async (game) => {
    const { task, origin, now } = game.board;
    const changes = await action(game);
    if (!task?.goal) return changes;
    checkTool(game, task, changes);
    if (!changes.board || changes.board.origin === origin) return changes;
    const atStart = { ...game, board: { ...stopped(game.board), now: origin, checkpoints: [] } };
    const edit = now === origin && game.board.paused ? changes : await action(atStart);
    return { ...edit, board: edit.board ?? atStart.board };
  };
}

/** A verdict is about the cells that were checked, and so goes with any edit. */
export function withoutOldVerdict<Changes extends Outcome>(game: Game, changes: Changes): Changes {
  const { board } = changes;
  if (!board?.task?.verdict || board.origin === game.board.origin) return changes;
  return { ...changes, board: { ...board, task: { ...board.task, verdict: undefined } } };
}

function checkTool(game: Game, task: Task, { board, viewer, madeWith }: Outcome): void {
  const tool = task.goal?.tool;
  if (!tool) return;
  const isOtherEdit = board && !isAlwaysAllowed(game.board, board, task) && madeWith !== tool;
  // Leaving drawing mode changes the tool too, but only in passing.
  const isOtherTool = viewer && viewer.drawing === game.viewer.drawing &&
    (toolOf(viewer) !== toolOf(game.viewer) ||
      viewer.pattern?.about.name !== game.viewer.pattern?.about.name);
  if (isOtherEdit || isOtherTool) {
    const name = tool === "cell" ? "single cells" : `the ${toolName(game.viewer).toLowerCase()}`;
    throw new Refusal(`This one is solved with ${name} alone.`);
  }
}

/** No edit at all, or Clear, Undo, Redo or Start again. */
function isAlwaysAllowed(before: Board, { origin }: Board, task: Task): boolean {
  const known = [before, ...before.undo, ...before.redo].map((span) => span.origin);
  return origin.universe.population === 0 ||
    [task.world, ...known].some((world) => isSameWorld(world, origin));
}

export function withVerdict(board: Board, task: Task, verdict: Verdict): Board {
  return { ...board, task: { ...task, verdict, isSolved: task.isSolved || verdict.isSolved } };
}

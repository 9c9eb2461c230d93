/**
 * A cell's colour tells whether it was born in this frame, in the last, or before. The script works
 * that out for the table. For an image the server has to, from the frames that it has sent.
 */
import type { Universe } from "../engine/cells/universe.ts";
import type { Board } from "../engine/game/board.ts";
import { MAX_FRAMES_A_SECOND } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { isExplaining } from "../engine/game/people/presenting.ts";
import { changedSquares, type Past, type Picture, pictureOf } from "../engine/game/view/picture.ts";
import { withoutCells } from "../engine/game/view/picture.ts";
import { hasAges } from "../engine/game/view/scene.ts";
import { BUDGET } from "./budget.ts";
import type { GameContext } from "./context.ts";
import { MIB } from "./memory.ts";

/** The cells of a larger board are not kept for each window, and so have no ages. */
const MAX_BYTES = 4 * MIB;

/** What led up to a frame, given what led up to the last one that the window was sent. */
export function pastOf(board: Board, last: Past | undefined, { window }: GameContext): Past {
  const { generation } = board.now;
  const none = { generation, isPlayed: false, earlier: [] };
  if (!last || generation === board.origin.generation) return none;
  const passed = generation - last.generation;
  if (passed === 0) return last;
  if (passed === 1 || passed > 0 && !board.paused && board.target === null) {
    const earlier = last.cells ? [last.cells, ...last.earlier.slice(0, 1)] : [];
    return { generation, isPlayed: true, earlier };
  }
  // An action applies to the frame on screen, although later ones have been sent.
  return { ...none, isPlayed: last.isPlayed && generation === window.shown?.generation };
}

/** The same with the cells that ages follow from. Those that were not kept are run again. */
export async function withCells(past: Past, game: Game, context: GameContext): Promise<Past> {
  const { board, board: { now: { universe, rule } }, viewer: { look } } = game;
  const showsAges = hasAges(rule) && look.scheme !== "plain" && !isExplaining(game);
  if (!showsAges || universe.bytes > MAX_BYTES) return withoutCells(past);
  // At a high speed, the next frame comes before anybody could miss them.
  const needsReplay = past.isPlayed && past.earlier.length === 0 &&
    (board.paused || board.speed === 1);
  return {
    ...past,
    cells: universe,
    earlier: needsReplay ? await replay(board, context) : past.earlier,
  };
}

/** The cells of the two frames before, the latest first, as far as they are quick to get. */
async function replay(board: Board, { source, scheduler }: GameContext): Promise<Universe[]> {
  const { origin, now, speed } = board;
  const stride = speed === "doubling" ? 1 : Math.ceil(speed / MAX_FRAMES_A_SECOND);
  const earlier: Universe[] = [];
  for (const goal of [now.generation - 2 * stride, now.generation - stride]) {
    if (goal < origin.generation) continue;
    board = await source.playback.run(board, goal, BUDGET.frame, scheduler);
    if (board.now.generation !== goal) return [];
    earlier.unshift(board.now.universe);
  }
  return earlier;
}

/** For a table that follows an image: the squares that changed in this frame, and in the last. */
export function agesOf(picture: Picture, { earlier }: Past, { board, screen }: Game): number[][] {
  const pictures = [
    picture,
    ...earlier.map((universe) => pictureOf({ ...board.now, universe }, picture.view, screen)),
  ];
  return earlier.map((_, i) => changedSquares(pictures[i + 1], pictures[i]));
}

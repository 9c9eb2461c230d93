/** The built-in puzzles, and solving any task that has a goal. */
import { Hono } from "hono";
import { taskAt } from "../../engine/game/tasks/actions.ts";
import { Missing } from "../../engine/refusal.ts";
import type { Puzzle } from "../../engine/tasks/puzzle.ts";
import { puzzleWithId } from "../../engine/tasks/puzzles.ts";
import { check } from "../../play/tasks/check.ts";
import { openPuzzle, solvedBy } from "../../play/tasks/puzzle_board.ts";
import { readPlayer } from "../../store/players.ts";
import { PuzzlePage, PuzzlesPage } from "../../views/tasks/puzzles.tsx";
import type { Context, Env } from "../context.ts";
import { answer, redirectTo } from "../http/answer.ts";
import { renewSecret } from "../http/cookies.ts";
import { heavyAction, loadGame, playerAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { pictureOfGoal } from "./goal_picture.ts";

export const puzzleRoutes = new Hono<Env>();

puzzleRoutes.post("/task/check", heavyAction, async (c) => answer(c, await check(c.var)));

puzzleRoutes.get("/task/pattern.svg", limit("heavy"), loadGame, (c) => {
  return pictureOfGoal(c, taskAt(c.var.source.game.board).goal);
});

puzzleRoutes.get("/puzzles", limit("edit"), async (c) => {
  const solved = solvedBy(await readPlayer(c.var, 0));
  renewSecret(c);
  return c.render(<PuzzlesPage assets={c.var.services.assets} solved={solved} />, {
    title: "Puzzles",
  });
});

puzzleRoutes.get("/puzzles/:name", (c) => {
  const puzzle = puzzleIn(c);
  renewSecret(c);
  return c.render(<PuzzlePage assets={c.var.services.assets} puzzle={puzzle} />, {
    title: puzzle.name,
  });
});

puzzleRoutes.post("/puzzles/:name", limit("heavy"), playerAction, async (c) => {
  return redirectTo(c, `/b/${await openPuzzle(c.var, puzzleIn(c))}`);
});

function puzzleIn(c: Context): Puzzle {
  const puzzle = puzzleWithId(c.req.param("name"));
  if (!puzzle) throw new Missing("There is no such puzzle.");
  return puzzle;
}

/** The parts of a task's card that are there because it has a goal. */
import { crc32 } from "node:zlib";
import type { Game } from "../../engine/game/game.ts";
import type { Task } from "../../engine/game/tasks/task.ts";
import { describeGoal, type TaskGoal } from "../../engine/tasks/goal.ts";
import { puzzleAfter, puzzleWithId } from "../../engine/tasks/puzzles.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { StartPuzzle } from "./puzzles.tsx";

/** A built-in puzzle's text says its goal already, and has a hint instead. */
export function AboutGoal({ game, task, goal }: { game: Game; task: Task; goal: TaskGoal }): Html {
  const puzzle = puzzleWithId(task.puzzle);
  const picture = goal.pattern && `/task/pattern.svg?board=${game.id}&v=${crc32(goal.pattern)}`;
  return (
    // A glider has to be aimed, so the layouts are told that the buttons to turn it are needed.
    <div
      id="goal"
      data-fixed-tool={goal.tool}
      class={goal.tool === "glider" ? "needed" : undefined}
    >
      {picture && (
        <img src={picture} alt="The pattern that it has to become" title="It has to become this" />
      )}
      {puzzle
        ? (
          <details id={`hint-${puzzle.id}`}>
            <summary>Hint</summary>
            {puzzle.hint}
          </details>
        )
        : <p>Goal: {describeGoal(goal)}</p>}
    </div>
  );
}

/** For a page on which the task is only looked at. `picture` is the address of its pattern's. */
export function GoalLine({ goal, picture }: { goal: TaskGoal; picture: string }): Html {
  return (
    <p id="goal">
      {goal.pattern && <img src={picture} alt="The pattern that it has to become" />}
      Goal: {describeGoal(goal)}
    </p>
  );
}

export function VerdictLine({ task: { verdict } }: { task: Task }): Html | null {
  if (!verdict) return null;
  return (
    <p id="verdict" data-solved={`${verdict.isSolved}`}>
      <b>{verdict.isSolved ? "Solved." : "Not yet."}</b> {verdict.reason}
    </p>
  );
}

/** After a puzzle is solved, Next takes the place of Check. */
export function CheckOrNext({ task }: { task: Task }): Html {
  const puzzle = puzzleWithId(task.puzzle);
  if (!puzzle || !task.verdict?.isSolved) {
    return <Button path="/task/check" edits class="primary">Check</Button>;
  }
  const next = puzzleAfter(puzzle);
  return next
    ? <StartPuzzle puzzle={next} isMain>Next</StartPuzzle>
    : <a class="button primary" href="/puzzles">That was the last</a>;
}

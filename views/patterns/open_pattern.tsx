/** The first thing beside the board: the task, or the name, rule and notes of what is open. */
import { hasNotes } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { isSameRule, LIFE } from "../../engine/rules/rule.ts";
import { isBounded } from "../../engine/rules/topology.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { AboutBoard } from "../tasks/task.tsx";
import { AboutPattern } from "./about.tsx";
import { RuleInUse } from "./rules.tsx";

export function OpenPattern({ game }: { game: Game }): Html {
  const { task, now: { about, rule } } = game.board;
  const isLife = isSameRule(rule, LIFE) && !isBounded(rule.topology);
  if (!task && hasNotes(about)) {
    return <AboutPattern about={about}>{!isLife && <RuleInUse rule={rule} />}</AboutPattern>;
  }
  return (
    <>
      <AboutBoard game={game} />
      {!isLife && (
        <div class="card">
          <RuleInUse rule={rule} />
          {!task && (
            <Button path="/rule" edits fields={{ rule: "Life", exact: true }}>Back to Life</Button>
          )}
        </div>
      )}
    </>
  );
}

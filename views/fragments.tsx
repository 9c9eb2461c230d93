/** The parts of the page that change, by the id of the element that holds each. */
import type { Child } from "hono/jsx";
import type { Game } from "../engine/game/game.ts";
import { spellRule } from "../engine/rules/rule.ts";
import { pollInterval } from "../engine/game/time.ts";
import { toolName } from "../engine/game/tools.ts";
import type { Screen } from "../engine/game/view.ts";
import { AboutPattern } from "./about.tsx";
import { Board, pictureName, sceneOf } from "./table.tsx";
import { Controls } from "./controls.tsx";
import { type Html, Partial } from "./document.tsx";
import { RuleForm } from "./rule_form.tsx";
import { Status } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";

export type Parts = Record<string, Child>;

/** What changes with time. The board is left out for a tab that shows this very picture. */
export function frameParts(game: Game, screen: Screen, shown?: string): Parts {
  const scene = sceneOf(game.now, game.view, screen, hintOf(game)), picture = pictureName(scene);
  const status = <Status game={game} scene={scene} picture={picture} />;
  return picture === shown ? { status } : { status, window: <Board scene={scene} /> };
}

/** What changes only with the revision. */
export function controlParts(game: Game, screen: Screen): Parts {
  return {
    "toolbar": <Toolbar game={game} />,
    "controls": <Controls game={game} screen={screen} />,
    "about": <AboutPattern about={game.now.about} />,
    "rule-form": <RuleForm rule={game.now.rule} />,
    "rule-name": spellRule(game.now.rule),
    "tool": toolName(game),
    // A new id makes a new element, which a screen reader announces even with the same words.
    "last-action": <span id={`action-${game.target ?? game.revision}`}>{game.lastAction}</span>,
    "poll": <Poll game={game} />,
  };
}

/** The answer to a poll. */
export function renderFrame(
  game: Game,
  screen: Screen,
  withControls: boolean,
  shown?: string,
): string {
  return render({
    ...frameParts(game, screen, shown),
    ...withControls && controlParts(game, screen),
  });
}

/** The answer to an action, which also takes down the notice of an earlier refusal. */
export function renderAnswer(game: Game, screen: Screen): string {
  return renderFrame(game, screen, true) + render({ notice: null });
}

function render(parts: Parts): string {
  let html = "";
  for (const id in parts) html += <Partial id={id}>{parts[id]}</Partial>;
  return html;
}

/**
 * The server decides whether and how often the page polls. `abort` drops a poll while any other
 * request is under way and lets any action cancel it, so polls never pile up or arrive late.
 */
function Poll({ game }: { game: Game }): Html | null {
  const interval = pollInterval(game);
  if (interval === null) return null;
  return (
    <div
      id="poller"
      hx-get="/tick"
      hx-trigger={`every ${interval}ms`}
      hx-sync="#game:abort"
      hx-config="timeout:5000"
    />
  );
}

function hintOf({ now, singleCells }: Game): string {
  if (now.universe.population > 0) return "";
  return singleCells
    ? "Click or drag to draw cells."
    : "Pick a shape, then click anywhere on the board to place it.";
}

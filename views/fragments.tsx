/** The fragments of the page that change, by the id of the element that holds each. */
import type { Child } from "hono/jsx";
import type { Board } from "../engine/game/board.ts";
import type { Frame, Game } from "../engine/game/game.ts";
import { describeTime, pollInterval } from "../engine/game/time.ts";
import { toolName } from "../engine/game/tools.ts";
import type { Screen } from "../engine/game/view.ts";
import { spellRule } from "../engine/rules/rule.ts";
import { AboutPattern } from "./about.tsx";
import { Controls } from "./controls.tsx";
import { type Html, Partial } from "./document.tsx";
import { Overlay } from "./overlay.tsx";
import { RuleForm } from "./rule_form.tsx";
import { SelectForm } from "./selection.tsx";
import { Status } from "./status.tsx";
import { nameOf, pictureOf, Table } from "./table.tsx";
import { Toolbar } from "./toolbar.tsx";

export type Fragments = Record<string, Child>;

/** What changes with time. The table is left out for a window that shows this very picture. */
export function movingFragments(frame: Frame, screen: Screen, shown?: string): Fragments {
  const picture = pictureOf(frame.board.now, frame.viewer.view, screen, hintOf(frame));
  const name = nameOf(picture);
  const status = <Status frame={frame} cellsInView={picture.cellsInView} picture={name} />;
  return name === shown ? { status } : { status, window: <Table picture={picture} /> };
}

/** What changes only with an action. */
export function controlFragments({ board, viewer, message }: Frame, screen: Screen): Fragments {
  const { about, rule } = board.now;
  // A new id makes a new element, which a screen reader announces even with the same words.
  const actionId = `action-${board.revision}-${viewer.revision}`;
  return {
    "toolbar": <Toolbar viewer={viewer} />,
    "controls": <Controls game={{ board, viewer }} screen={screen} />,
    "overlay": <Overlay game={{ board, viewer }} screen={screen} />,
    "select-form": <SelectForm viewer={viewer} />,
    "about": <AboutPattern about={about} />,
    "rule-form": <RuleForm rule={rule} />,
    "rule-name": spellRule(rule),
    "tool": toolName(viewer),
    "last-action": <span id={actionId}>{message ?? describeTime(board)}</span>,
    "poll": <Poll board={board} />,
  };
}

/** The answer to a poll. */
export function renderFrame(
  frame: Frame,
  screen: Screen,
  withControls: boolean,
  shown?: string,
): string {
  return render({
    ...movingFragments(frame, screen, shown),
    ...withControls && controlFragments(frame, screen),
  });
}

/** The answer to an action, which also takes down the notice of an earlier refusal. */
export function renderAnswer(frame: Frame, screen: Screen): string {
  return renderFrame(frame, screen, true) + render({ notice: null });
}

function render(fragments: Fragments): string {
  let html = "";
  for (const id in fragments) {
    // static/table.js has the table's own swap.
    html += (
      <Partial id={id} swap={id === "window" ? "squares" : undefined}>{fragments[id]}</Partial>
    );
  }
  return html;
}

/**
 * The server decides how often the page polls. `abort` drops a poll while any other request is under
 * way and lets any action cancel it, so polls never pile up or arrive late.
 */
function Poll({ board }: { board: Board }): Html {
  return (
    <div
      id="poller"
      hx-get="/tick"
      hx-trigger={`every ${pollInterval(board)}ms`}
      hx-sync="#game:abort"
      hx-config="timeout:4000"
    />
  );
}

function hintOf({ board, viewer }: Game): string {
  if (board.now.universe.population > 0 || viewer.selecting) return "";
  return viewer.singleCells
    ? "Click or drag to draw cells."
    : "Pick a shape, then click anywhere on the board to place it.";
}

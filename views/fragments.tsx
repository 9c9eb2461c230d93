/** The fragments of the page that change, by the id of the element that holds each. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { isTicking, untilNextPoll } from "../engine/game/clock.ts";
import type { Frame, Game } from "../engine/game/game.ts";
import { describeTime } from "../engine/game/time.ts";
import { toolName } from "../engine/game/tools.ts";
import type { Screen } from "../engine/game/view.ts";
import { spellRule } from "../engine/rules/rule.ts";
import { AboutPattern } from "./about.tsx";
import { Controls } from "./controls.tsx";
import { type Html, Partial } from "./document.tsx";
import { Seat, seatOf } from "./form.tsx";
import { Overlay } from "./overlay.tsx";
import { Here, People, Watching } from "./people.tsx";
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
  const fragments: Fragments = { status };
  if (name !== shown) fragments.window = <Table picture={picture} />;
  if (isTicking(frame.board)) fragments.poll = <Poll frame={frame} />;
  return fragments;
}

/** What changes only with an action. */
export function controlFragments(frame: Frame, screen: Screen): Fragments {
  const { board, viewer, me, message } = frame, { about, rule } = board.now;
  // A new id makes a new element, which a screen reader announces even with the same words.
  const actionId = message || !board.clock ? `action-${board.revision}-${viewer.revision}` : "time";
  return {
    "toolbar": <Toolbar viewer={viewer} />,
    "controls": <Controls game={frame} screen={screen} />,
    "overlay": <Overlay frame={frame} screen={screen} />,
    "select-form": <SelectForm viewer={viewer} />,
    "about": <AboutPattern about={about} />,
    "rule-form": <RuleForm rule={rule} />,
    "rule-name": spellRule(rule),
    "tool": toolName(viewer),
    "last-action": <span id={actionId}>{message ?? describeTime(board)}</span>,
    "poll": <Poll frame={frame} />,
    "here": [<Here frame={frame} />, me.role === "watch" && <Watching frame={frame} />],
    "people": <People frame={frame} />,
  };
}

/** The answer to a poll. */
export function renderFrame(
  frame: Frame,
  screen: Screen,
  withControls: boolean,
  shown?: string,
): string {
  const moving = movingFragments(frame, screen, shown);
  if (!withControls) return renderFragments(moving);
  const All = () => raw(renderFragments({ ...moving, ...controlFragments(frame, screen) }));
  return `${(
    <Seat.Provider value={seatOf(frame)}>
      <All />
    </Seat.Provider>
  )}`;
}

/** The answer to an action, which also takes down the notice of an earlier refusal. */
export function renderAnswer(frame: Frame, screen: Screen, more?: Fragments): string {
  return renderFrame(frame, screen, true) + renderFragments({ notice: null, ...more });
}

export function renderFragments(fragments: Fragments): string {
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
function Poll({ frame: { board, time } }: { frame: Frame }): Html {
  return (
    <div
      id="poller"
      hx-get="/tick"
      hx-trigger={`every ${untilNextPoll(board, time)}ms`}
      hx-sync="#game:abort"
      hx-config="timeout:4000"
    />
  );
}

function hintOf({ board, viewer, me }: Game): string {
  if (board.now.universe.population > 0 || viewer.selecting || me.role === "watch") return "";
  return viewer.singleCells
    ? "Click or drag to draw cells."
    : "Pick a shape, then click anywhere on the board to place it.";
}

/** The controls for time: those that are always in sight, and those for going far. */
import type { Child } from "hono/jsx";
import { isStill, SPEEDS } from "../../engine/game/actions/time.ts";
import { type Board, isBlank, type Speed } from "../../engine/game/board.ts";
import { paceOf } from "../../engine/game/pace.ts";
import { timelineOf } from "../../engine/game/timeline.ts";
import type { World } from "../../engine/rules/world.ts";
import { Button, Icon } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { CloseButton } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export function TimeControls({ board }: { board: Board }): Html {
  const isSeeking = paceOf(board).kind === "seeking";
  const moving = !isStill(board);
  const isStillAt = ({ generation }: World) => !moving && board.now.generation === generation;
  const first = timelineOf(board).earlier.at(0) ?? board;
  return (
    <>
      <StepButton by={-1} keys="B" icon="back" unavailable={isStillAt(first.origin)} />
      <Button
        path="/pause"
        repeats
        edits
        fields={{ paused: moving }}
        toggles={{ on: { paused: true }, off: { paused: false, drawing: false } }}
        data-paused={`${!moving}`}
        data-seeking={`${isSeeking}`}
        keys={isSeeking ? "P Space Escape" : "P Space"}
        id="pause"
      >
        <Icon name="pause" />
        <Icon name="play" />
        {isSeeking ? "Stop" : moving ? "Pause" : "Play"}
      </Button>
      <StepButton by={1} keys="N" icon="forward" />
      <Form path="/speed" edits hx-trigger="change" data-synced class="line">
        <SpeedList speed={board.speed} />
        <noscript>
          <button type="submit">Set</button>
        </noscript>
      </Form>
      <Button
        path="/rewind"
        edits
        expects={{ paused: true }}
        keys="E"
        id="reset"
        hint="Back to the board as the last edit left it"
        unavailable={isStillAt(board.origin)}
        hidden={isBlank(board)}
      >
        Reset
      </Button>
    </>
  );
}

function StepButton(
  { by, ...button }: { by: number; keys: string; icon: "back" | "forward"; unavailable?: boolean },
): Html {
  return (
    <Button
      path="/step"
      repeats
      edits
      fields={{ by }}
      expects={{ paused: true }}
      label={`Step ${button.icon}`}
      {...button}
    />
  );
}

export function SpeedList({ speed }: { speed: Speed }): Html {
  return (
    <select id="speed" name="speed" aria-label="Speed, in generations a second">
      {SPEEDS.map((one) => <option value={one} selected={one === speed}>{nameOf(one)}</option>)}
    </select>
  );
}

function nameOf(speed: Speed): string {
  return speed === "doubling" ? "Double" : `${COMPACT.format(speed)}/s`;
}

/** It opens from the bar. The children are the JumpControls, which change while it stays open. */
export function JumpMenu({ children }: { children?: Child }): Html {
  return (
    <details id="jump">
      <summary class="button">Go to</summary>
      <div class="menu">
        <div id="far-in-time" class="stack">{children}</div>
        <CloseButton title="the menu" />
      </div>
    </details>
  );
}

export function JumpControls({ board }: { board: Board }): Html {
  return (
    <>
      <Form path="/goto" edits data-synced class="line">
        <label>
          Go to generation
          <input
            id="goto"
            name="to"
            value=""
            placeholder="1000, +120 or -30"
            autocomplete="off"
            required
            aria-label="Go to generation"
            aria-keyshortcuts="G"
          />
        </label>
        <button type="submit">Go</button>
      </Form>
      <Button path="/zero" edits fields={{ enabled: true }} keys="O">Set zero here</Button>
      <Button path="/zero" edits fields={{ enabled: false }} hidden={board.zero === null}>
        Remove zero
      </Button>
    </>
  );
}

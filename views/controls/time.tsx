/** The controls for time: those that are always in sight, and those for going far. */
import type { Child } from "hono/jsx";
import { isStill, SPEEDS } from "../../engine/game/actions/time.ts";
import type { Board, Speed } from "../../engine/game/board.ts";
import { paceOf } from "../../engine/game/pace.ts";
import { Button, Icon } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { CloseButton } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

function isAtOrigin(board: Board): boolean {
  return isStill(board) && board.now.generation === board.origin.generation;
}

export function TimeControls({ board }: { board: Board }): Html {
  const isSeeking = paceOf(board).kind === "seeking";
  const moving = !isStill(board);
  return (
    <>
      <Button
        path="/step"
        repeats
        edits
        fields={{ by: -1 }}
        expects={{ paused: true }}
        keys="B"
        icon="back"
        label="Step back"
        unavailable={isAtOrigin(board)}
      />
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
      <Button
        path="/step"
        repeats
        edits
        fields={{ by: 1 }}
        expects={{ paused: true }}
        keys="N"
        icon="forward"
        label="Step forward"
      />
      <Form path="/speed" edits hx-trigger="change" data-synced class="line">
        <SpeedList speed={board.speed} />
        <noscript>
          <button type="submit">Set</button>
        </noscript>
      </Form>
    </>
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
      <Button
        path="/rewind"
        edits
        expects={{ paused: true }}
        keys="E"
        unavailable={isAtOrigin(board)}
      >
        Return to last edit
      </Button>
    </>
  );
}

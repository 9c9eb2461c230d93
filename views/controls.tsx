/** The side panel's controls for time, edits and the view. */
import type { Board } from "../engine/game/board.ts";
import type { Game } from "../engine/game/game.ts";
import { describeEdit, mayRetrace } from "../engine/game/history.ts";
import { isStill, SPEEDS } from "../engine/game/time.ts";
import { holdsShape } from "../engine/game/tools.ts";
import { MAX_ZOOM, MIN_ZOOM, type Screen, type View, viewportOf } from "../engine/game/view.ts";
import { digits } from "../engine/numbers.ts";
import { Button, SIDES } from "./button.tsx";
import type { Html } from "./document.tsx";
import { Form } from "./form.tsx";
import { SelectionCommands } from "./selection.tsx";

export function Controls({ game, screen }: { game: Game; screen: Screen }): Html {
  return (
    <>
      <TimeControls board={game.board} />
      <EditControls game={game} />
      <SelectionCommands viewer={game.viewer} />
      <ViewControls view={game.viewer.view} screen={screen} />
    </>
  );
}

function TimeControls({ board }: { board: Board }): Html {
  const { origin, now, target } = board;
  const moving = !isStill(board);
  const atOrigin = !moving && now.generation === origin.generation;
  return (
    <section aria-label="Time">
      <div class="row" id="transport">
        <Button
          path="/rewind"
          edits
          keys="E"
          icon="rewind"
          label="Return to last edit"
          unavailable={atOrigin}
        />
        <Button
          path="/step"
          edits
          fields={{ by: -1 }}
          keys="B"
          icon="back"
          label="Step back"
          unavailable={atOrigin}
        />
        <Button
          path="/pause"
          edits
          fields={{ paused: moving }}
          keys={target === null ? "P Space" : "P Space Escape"}
          icon={moving ? "pause" : "play"}
          id="pause"
        >
          {target !== null ? "Stop" : moving ? "Pause" : "Play"}
        </Button>
        <Button
          path="/step"
          edits
          fields={{ by: 1 }}
          keys="N"
          icon="forward"
          label="Step forward"
        />
      </div>
      <div class="row fields">
        <Form path="/speed" edits hx-trigger="change">
          <label>
            Speed
            <select id="speed" class="resets" name="speed">
              {SPEEDS.map((speed) => (
                <option value={speed} selected={speed === board.speed}>
                  {speed === "doubling" ? "Ever doubling" : `${digits(speed)} a second`}
                </option>
              ))}
            </select>
          </label>
          <noscript>
            <button type="submit">Set</button>
          </noscript>
        </Form>
        <Form path="/goto" edits>
          <label>
            Go to generation
            <input
              id="goto"
              class="resets"
              name="to"
              inputmode="numeric"
              autocomplete="off"
              required
              aria-keyshortcuts="G"
            />
          </label>
          <button type="submit">Go</button>
        </Form>
      </div>
    </section>
  );
}

function Retrace({ game, way, keys }: { game: Game; way: "undo" | "redo"; keys: string }): Html {
  const entry = game.board[way].at(-1), name = way === "undo" ? "Undo" : "Redo";
  const hint = entry && game.board.clock ? `${name} ${describeEdit(game, entry)}` : undefined;
  return (
    <Button
      path={`/${way}`}
      edits
      keys={keys}
      icon={way}
      hint={hint}
      unavailable={!mayRetrace(game, entry)}
    >
      {name}
    </Button>
  );
}

function EditControls({ game }: { game: Game }): Html {
  const { viewer } = game;
  const { selecting, selection, singleCells, shape } = viewer, inHand = holdsShape(viewer);
  const turn = (key: string) => ({ keys: inHand ? key : undefined, unavailable: !inHand });
  return (
    <section aria-label="Edit">
      <div class="row">
        <Retrace game={game} way="undo" keys="Z Control+Z" />
        <Retrace game={game} way="redo" keys="Y Control+Y Control+Shift+Z" />
        <Button
          path="/tool"
          fields={{ tool: !selecting ? "select" : singleCells ? "cell" : shape }}
          keys={selecting && !selection ? "V Escape" : "V"}
          icon="select"
          pressed={selecting}
        >
          Select
        </Button>
      </div>
      <div class="row">
        <Button path="/rotate" icon="rotate" {...turn("R")}>Rotate</Button>
        <Button path="/flip" icon="flip" {...turn("F")}>Flip</Button>
        <Button path="/phase" icon="advance" {...turn("A")}>Advance</Button>
      </div>
    </section>
  );
}

function ViewControls({ view, screen }: { view: View; screen: Screen }): Html {
  const { rows, scale } = viewportOf(view, screen), squares = Math.ceil(rows / 5);
  return (
    <section aria-label="View">
      <div class="row">
        {SIDES.map(([side, key, x, y]) => (
          <Button
            path="/pan"
            fields={{ x: x * squares, y: y * squares }}
            keys={`Shift+${key}`}
            icon={side}
            label={`Pan ${side}`}
          />
        ))}
        <Button
          path="/zoom"
          fields={{ steps: -1 }}
          keys="-"
          icon="minus"
          label="Zoom out"
          unavailable={view.zoom === MIN_ZOOM}
        />
        <Button
          path="/zoom"
          fields={{ steps: 1 }}
          keys="Plus ="
          icon="plus"
          label="Zoom in"
          unavailable={view.zoom === MAX_ZOOM}
        />
        <Button path="/fit" keys="0">Fit</Button>
      </div>
      {scale > 1 && (
        <p class="note" id="scale">
          Each square is {digits(scale)} by {digits(scale)} cells. A click zooms in on it.
        </p>
      )}
    </section>
  );
}

import type { Child } from "hono/jsx";
import { SHAPES } from "../../engine/library/shapes.ts";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { atBoard } from "../components/form.tsx";

const SHAPE_COUNT = Object.keys(SHAPES).length;
const SHORTCUTS = [
  [`1 to ${SHAPE_COUNT}`, `Select a shape (${SHAPE_COUNT + 1}: your own pattern)`],
  ["R, F, A", "Rotate, flip, advance the shape or the selection"],
  ["V, Ctrl+A, Esc", "Select, select all, select nothing"],
  ["Ctrl+C, X, V", "Copy, cut, paste"],
  ["Arrows, Delete", "Nudge, delete the selection"],
  ["U, I, K", "Run until settled, identify, census"],
  ["D, C", "Drawing mode, single cells"],
  ["X, S", "Clear, random soup"],
  ["Z, Y", "Undo, redo"],
  ["P or Space", "Pause or play"],
  ["B, N", "Step back, step forward"],
  ["E, G, O", "Reset, go to a generation, set a zero"],
  ["[, ]", "Slower, faster"],
  ["Arrows, Enter", "On the board: move the cursor, click"],
  ["Shift + arrows", "Pan"],
  ["+, -, 0", "Zoom in, zoom out, fit"],
  ["W, L, T, M", "Explain, follow, trail, full screen"],
  ["Esc", "Stop, leave the lesson, close the panel"],
  ["?", "This help"],
];

/** Help is a modal dialog, or a popover in a browser that knows no commands. */
const OPENS = { commandfor: "help", command: "show-modal", popovertarget: "help" };
const CLOSES = { ...OPENS, command: "close", popovertargetaction: "hide" } as const;

export function Help(): Html {
  return (
    <>
      <button
        type="button"
        id="help-button"
        class="scripted"
        {...OPENS}
        aria-label="Help"
        aria-keyshortcuts="?"
      >
        ?
      </button>
      <noscript>
        <a class="button" href={atBoard("/help")} aria-label="Help">?</a>
      </noscript>
      <dialog id="help" popover="auto" aria-label="Help">
        <button
          type="button"
          tabindex={-1}
          aria-hidden="true"
          {...CLOSES}
        />
        <div>
          <HelpText>
            <button type="button" autofocus {...CLOSES}>
              Close
            </button>
          </HelpText>
        </div>
      </dialog>
    </>
  );
}

/** Without scripts a running board reloads its page, which would close a dialog. */
export function HelpPage({ assets, board }: { assets: Assets; board?: string }): Html {
  return (
    <PlainPage assets={assets} board={board}>
      <div class="stack">
        <HelpText />
      </div>
    </PlainPage>
  );
}

/** The children stand under the first column. */
function HelpText({ children }: { children?: Child }): Html {
  return (
    <>
      <section>
        <h2>The rules</h2>
        <p>Each square is a cell, live or dead, with eight neighbours. In every generation:</p>
        <ul>
          <li>A live cell with two or three live neighbours lives on. Any other dies.</li>
          <li>A dead cell with exactly three live neighbours is born.</li>
        </ul>
        <p>
          A cell is brightest when it is born. A faint grey square is dead, and shows where one has
          just died.
        </p>
        <h2>The board</h2>
        <p>
          A click places the selected shape by its top-left corner. Drag to pan, and scroll or pinch
          to zoom. With single cells in drawing mode, a drag paints or erases, and the right button
          always erases; pan with two fingers or with Shift held.
        </p>
        {children}
      </section>
      <section>
        <h2>Keys</h2>
        <dl>
          {SHORTCUTS.map(([keys, meaning]) => (
            <>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </>
          ))}
        </dl>
      </section>
    </>
  );
}

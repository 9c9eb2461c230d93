/** The controls for edits that the toolbar leaves out. */
import { describeEdit, mayUndoOrRedo } from "../../engine/game/actions/history.ts";
import { PLACING_EFFECTS } from "../../engine/game/actions/tools.ts";
import type { Game } from "../../engine/game/game.ts";
import { undoLeavesLesson } from "../../engine/game/lessons/actions.ts";
import { isShared } from "../../engine/game/pace.ts";
import { PLACINGS } from "../../engine/game/viewer.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";
import { SelectButton } from "./selection.tsx";

const PLACING_NAMES = { add: "Add", overwrite: "Overwrite", toggle: "Toggle" };

export function HistoryButton(
  { game, direction, keys }: { game: Game; direction: "undo" | "redo"; keys: string },
): Html {
  const entry = game.board[direction].at(-1);
  const name = direction === "undo" ? "Undo" : "Redo";
  const leavesLesson = direction === "undo" && undoLeavesLesson(game);
  const edit = entry && isShared(game.board) ? `${name} ${describeEdit(game, entry)}` : undefined;
  return (
    <Button
      path={`/${direction}`}
      repeats
      formClass={direction}
      icon="rotate"
      label={name}
      edits
      keys={keys}
      hint={leavesLesson ? "Undo the lesson" : edit}
      unavailable={!leavesLesson && !mayUndoOrRedo(game, entry)}
    >
      <span>{name}</span>
    </Button>
  );
}

export function EditControls({ game }: { game: Game }): Html {
  const { viewer } = game;
  return (
    <>
      <div class="row">
        <SelectButton viewer={viewer} />
        <Button
          path="/select"
          fields={{ all: true, tool: "select" }}
          expects={{ tool: "select" }}
          keys="Control+A"
          data-closes-panel
        >
          Select all
        </Button>
        <Paste game={game} />
      </div>
      <div class="row" role="group" aria-label="Placing">
        {PLACINGS.map((mode) => (
          <Button
            path="/placing"
            edits
            fields={{ mode }}
            pressed={mode === viewer.placing}
            hint={PLACING_EFFECTS[mode]}
          >
            {PLACING_NAMES[mode]}
          </Button>
        ))}
      </div>
      <p class="note">{PLACING_EFFECTS[viewer.placing]}</p>
    </>
  );
}

/** It takes up what was last copied on this board. If nothing was, the script reads the clipboard. */
function Paste({ game: { viewer, me } }: { game: Game }): Html {
  if (!viewer.pattern && me.role !== "watch") {
    return <button type="button" class="scripted" data-paste>Paste</button>;
  }
  const tool = { tool: "pattern" } as const;
  return <Button path="/tool" edits fields={tool} expects={tool}>Paste</Button>;
}

/** For a keyboard without scripts. */
export function CellForm(): Html {
  return (
    <Form path="/cells" edits class="line">
      <label>
        Column <input name="x" type="number" required />
      </label>
      <label>
        Row <input name="y" type="number" required />
      </label>
      <button type="submit">Click this cell</button>
    </Form>
  );
}

/** The ways to select, and the commands that appear with a selection. */
import { heightOf, widthOf } from "../../engine/cells/geometry.ts";
import { isCorner } from "../../engine/game/actions/selection.ts";
import type { Viewer } from "../../engine/game/viewer.ts";
import { SYMMETRIES, usualRecipe } from "../../engine/library/soup.ts";
import { MAX_SOUP_SIDE } from "../../engine/limits.ts";
import { Button, SIDES } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { atBoard, Form } from "../components/form.tsx";

/** It is on the bar once the board has something to select, and always under Edit. */
export function SelectButton({ viewer }: { viewer: Viewer }): Html {
  const { selecting, selection, singleCells, shape } = viewer;
  const tool = !selecting ? "select" : singleCells ? "cell" : shape;
  return (
    <Button
      path="/tool"
      fields={{ tool }}
      expects={{ tool }}
      keys={selecting && !selection ? "V Escape" : "V"}
      pressed={selecting}
      data-closes-panel
    >
      Select
    </Button>
  );
}

export function SelectionCommands({ viewer }: { viewer: Viewer }): Html {
  const { selecting, selection } = viewer;
  // The arrows belong to the selection only while the tool is Select.
  const hasKeys = selecting && selection !== null && !isCorner(selection);
  const command = (name: string) => ({ path: "/selection", fields: { do: name }, edits: true });
  // Copy and Cut make a tool of the cells, which the script then puts on the clipboard.
  const copies = {
    expects: { tool: "pattern" },
    "data-copy-url": atBoard("/export?part=tool&for=forum"),
  } as const;
  return (
    <div id="commands" role="group" aria-label="Selection" hidden={!selection}>
      <Button {...command("copy")} {...copies} edits={false} keys="Control+C">Copy</Button>
      <Button {...command("cut")} {...copies} keys="Control+X">Cut</Button>
      <Button {...command("delete")} keys="Delete Backspace">Delete</Button>
      <Button {...command("crop")}>Crop</Button>
      <Button {...command("fill")} repeats>Fill at random</Button>
      <div class="nudges">
        {SIDES.map(([side, key, x, y]) => (
          <Button
            path="/selection"
            repeats
            edits
            fields={{ do: "move", x, y }}
            keys={hasKeys ? key : undefined}
            icon={side}
            label={`Nudge ${side}`}
          />
        ))}
      </div>
    </div>
  );
}

export function SelectForm({ viewer: { selection: box } }: { viewer: Viewer }): Html {
  const fields = [
    ["x", "Left", box?.left],
    ["y", "Top", box?.top],
    ["width", "Columns", box && widthOf(box)],
    ["height", "Rows", box && heightOf(box)],
  ] as const;
  return (
    <Form
      path="/select"
      fields={{ tool: "select" }}
      expects={{ tool: "select" }}
      data-synced
      data-closes-panel
      class="grid four"
    >
      {fields.map(([name, label, value]) => (
        <label>
          {label} <input name={name} type="number" value={value ?? ""} required />
        </label>
      ))}
      <button type="submit" class="wide">Select this rectangle</button>
    </Form>
  );
}

export function SoupForm(): Html {
  return (
    <Form path="/soup" edits class="grid">
      <SoupFields />
      <label>
        Seed <input name="seed" type="number" min="0" placeholder="Any" />
      </label>
      <button type="submit">Make this soup</button>
      <p class="note wide">
        It fills the selection, or else replaces the board and fills the view.
      </p>
    </Form>
  );
}

export function SoupFields({ side }: { side?: number }): Html {
  const size = { type: "number", min: 1, max: MAX_SOUP_SIDE, placeholder: "To fit", value: side };
  return (
    <>
      <label>
        Soup's width <input name="width" {...size} />
      </label>
      <label>
        Soup's height <input name="height" {...size} />
      </label>
      <label>
        Density in %
        <input name="density" type="number" min="1" max="100" value={usualRecipe().density} />
      </label>
      <label>
        Symmetry
        <select name="symmetry">
          {Object.entries(SYMMETRIES).map(([id, { name }]) => <option value={id}>{name}</option>)}
        </select>
      </label>
    </>
  );
}

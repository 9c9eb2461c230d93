/** The simple game: five shapes, Clear and drawing mode. */
import type { ShapeId, Viewer } from "../engine/game/viewer.ts";
import { numberOf, type Shape, SHAPES, UPRIGHT } from "../engine/library/shapes.ts";
import { fromRows } from "../engine/cells/builder.ts";
import { CELL_TOOL_NAME, shapeOf, type Tool, toolOf } from "../engine/game/tools.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";
import { outline, Thumbnail } from "./thumbnail.tsx";

const CELL: Shape = { name: CELL_TOOL_NAME, cells: fromRows("O") };

export function Toolbar({ viewer }: { viewer: Viewer }): Html {
  const shapes = [...Object.keys(SHAPES), "pattern"] as ShapeId[];
  const button = (tool: Tool, { name, cells }: Shape, keys: string, hidden: boolean) => (
    <Button
      path="/tool"
      edits
      fields={{ tool }}
      keys={keys}
      pressed={tool === toolOf(viewer)}
      hidden={hidden}
    >
      <Thumbnail cells={cells} />
      <span>{name}</span>
    </Button>
  );
  return (
    <>
      <div class="shapes" role="group" aria-label="Shapes">
        {shapes.map((id, i) =>
          id === "pattern" && !viewer.pattern
            ? button(id, { ...CELL, name: "Pattern" }, `${i + 1}`, true)
            : button(id, shapeOf(viewer, id), `${i + 1}`, false)
        )}
        {button("cell", CELL, "C", !viewer.drawing)}
      </div>
      <div class="modes">
        <Button path="/clear" edits keys="X">Clear</Button>
        <Button path="/drawing" edits fields={{ enabled: !viewer.drawing }} keys="D" id="drawing">
          {viewer.drawing ? "Disable Drawing Mode" : "Enable Drawing Mode"}
        </Button>
      </div>
      {/* The script shows this under the pointer. */}
      <svg class="visually-hidden" aria-hidden="true">
        <path
          id="tool-outline"
          data-tool={toolOf(viewer)}
          data-orientation={numberOf(viewer.orientations[viewer.shape] ?? UPRIGHT)}
          d={viewer.selecting
            ? ""
            : outline((viewer.singleCells ? CELL : shapeOf(viewer, viewer.shape)).cells, 150)}
        />
      </svg>
    </>
  );
}

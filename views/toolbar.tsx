/** The simple game: five shapes, Clear and drawing mode. */
import type { Game, ShapeId } from "../engine/game/game.ts";
import { type Shape, SHAPES } from "../engine/library/shapes.ts";
import { fromRows } from "../engine/cells/builder.ts";
import { CELL_TOOL_NAME, shapeOf, type Tool, toolOf } from "../engine/game/tools.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";
import { outline, Thumbnail } from "./thumbnail.tsx";

const CELL: Shape = { name: CELL_TOOL_NAME, cells: fromRows("O") };

export function Toolbar({ game }: { game: Game }): Html {
  const shapes = [...Object.keys(SHAPES), "pattern"] as ShapeId[];
  const button = (tool: Tool, { name, cells }: Shape, keys: string, hidden: boolean) => (
    <Button
      path="/tool"
      fields={{ tool }}
      keys={keys}
      pressed={tool === toolOf(game)}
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
          button(id, shapeOf(game, id), `${i + 1}`, id === "pattern" && !game.pattern)
        )}
        {button("cell", CELL, "C", !game.drawing)}
      </div>
      <div class="modes">
        <Button path="/clear" keys="X">Clear</Button>
        <Button path="/drawing" fields={{ enabled: !game.drawing }} keys="D" id="drawing">
          {game.drawing ? "Disable" : "Enable"} Drawing Mode
        </Button>
      </div>
      {/* The script shows this under the pointer. */}
      <svg class="visually-hidden" aria-hidden="true">
        <path
          id="tool-outline"
          data-tool={toolOf(game)}
          d={outline((game.singleCells ? CELL : shapeOf(game)).cells, 150)}
        />
      </svg>
    </>
  );
}

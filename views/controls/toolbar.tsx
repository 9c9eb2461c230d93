/** The simple game: the shapes, Clear and drawing mode, and the tools that come and go. */
import { fromRows } from "../../engine/cells/builder.ts";
import { hasHigherStates } from "../../engine/cells/states.ts";
import type { Universe } from "../../engine/cells/universe.ts";
import { alwaysResumes } from "../../engine/game/actions/drawing_mode.ts";
import {
  CELL_TOOL_NAME,
  orientationOf,
  shapeOf,
  type Tool,
  toolOf,
} from "../../engine/game/actions/tools.ts";
import { canTurn } from "../../engine/game/actions/turning.ts";
import type { Game } from "../../engine/game/game.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import type { ShapeId } from "../../engine/game/viewer.ts";
import { keysOf } from "../../engine/keys.ts";
import {
  numberOf,
  orient,
  type Orientation,
  type Shape,
  SHAPES,
  UPRIGHT,
} from "../../engine/library/shapes.ts";
import { sidesOf } from "../../engine/library/turning.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { outline, type Sketch, sketchOf, Thumbnail } from "../components/thumbnail.tsx";
import { HistoryButton } from "./editing.tsx";
import { SelectionCommands } from "./selection.tsx";

const CELL = { name: CELL_TOOL_NAME, cells: fromRows("O"), scale: 1 };
const SHAPE_IDS = keysOf(SHAPES);

const TURNS = [
  ["rotate", "R", "Rotate"],
  ["flip", "F", "Flip"],
  ["advance", "A", "Advance"],
] as const;

/** The preview under the pointer is drawn cell for cell up to this width and height. */
const GHOST_DETAIL = 150;
const sketches = new WeakMap<Universe, Sketch>();

function turnedShape(game: Game, id: ShapeId): Shape & Sketch {
  const { name, cells } = shapeOf(game.viewer, id);
  return { name, ...turnedSketch(game, cells, orientationOf(game.viewer, id)) };
}

/** A large pattern would take long to turn, so its sketch is turned instead. */
function turnedSketch({ board }: Game, cells: Universe, orientation: Orientation): Sketch {
  const sketch = sketches.get(cells) ?? sketchOf(cells, GHOST_DETAIL);
  sketches.set(cells, sketch);
  const turned = orient(sketch.cells, orientation, sidesOf(board.now.rule));
  return { cells: turned, scale: sketch.scale };
}

/**
 * The SVG path that the script draws under the pointer. Until a click is answered, the script also
 * reads the path's rectangles and shows them as live cells. Where the click may give other states,
 * as in Toggle mode, a space before each `v` keeps the script from reading them.
 */
function outlineOfTool(game: Game): string {
  const { viewer, me } = game;
  if (viewer.selecting || me.role === "watch") return "";
  if (viewer.singleCells) return outline(CELL);
  const path = outline(turnedShape(game, viewer.shape));
  const isAllLive = viewer.placing !== "toggle" &&
    !hasHigherStates(shapeOf(viewer, viewer.shape).cells);
  return isAllLive ? path : path.replaceAll("v", " v");
}

export function Toolbar({ game }: { game: Game }): Html {
  const { viewer } = game;
  return (
    <>
      <div class="shapes" role="group" aria-label="Shapes">
        {SHAPE_IDS.map((id, i) => (
          <ToolButton game={game} tool={id} shape={turnedShape(game, id)} keys={`${i + 1}`} />
        ))}
      </div>
      <div class="row modes">
        <Button path="/clear" edits fields={{ home: true }} keys="X">Clear</Button>
        <Button
          path="/drawing"
          repeats
          edits
          fields={{ enabled: !viewer.drawing }}
          toggles={{
            on: { drawing: true, paused: true, tool: "cell" },
            off: { drawing: false, ...alwaysResumes(game.board) && { paused: false } },
          }}
          data-drawing={`${viewer.drawing}`}
          keys="D"
          id="drawing"
        >
          {viewer.drawing ? "Disable Drawing Mode" : "Enable Drawing Mode"}
        </Button>
        <div class="history">
          <HistoryButton game={game} direction="undo" keys="Z Control+Z" />
          <HistoryButton game={game} direction="redo" keys="Y Control+Y Control+Shift+Z" />
        </div>
      </div>
      {/* The script shows this under the pointer. */}
      <svg class="visually-hidden" aria-hidden="true">
        <path
          id="tool-outline"
          data-tool={toolOf(viewer)}
          data-orientation={numberOf(viewer.orientations[viewer.shape] ?? UPRIGHT)}
          d={outlineOfTool(game)}
        />
      </svg>
    </>
  );
}

/** What goes with the tool or the selection of the moment. */
export function Hand({ game }: { game: Game }): Html {
  const { viewer } = game;
  const { drawing, pattern, selecting, selection } = viewer;
  const own = pattern ? turnedShape(game, "pattern") : { ...CELL, name: "Pattern" };
  const isUnavailable = !canTurn(viewer);
  return (
    <>
      <ToolButton game={game} tool="cell" shape={CELL} keys="C" hidden={!drawing} />
      <ToolButton
        game={game}
        tool="pattern"
        shape={own}
        keys={`${SHAPE_IDS.length + 1}`}
        hidden={!pattern}
      />
      <Button path="/select" keys="Escape" hidden={!selection}>Deselect</Button>
      <div id="turns" class={selection || toolOf(viewer) === "pattern" ? "needed" : undefined}>
        {TURNS.map(([turn, key, name]) => (
          <Button
            path="/turn"
            repeats
            edits
            fields={{ do: turn }}
            keys={key}
            unavailable={isUnavailable}
          >
            {name}
          </Button>
        ))}
      </div>
      <Tray game={game} />
      <SelectionCommands viewer={viewer} />
      <p class="note" hidden={!selecting || !!selection}>
        Drag over the board, or choose two corners.
      </p>
    </>
  );
}

function Tray({ game }: { game: Game }): Html {
  const { board, viewer } = game;
  const parts = toolOf(viewer) === "pattern" ? viewer.tray : [];
  return (
    <div id="tray" role="group" aria-label="Earlier parts" hidden={parts.length === 0}>
      {parts.map(({ id, pattern: { universe, about }, orientation }) => (
        <Button
          path="/tool"
          edits
          fields={{ tool: "pattern", part: id }}
          expects={{ tool: "pattern" }}
          label={`Take ${about.name || "Pattern"} from the tray`}
        >
          <Thumbnail
            cells={turnedSketch(game, universe, orientation).cells}
            isStaggered={isStaggered(board.now.rule)}
          />
        </Button>
      ))}
    </div>
  );
}

interface Props {
  game: Game;
  tool: Tool;
  shape: Shape;
  keys: string;
  hidden?: boolean;
}

function ToolButton({ game, tool, shape: { name, cells }, keys, hidden }: Props): Html {
  return (
    <Button
      path="/tool"
      edits
      fields={{ tool }}
      expects={{ tool }}
      keys={keys}
      pressed={tool === toolOf(game.viewer)}
      hidden={hidden}
    >
      <Thumbnail cells={cells} isStaggered={isStaggered(game.board.now.rule)} />
      <span>{name}</span>
    </Button>
  );
}

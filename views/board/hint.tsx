/** What a blank board says to do. A glider that is the tool walks on the spot above it. */
import { toolName, toolOf } from "../../engine/game/actions/tools.ts";
import { isBlank } from "../../engine/game/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { orient, SHAPES, UPRIGHT } from "../../engine/library/shapes.ts";
import type { Html } from "../components/document.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";

const GLIDERS = Array.from(
  { length: 4 },
  (_, phase) => orient(SHAPES.glider.cells, { ...UPRIGHT, phase }, 4),
);

export function Hint({ game: { board, viewer, me } }: { game: Game }): Html | null {
  if (!isBlank(board) || viewer.selecting || me.role === "watch") return null;
  const tool = toolOf(viewer);
  const what = tool === "cell"
    ? "draw a cell"
    : tool === "pattern"
    ? "place the pattern"
    : `place a ${toolName(viewer).toLowerCase()}`;
  return (
    <p>
      {tool === "glider" && (
        <span class="phases">{GLIDERS.map((cells) => <Thumbnail cells={cells} />)}</span>
      )}
      <span>
        <span class="mouse-only">Click</span>
        <span class="touch-only">Tap</span> anywhere to {what}
      </span>
    </p>
  );
}

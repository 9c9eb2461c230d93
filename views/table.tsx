/** The table, and what is drawn over it. */
import { raw } from "hono/html";
import { lowestBit } from "../engine/cells/bits.ts";
import type { Point } from "../engine/cells/geometry.ts";
import { type Raster, rasterize, type Viewport } from "../engine/cells/raster.ts";
import { type Screen, SCREENS, type View, viewportOf } from "../engine/game/view.ts";
import { gridOf, isBounded, spellTopology, type Topology } from "../engine/rules/topology.ts";
import type { World } from "../engine/rules/world.ts";
import type { Html } from "./document.tsx";

/** A cell's side at zoom 0 when there is no script. board.css has the same numbers. */
const FIXED_PIXELS: Record<Screen, number> = { desktop: 12, phone: 14 };

/** All that decides how the table looks. */
export interface Picture extends Raster {
  readonly view: View;
  readonly screen: Screen;
  readonly viewport: Viewport;
  readonly topology: Topology;
  readonly hint: string;
}

export function pictureOf(
  { universe, rule }: World,
  view: View,
  screen: Screen,
  hint = "",
): Picture {
  const viewport = viewportOf(view, screen);
  const { squares, cellsInView } = rasterize(universe, viewport);
  return { squares, cellsInView, view, screen, viewport, topology: rule.topology, hint };
}

/** Names a picture, so that a poll can leave out a table that its window already shows. */
export function nameOf({ squares, view, screen, topology, hint }: Picture): string {
  const rest = `${view.x},${view.y},${view.zoom}${screen}${spellTopology(topology)}${hint}`;
  let hash = 0;
  const mix = (word: number) => {
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b) + 1;
  };
  for (let i = 0; i < squares.length; i++) mix(squares[i]);
  for (let i = 0; i < rest.length; i++) mix(rest.charCodeAt(i));
  return (hash >>> 0).toString(36);
}

export function Table({ picture }: { picture: Picture }): Html {
  const { view, screen, viewport, topology, hint } = picture, { box, scale } = viewport;
  return (
    <div class={`sheet ${screen} zoom${Math.max(view.zoom, -1)}`}>
      <table id="board" aria-hidden="true" data-view={`${box.left},${box.top},${scale}`}>
        {raw(rowsOf(picture))}
      </table>
      {isBounded(topology) && <EdgeLine topology={topology} viewport={viewport} />}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

const DEAD = Array.from(
  { length: 2 * SCREENS.desktop.columns + 1 },
  (_, n) => Array(n).fill("<td>").join(""),
);
const DEAD_THEN_LIVE = DEAD.map((run) => [run, '<td class="on">'].join(""));

/** Joined from ready-made runs of cells rather than by JSX, because every poll does this. */
function rowsOf({ squares, viewport: { columns, rows } }: Picture): string {
  const pieces = ["<tr>"];
  let written = 0, endOfRow = columns;
  const endRowsBefore = (square: number) => {
    for (; square >= endOfRow; written = endOfRow, endOfRow += columns) {
      pieces.push(DEAD[endOfRow - written], "<tr>");
    }
  };
  for (let i = 0; i < squares.length; i++) {
    for (let bits = squares[i]; bits; bits &= bits - 1) {
      const square = i * 32 + lowestBit(bits);
      endRowsBefore(square);
      pieces.push(DEAD_THEN_LIVE[square - written]);
      written = square + 1;
    }
  }
  endRowsBefore(columns * rows);
  pieces.pop();
  return pieces.join("");
}

/** Shades what lies beyond the edge, and draws the edge: solid for walls, dashed where it wraps. */
function EdgeLine({ topology, viewport }: { topology: Topology; viewport: Viewport }): Html {
  const { box, columns, rows, scale } = viewport, grid = gridOf(topology);
  const square = (cells: number, most: number) => Math.max(-1, Math.min(most + 1, cells / scale));
  const [left, right] = [grid.left, grid.right + 1].map((x) => square(x - box.left, columns));
  const [top, bottom] = [grid.top, grid.bottom + 1].map((y) => square(y - box.top, rows));
  const inside = `M${left} ${top}H${right}V${bottom}H${left}z`;
  return (
    <svg id="edge" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path class="beyond" d={`M-1 -1H${columns + 1}V${rows + 1}H-1z${inside}`} />
      <path class={topology.wraps ? "wrap" : "wall"} d={inside} />
    </svg>
  );
}

export function cellAtPixel(
  { box, columns, scale }: Viewport,
  screen: Screen,
  [x, y]: Point,
): Point {
  const side = FIXED_PIXELS[screen] * SCREENS[screen].columns / columns;
  return [box.left + Math.floor(x / side) * scale, box.top + Math.floor(y / side) * scale];
}

/** The table. */
import { raw } from "hono/html";
import { lowestBit } from "../../engine/cells/bits.ts";
import { type Picture, shadeOf } from "../../engine/game/view/picture.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import { FURTHEST_TABLE_ZOOM, MAX_COLUMNS } from "../../engine/game/view/screen.ts";
import { isTooFarToEdit } from "../../engine/game/view/view.ts";
import { hasDyingStates, hasPalette, isLive, type Law } from "../../engine/rules/law.ts";
import { isBounded } from "../../engine/rules/topology.ts";
import type { Html } from "../components/document.tsx";
import { Edge } from "./edge.tsx";
import { sizeClass, stageStyle } from "./sizes.ts";

/** The class after `hex` says which rows of the table lead by half a square. */
function staggerOf({ rule, viewport: { box, scale } }: Picture): string {
  if (!isStaggered(rule)) return "";
  return scale > 1 ? " hex" : box.top % 2 ? " hex odd" : " hex even";
}

/**
 * Sheets of one class have the same classes for their squares, so the script can keep one for the
 * next.
 */
function statesOf(law: Law): string {
  if (law.states === 2) return "";
  return hasDyingStates(law) ? " dying" : ` ${law.kind}${law.states}`;
}

export function Table({ picture }: { picture: Picture }): Html {
  const { view, screen, viewport, rule } = picture;
  const { box, scale } = viewport;
  // The squares of a dense table are too small for grid lines or hexagons.
  const dense = view.zoom <= FURTHEST_TABLE_ZOOM ? " dense" : "";
  const far = scale > 1 ? " far" : "";
  const tiny = isTooFarToEdit(view, screen) ? " tiny" : "";
  const size = `${sizeClass(viewport)}${dense}${far}${tiny}`;
  return (
    <div
      class={`sheet ${size}${staggerOf(picture)}${statesOf(rule)}`}
      data-zoom={view.zoom}
      data-screen={screen}
      data-style={stageStyle(view, screen)}
      data-classes={rule.states > 2 ? classesOf(rule).join() : undefined}
    >
      <table
        id="board"
        aria-hidden="true"
        data-view={`${box.left},${box.top},${scale}`}
      >
        {raw(picture.states ? shadedRowsOf(picture) : rowsOf(picture))}
      </table>
      {isBounded(rule.topology) && <Edge rule={rule} viewport={viewport} />}
    </div>
  );
}

const DEAD_RUNS = Array.from(
  { length: MAX_COLUMNS + 1 },
  (_, n) => Array(n).fill("<td>").join(""),
);
const DEAD_THEN_LIVE = DEAD_RUNS.map((run) => [run, '<td class="on">'].join(""));

/** Joined from ready-made runs of cells rather than by JSX, because every poll does this. */
function rowsOf({ squares, viewport: { columns, rows } }: Picture): string {
  const pieces = ["<tr>"];
  let written = 0;
  let endOfRow = columns;
  const endRowsBefore = (square: number) => {
    for (; square >= endOfRow; written = endOfRow, endOfRow += columns) {
      pieces.push(DEAD_RUNS[endOfRow - written], "<tr>");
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

/**
 * The class for each shade. `d1` to `d8` are the ramp of colours through which a dying cell fades.
 */
export function classesOf(law: Law): string[] {
  if (!hasPalette(law)) return ["", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "on"];
  const classOf = (state: number) => isLive(law, state) ? `on s${state}` : `s${state}`;
  return ["", "on", ...Array.from({ length: law.states - 2 }, (_, i) => classOf(i + 2))];
}

function shadedRowsOf(picture: Picture): string {
  const { columns, rows } = picture.viewport;
  const tds = classesOf(picture.rule).map((name) => name ? `<td class="${name}">` : "<td>");
  return Array.from({ length: columns * rows }, (_, square) => {
    const td = tds[shadeOf(picture, square)];
    return square % columns ? td : `<tr>${td}`;
  }).join("");
}

import { heightOf, widthOf } from "../engine/cells/geometry.ts";
import { mapCells } from "../engine/cells/builder.ts";
import { forEachCell, forEachRun, type Universe } from "../engine/cells/universe.ts";
import type { Html } from "./document.tsx";

/** An SVG path of cells that start at 0,0. Above `detail` cells a side, they merge into squares. */
export function outline(cells: Universe, detail: number): string {
  const scale = Math.ceil(Math.max(widthOf(cells.bounds), heightOf(cells.bounds)) / detail);
  if (scale > 1) cells = mapCells(cells, (x, y) => [Math.floor(x / scale), Math.floor(y / scale)]);
  let path = "";
  forEachRun(cells, (x, y, length) => {
    path += `M${x * scale} ${y * scale}h${length * scale}v${scale}h-${length * scale}z`;
  });
  return path;
}

/** A small square picture of cells that start at 0,0. */
export function Thumbnail({ cells }: { cells: Universe }): Html {
  const width = widthOf(cells.bounds), height = heightOf(cells.bounds);
  const side = Math.max(width, height, 4);
  return (
    <svg
      class="picture"
      viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={side <= 12 ? spacedCells(cells) : outline(cells, 50)} />
    </svg>
  );
}

/** With a gap between cells, so that they can be counted. */
function spacedCells(cells: Universe): string {
  let path = "";
  forEachCell(cells, (x, y) => path += `M${x} ${y}h.84v.84h-.84z`);
  return path;
}

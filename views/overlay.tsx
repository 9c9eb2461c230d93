/** What is drawn over the table and changes only with an action: grid, found and selection. */
import type { Box, Point } from "../engine/cells/geometry.ts";
import type { Viewport } from "../engine/cells/raster.ts";
import type { Game } from "../engine/game/game.ts";
import { draw, isStaggered } from "../engine/game/plane.ts";
import { type Screen, viewportOf } from "../engine/game/view.ts";
import type { Rule } from "../engine/rules/rule.ts";
import type { Html } from "./document.tsx";
import { pathOf } from "./thumbnail.tsx";

export function Overlay({ game, screen }: { game: Game; screen: Screen }): Html {
  const { board: { now, revision }, viewer: { view, selection, found } } = game;
  const viewport = viewportOf(view, screen), { columns, rows, scale } = viewport;
  const marked = found?.revision === revision && draw({ ...now, universe: found.cells }, viewport);
  return (
    <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {scale === 1 && !isStaggered(now.rule) && <path id="tens" d={everyTenth(viewport)} />}
      {marked && <path id="found" d={pathOf(marked.squares, columns, rows)} />}
      {selection && (
        <path
          id="selected"
          data-box={[selection.left, selection.top, selection.right, selection.bottom].join()}
          d={around(selection, now.rule, viewport)}
        />
      )}
    </svg>
  );
}

function everyTenth({ box, columns, rows }: Viewport): string {
  let path = "";
  for (let x = 1; x < columns; x++) if ((box.left + x) % 10 === 0) path += `M${x} 0V${rows}`;
  for (let y = 1; y < rows; y++) if ((box.top + y) % 10 === 0) path += `M0 ${y}H${columns}`;
  return path;
}

/** Turns the corner of a cell into a point of a path over the table. */
export function projection(rule: Rule, { box, scale }: Viewport): (x: number, y: number) => Point {
  const lean = isStaggered(rule) ? 0.5 : 0, start = box.left + lean * (box.top - 0.5);
  // Far beyond the table, a point is brought near, so that its numbers stay small.
  const near = (cells: number) => Math.max(-999, Math.min(999, cells / scale));
  return (x, y) => [near(x - start) - lean * near(y - box.top), near(y - box.top)];
}

/** The outline of a box of cells. */
export function around({ left, top, right, bottom }: Box, rule: Rule, viewport: Viewport): string {
  const at = projection(rule, viewport);
  const corners = [
    at(left, top),
    at(right + 1, top),
    at(right + 1, bottom + 1),
    at(left, bottom + 1),
  ];
  return `M${corners.flat().map((number) => +number.toFixed(2)).join(" ")}z`;
}

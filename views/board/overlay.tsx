/**
 * What is drawn over the table and changes with an action or with Follow: grid, highlights, edits and
 * selection.
 */
import { type Box, grown, type Point } from "../../engine/cells/geometry.ts";
import type { Viewport } from "../../engine/cells/raster.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { shownPresentation } from "../../engine/game/people/presenting.ts";
import { editsToShow } from "../../engine/game/people/recent_edits.ts";
import { draw, isStaggered } from "../../engine/game/view/plane.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import type { Html } from "../components/document.tsx";
import { pathOf } from "../components/thumbnail.tsx";

export function Overlay({ frame }: { frame: Frame }): Html {
  const { board: { now, revision }, viewer: { view, selection, highlighted, look } } = frame;
  const viewport = viewportOf(view, frame.screen);
  const { columns, rows, scale } = viewport;
  const presented = shownPresentation(frame)?.selection;
  const highlights = highlighted?.revision === revision &&
    draw({ ...now, universe: highlighted.cells }, viewport);
  return (
    <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {look.grid && scale === 1 && !isStaggered(now.rule) && (
        <path id="tens" d={everyTenth(viewport)} />
      )}
      {highlights && <path id="found" d={pathOf(highlights.squares, columns, rows)} />}
      {selection && (
        <path
          id="selected"
          data-box={[selection.left, selection.top, selection.right, selection.bottom].join()}
          d={outlineOf(selection, now.rule, viewport)}
        />
      )}
      {presented && <path id="presented" d={outlineOf(presented, now.rule, viewport)} />}
      <Edits frame={frame} viewport={viewport} />
    </svg>
  );
}

/** Where the others have just edited. Each has an id of its own, so that it fades just once. */
function Edits({ frame, viewport }: { frame: Frame; viewport: Viewport }): Html {
  const { board, roster, me, time } = frame;
  const { rule } = board.now;
  return (
    <g font-size={viewport.rows / 42}>
      {editsToShow(board, time).map(({ seat, box, time }) => {
        const member = roster.members.find((one) => one.seat === seat && one !== me);
        const around = grown(box, viewport.scale);
        const [x, y] = projection(rule, viewport)(around.left, around.top);
        return member && (
          <g id={`edit-${seat}-${time}`} class={`edit ${member.colour}`}>
            <path d={outlineOf(around, rule, viewport)} />
            <text x={x.toFixed(1)} y={y.toFixed(1)} dy={y < 2 ? "1em" : "-.3em"}>
              {member.name}
            </text>
          </g>
        );
      })}
    </g>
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
  const lean = isStaggered(rule) ? 0.5 : 0;
  const start = box.left + lean * (box.top - 0.5);
  // Far beyond the table, a point is brought near, so that its numbers stay small.
  const near = (cells: number) => Math.max(-999, Math.min(999, cells / scale));
  return (x, y) => [near(x - start) - lean * near(y - box.top), near(y - box.top)];
}

/** The outline of a box of cells. */
export function outlineOf(
  { left, top, right, bottom }: Box,
  rule: Rule,
  viewport: Viewport,
): string {
  const at = projection(rule, viewport);
  const corners = [
    at(left, top),
    at(right + 1, top),
    at(right + 1, bottom + 1),
    at(left, bottom + 1),
  ];
  return `M${corners.flat().map((number) => +number.toFixed(2)).join(" ")}z`;
}

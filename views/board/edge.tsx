/** Shades what lies beyond the edge, and draws the edge: solid for walls, dashed for seams. */
import type { Point } from "../../engine/cells/geometry.ts";
import type { Viewport } from "../../engine/cells/raster.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import { gridOf, type Topology } from "../../engine/rules/topology.ts";
import type { Html } from "../components/document.tsx";
import { outlineOf } from "./overlay.tsx";

/** An arrow on a side: how far along it is from 0 to 1, which way it points, and how many heads. */
type Arrow = readonly [
  side: "top" | "bottom" | "left" | "right",
  along: number,
  way: number,
  heads: number,
];

export function Edge({ rule, viewport }: { rule: Rule; viewport: Viewport }): Html {
  const { box, columns, rows, scale } = viewport;
  const { topology } = rule;
  const grid = gridOf(topology);
  // Far beyond the table, a side is brought near, so that its numbers stay small.
  const near = (cells: number, from: number) =>
    Math.max(-999, Math.min(999, (cells - from) / scale));
  const lean = isStaggered(rule) ? 0.5 : 0;
  const start = box.left + lean * (box.top - 0.5);
  const [left, right] = [grid.left, grid.right + 1].map((x) => near(x, start));
  const [top, bottom] = [grid.top, grid.bottom + 1].map((y) => near(y, box.top));
  const at = ([x, y]: Point) => `${+(x - lean * y).toFixed(2)} ${+y.toFixed(2)}`;
  const inside = outlineOf(grid, rule, viewport);

  const size = rows / 55;
  const arrows = (hasArrows(topology) ? arrowsOf(topology) : []).flatMap((
    [side, along, way, heads],
  ) =>
    Array.from({ length: heads }, (_, head) => {
      const point = (ahead: number, aside: number): Point => {
        const on = way * size * (ahead + 1.2 * head);
        const off = { top, bottom, left, right }[side] + size * aside;
        return side === "top" || side === "bottom"
          ? [left + along * (right - left) + on, off]
          : [off, top + along * (bottom - top) + on];
      };
      return `M${at(point(-0.6, -1))}L${at(point(0.6, 0))}L${at(point(-0.6, 1))}z`;
    })
  );
  return (
    <svg id="edge" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path class="beyond" d={`M-1999 -1999H1999V1999H-1999z${inside}`} />
      <path class={topology.kind === "P" ? "wall" : "wrap"} d={inside} />
      {arrows.length > 0 && <path class="arrows" d={arrows.join("")} />}
    </svg>
  );
}

export function hasArrows({ kind, width, height }: Topology): boolean {
  return kind !== "P" && width > 0 && height > 0;
}

/** Sides with like arrows are joined so that the arrows lie on each other. */
function arrowsOf({ kind, width, height, seams: [across, down] }: Topology): Arrow[] {
  if (kind === "S") {
    return [["top", 0.5, 1, 1], ["left", 0.5, 1, 1], ["bottom", 0.5, 1, 2], ["right", 0.5, 1, 2]];
  }
  const opposite = ({ twisted, shift }: typeof across, side: number) =>
    [(1.5 - shift / side) % 1, twisted ? -1 : 1] as const;
  return [
    ["top", 0.5, 1, 1],
    ["bottom", ...opposite(across, width), 1],
    ["left", 0.5, 1, 2],
    ["right", ...opposite(down, height), 2],
  ];
}

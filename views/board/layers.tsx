/** What is drawn with the table and changes with time: far detail, the trail, and Explain. */
import { heightOf, widthOf } from "../../engine/cells/geometry.ts";
import type { Viewport } from "../../engine/cells/raster.ts";
import type { Frame, Mask } from "../../engine/game/frame.ts";
import { reasonFor, type Verdict } from "../../engine/game/view/explain.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import type { World } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { projection } from "./overlay.tsx";

export function hasLayers({ details = {} }: Frame): boolean {
  return "farView" in details || "trail" in details || "verdicts" in details;
}

export function Layers({ frame }: { frame: Frame }): Html {
  const { board: { now }, picture: { rule, viewport }, details = {} } = frame;
  const { farView, trail, verdicts } = details;
  return (
    <>
      {trail?.mask && <Masked id="trail" mask={trail.mask} rule={rule} viewport={viewport} />}
      {farView && <Masked id="detail" mask={farView} rule={rule} viewport={viewport} />}
      {verdicts && <Explanation world={now} verdicts={verdicts} viewport={viewport} />}
    </>
  );
}

/** The image only says how much of a colour each pixel gets. The stylesheet says which colour. */
function Masked(
  { id, mask: { box, url }, rule, viewport }: {
    id: string;
    mask: Mask;
    rule: Rule;
    viewport: Viewport;
  },
): Html {
  const { columns, rows, scale } = viewport;
  const lean = isStaggered(rule) ? -0.5 : 0;
  const corner = projection(rule, viewport)(box.left, box.top).map((at) => +at.toFixed(3));
  return (
    <svg id={id} viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <mask id={`${id}-mask`}>
        <image
          href={url}
          class={scale < 8 ? "blocky" : "smooth"}
          width={widthOf(box) / scale}
          height={heightOf(box) / scale}
          preserveAspectRatio="none"
          transform={`matrix(1 0 ${lean} 1 ${corner.join(" ")})`}
        />
      </mask>
      <rect width={columns} height={rows} mask={`url(#${id}-mask)`} />
    </svg>
  );
}

/** From the middle of a square: a ring, and a cross that leaves room for the number. */
const CROSS = "m-.4-.4l.17 .17m.46 0l.17-.17m0 .8l-.17-.17m-.46 0l-.17 .17";
const SYMBOLS: Partial<Record<Verdict["fate"], string>> = {
  born: "m-.38 0a.38 .38 0 1 0 .76 0a.38 .38 0 1 0-.76 0",
  dies: CROSS,
  walled: CROSS,
};

/** Cells with the same reason share a group. The script finds it by the square under the cursor. */
function Explanation(
  { world, verdicts, viewport }: { world: World; verdicts: readonly Verdict[]; viewport: Viewport },
): Html {
  const { box, columns, rows } = viewport;
  const groups = Map.groupBy(verdicts, ({ fate, neighbours }) => fate + neighbours);
  const across = ({ column, row }: Verdict) =>
    column - (isStaggered(world.rule) ? (box.top + row & 1) / 2 : 0);
  return (
    <svg
      id="why"
      viewBox={`-.5 -.5 ${columns} ${rows}`}
      aria-hidden="true"
      data-why={reasonFor(world, { fate: "stays dead", neighbours: 0 })}
    >
      {[...groups.values()].map((group) => {
        const [{ fate, neighbours }] = group;
        const symbol = SYMBOLS[fate];
        const list = (of: (verdict: Verdict) => string | number) => group.map(of).join(" ");
        return (
          <g
            class={fate}
            data-why={reasonFor(world, group[0])}
            data-at={list(({ column, row }) => `${column},${row}`)}
          >
            <text x={list(across)} y={list(({ row }) => row)}>
              {`${neighbours}`.repeat(group.length)}
            </text>
            {symbol && (
              <path d={list((verdict) => `M${across(verdict)} ${verdict.row}${symbol}`)} />
            )}
          </g>
        );
      })}
    </svg>
  );
}

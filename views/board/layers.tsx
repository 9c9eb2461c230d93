/** What is drawn with the table and changes with time: the trail, and Explain. */
import type { Viewport } from "../../engine/cells/raster.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { reasonFor, type Verdict } from "../../engine/game/view/explain.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import type { World } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { BoardImage } from "./image.tsx";

export function hasLayers({ details = {} }: Frame): boolean {
  return "trail" in details || "verdicts" in details;
}

export function Layers({ frame }: { frame: Frame }): Html {
  const { board: { now }, picture: { viewport }, details = {} } = frame;
  const { trail, verdicts } = details;
  return (
    <>
      {trail?.image && (
        <div id="trail">
          <BoardImage image={trail.image} name="trail" />
        </div>
      )}
      {verdicts && <Explanation world={now} verdicts={verdicts} viewport={viewport} />}
    </>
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

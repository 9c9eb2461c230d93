/** Without scripts, a click on the board arrives as a position in pixels. */
import type { Point } from "../engine/cells/geometry.ts";
import type { Viewport } from "../engine/cells/raster.ts";
import { cellDrawnAt, isStaggered } from "../engine/game/plane.ts";
import { type Screen, SCREENS } from "../engine/game/view.ts";
import type { Rule } from "../engine/rules/rule.ts";
import type { Assets, Html } from "./document.tsx";
import { atBoard } from "./form.tsx";

/** A square's side in the pixels that are sent, whatever it is on the screen. */
function sideOf({ columns }: Viewport, screen: Screen): number {
  return (screen === "desktop" ? 12 : 14) * SCREENS[screen].columns / columns;
}

/** The SVG scales an image of a known size to the table, and a browser counts in the image's own. */
export function ClickCatcher(
  { assets, viewport, screen }: { assets: Assets; viewport: Viewport; screen: Screen },
): Html {
  const [width, height] = [viewport.columns, viewport.rows].map((squares) =>
    Math.round(squares * sideOf(viewport, screen))
  );
  return (
    <svg id="catcher" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
      <foreignObject width={width} height={height}>
        <form method="post" action={atBoard(`/pixel?screen=${screen}`)}>
          <input type="image" src={`${assets.folder}/blank.svg`} alt="Click the board" />
        </form>
      </foreignObject>
    </svg>
  );
}

export function cellAtPixel(rule: Rule, viewport: Viewport, screen: Screen, [x, y]: Point): Point {
  const { box, scale } = viewport, side = sideOf(viewport, screen);
  const top = box.top + Math.floor(y / side) * scale;
  const lead = isStaggered(rule) && scale === 1 ? (top & 1) / 2 : 0;
  return cellDrawnAt(rule, [box.left + Math.floor(x / side + lead) * scale, top]);
}

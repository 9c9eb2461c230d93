/** Without scripts, a click on the board arrives as a position in pixels. */
import type { Point } from "../../engine/cells/geometry.ts";
import type { Viewport } from "../../engine/cells/raster.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { cellDrawnAt, isStaggered } from "../../engine/game/view/plane.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import type { Assets, Html } from "../components/document.tsx";
import { atBoard } from "../components/form.tsx";
import { AIMABLE_SCALES, catcherWidth, sizeClass } from "./sizes.ts";

/**
 * Where a square stands for a few cells, only the stylesheet knows whether they are large enough to
 * aim at. If so, it lays a second image over the first, whose click is `exact`.
 */
export function ClickCatcher({ assets, frame }: { assets: Assets; frame: Frame }): Html {
  const { screen, picture: { viewport } } = frame;
  const image = <input type="image" src={`${assets.folder}/blank.svg`} alt="Click the board" />;
  const action = atBoard(`/pixel?screen=${screen}`);
  return (
    <div id="catcher" class={`${screen} ${sizeClass(viewport)}`}>
      <form method="post" action={action}>{image}</form>
      {AIMABLE_SCALES.includes(viewport.scale) && (
        <form class={`exact scale${viewport.scale}`} method="post" action={action}>
          <input type="hidden" name="exact" value="true" />
          {image}
        </form>
      )}
    </div>
  );
}

export function cellAtPixel(rule: Rule, viewport: Viewport, screen: Screen, [x, y]: Point): Point {
  const { box, columns, scale } = viewport;
  const side = catcherWidth(screen) / (columns * scale);
  const top = box.top + Math.floor(y / side);
  const lead = isStaggered(rule) ? (top & 1) / 2 : 0;
  return cellDrawnAt(rule, [box.left + Math.floor(x / side + lead), top]);
}

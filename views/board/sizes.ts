/**
 * The sizes of the table as styles, since the page may not have inline ones. Those of the named
 * screens are in the stylesheet. Those of a measured screen go to the script, which may set styles.
 */
import type { Viewport } from "../../engine/cells/raster.ts";
import { FURTHEST_TABLE_ZOOM, isNamed, SCREENS, squaresOn } from "../../engine/game/view/screen.ts";
import { HOME, LEAST_PIXELS_TO_EDIT, MAX_ZOOM } from "../../engine/game/view/view.ts";
import { type Screen, type View, viewportOf } from "../../engine/game/view/view.ts";
import { keysOf } from "../../engine/keys.ts";

/** With so many cells along a square, a window may still be large enough to aim at one of them. */
export const AIMABLE_SCALES = [2, 4];

/** Without scripts, an image of this width is scaled to the table. A click counts in its pixels. */
export function catcherWidth(screen: Screen): number {
  return screen === "desktop" ? 900 : 350;
}

/** Two tables have the same class exactly when they have the same columns and rows. */
export function sizeClass({ columns, rows }: Viewport): string {
  return `size${columns}x${rows}`;
}

export function renderSizes(): string {
  let css = "";
  for (const screen of keysOf(SCREENS)) {
    css += `#catcher.${screen} { --image-width: ${catcherWidth(screen)}px; }\n`;
    // Further out, the same tables come round again with more cells to a square.
    for (let zoom = MAX_ZOOM; zoom >= FURTHEST_TABLE_ZOOM; zoom -= 0.5) {
      const viewport = viewportOf({ ...HOME, zoom }, screen);
      const { columns, rows } = viewport;
      css += `.${sizeClass(viewport)} { --columns: ${columns}; --rows: ${rows}; }\n`;
    }
  }
  for (const scale of AIMABLE_SCALES) {
    css += `.scale${scale} { --least-side: ${scale * LEAST_PIXELS_TO_EDIT}px; }\n`;
  }
  return css;
}

/** The style of the stage on a measured screen. `--across` and `--down` are the squares in sight. */
export function stageStyle(view: View, screen: Screen): string | undefined {
  if (isNamed(screen)) return undefined;
  const { across, down, cssPixels } = squaresOn(screen, view.zoom);
  const { columns, rows } = viewportOf(view, screen);
  return `--side:${cssPixels}px;--columns:${columns};--rows:${rows};` +
    `--across:${across};--down:${down}`;
}

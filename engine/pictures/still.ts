/** A box of the plane as a picture of its own, which has a background and, close up, a grid. */
import { type Box, boxAt, heightOf, widthOf } from "../cells/geometry.ts";
import type { Bitmap } from "../cells/pixels.ts";
import type { Colours } from "../game/view/colours.ts";
import { isStaggered } from "../game/view/plane.ts";
import type { Scene } from "../game/view/scene.ts";
import { blend, rgbOf } from "../rgb.ts";
import { blank, fill, reframed } from "./bitmap.ts";
import { paint, type Painting, paletteOf } from "./paint.ts";
import type { Rgba } from "./png.ts";

export interface Still extends Bitmap {
  readonly palette: Rgba[];
}

/** In pixels. */
const LARGEST_CELL = 24;
const SMALLEST_CELL_IN_GRID = 6;
const DOT = 3;
const GRID_STRENGTH = 0.06;

/** At most `side` pixels wide and tall. */
export function paintStill(scene: Scene, box: Box, side: number, colours: Colours): Still {
  const cell = Math.min(LARGEST_CELL, Math.floor(side / Math.max(widthOf(box), heightOf(box))));
  const small = paintSmall(scene, box, side);
  const palette = paletteOf(scene, small.strengths, colours).map((colour) => colour.with(3, 255));
  if (cell <= 1) return { ...small, palette };

  const picture = blank(boxAt([0, 0], cell * widthOf(box), cell * heightOf(box)));
  const gap = cell >= SMALLEST_CELL_IN_GRID ? 1 : 0;
  if (gap && !isStaggered(scene.world.rule) && palette.length < 256) {
    const rule = (line: Partial<Box>) => fill(picture, { ...picture.box, ...line }, palette.length);
    for (let x = cell - 1; x <= picture.box.right; x += cell) rule({ left: x, right: x });
    for (let y = cell - 1; y <= picture.box.bottom; y += cell) rule({ top: y, bottom: y });
    palette.push([...blend(rgbOf(colours.dead), rgbOf(colours.live), GRID_STRENGTH), 255]);
  }
  const { pixels } = picture;
  const width = widthOf(picture.box);
  for (const [x, y, value] of litPixels(scene, small)) {
    const left = Math.round(x * cell);
    for (let row = y * cell; row < (y + 1) * cell - gap; row++) {
      for (let column = Math.max(0, left); column < left + cell - gap; column++) {
        pixels[row * width + column] = value;
      }
    }
  }
  return { ...picture, palette };
}

/** With a pixel for each cell, or for as few as make it fit within `side`. */
export function paintSmall(scene: Scene, box: Box, side: number): Painting {
  const longest = Math.max(widthOf(box), heightOf(box));
  const scale = 2 ** Math.max(0, Math.ceil(Math.log2(longest / side)));
  const painting = paint(scene, { box, scale, dot: Math.ceil(DOT * Math.min(1, side / 600)) });
  const corner = [Math.floor(box.left / scale), Math.floor(box.top / scale)] as const;
  const pixels = boxAt(corner, Math.ceil(widthOf(box) / scale), Math.ceil(heightOf(box) / scale));
  return { ...painting, ...reframed(painting, pixels, isStaggered(scene.world.rule) ? 0.5 : 0) };
}

/** Each one's distance from the corner, and its value. Odd rows of hexagons lead by a half. */
export function* litPixels(
  { world: { rule } }: Scene,
  { box, pixels }: Bitmap,
): Generator<[x: number, y: number, value: number]> {
  const width = widthOf(box);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === 0) continue;
    const y = Math.floor(at / width);
    const lead = isStaggered(rule) ? (box.top + y & 1) / 2 : 0;
    yield [at % width - lead, y, pixels[at]];
  }
}

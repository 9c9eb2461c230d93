/**
 * The images that show a board where a square of the table stands for several cells. As in a video,
 * a key frame has the whole picture, and the frames after it only what differs from that.
 */
import { crc32 } from "node:zlib";
import { discard } from "../cells/arrays.ts";
import { boxAt, heightOf, widthOf } from "../cells/geometry.ts";
import type { Bitmap } from "../cells/pixels.ts";
import type { Viewport } from "../cells/raster.ts";
import type { Image } from "../game/frame.ts";
import type { Colours } from "../game/view/colours.ts";
import type { KeyFrame } from "../game/view/picture.ts";
import { isStaggered } from "../game/view/plane.ts";
import type { Scene } from "../game/view/scene.ts";
import { blank, countChanges, litBox, reframed, widened, wordsOf } from "./bitmap.ts";
import { type Area, paint, paletteOf } from "./paint.ts";
import { encodePng, type Rgba } from "./png.ts";

/** Where and how an image is shown. */
export interface Display {
  readonly viewport: Viewport;
  /** The screen's own pixels along the side of a square. */
  readonly pixelsPerSquare: number;
  /** An image is made in each of these. */
  readonly colours: readonly Colours[];
  /** Whether the page can place an image that covers only a part of the table. */
  readonly crops: boolean;
}

export interface FarView {
  /** Null if there is nothing to see, or no difference from the key frame. */
  readonly image: Image | null;
  /** Set if the image is the whole picture, and so the next key frame. */
  readonly whole?: Pick<KeyFrame, "bitmap" | "name">;
  /** The image's share of the pixels that the whole picture has lit. */
  readonly share: number;
}

/** Differences compress worse than a whole picture, so they must be fewer by this much. */
const MAX_SHARE = 0.5;
const MAX_PIXELS = 5e6;

export function paintFarView(scene: Scene, display: Display, key?: Bitmap): FarView {
  const area = areaOf(display);
  const whole = paint(scene, area, key?.box);
  const palettes = display.colours.map((colours) => paletteOf(scene, whole.strengths, colours));
  // One more colour, the board's own, covers the cells that have gone.
  const gone = palettes[0].length;
  const before = key &&
    (key.pixels.length === whole.pixels.length ? key : reframed(key, whole.box));
  const lit = Math.max(1, whole.lit);
  const share = before && gone < 256 ? countChanges(whole, before, MAX_SHARE * lit) / lit : 1;
  if (before && share <= MAX_SHARE) {
    const changes = changesOf(whole, before, gone);
    const withGone = palettes.map((palette) => [...palette, palette[0].with(3, 255)]);
    const image = imageOf(changes, withGone, scene, display);
    for (const { pixels } of [whole, changes]) discard(pixels);
    return { image, share };
  }
  const image = imageOf(whole, palettes, scene, display);
  const name = crc32(`${image?.place} ${image?.urls}`).toString(36);
  return { image, whole: { bitmap: { box: whole.box, pixels: whole.pixels }, name }, share: 1 };
}

/** About how many pixels there are to paint. */
export function countPixels({ world: { universe } }: Scene, display: Display): number {
  const { box, scale } = areaOf(display);
  const across = Math.min(widthOf(box), widthOf(universe.bounds));
  return across * Math.min(heightOf(box), heightOf(universe.bounds)) / scale ** 2;
}

/** No pixel of the image is larger than a cell or than one of the screen's, short of a huge screen. */
function areaOf({ viewport: { box, scale: cellsPerSquare }, pixelsPerSquare }: Display): Area {
  let scale = 2 ** Math.max(0, Math.floor(Math.log2(cellsPerSquare / pixelsPerSquare)));
  while (widthOf(box) * heightOf(box) > MAX_PIXELS * scale ** 2) scale *= 2;
  const screenPixels = scale * pixelsPerSquare / cellsPerSquare;
  return { box, scale, dot: Math.round(pixelsPerSquare / 3 / screenPixels) };
}

/** The two have the same box. */
function changesOf(now: Bitmap, before: Bitmap, gone: number): Bitmap {
  const changes = blank(now.box);
  const [wordsNow, wordsBefore] = [wordsOf(now), wordsOf(before)];
  for (let word = 0; word < wordsNow.length; word++) {
    if (wordsNow[word] === wordsBefore[word]) continue;
    for (let at = 4 * word; at < 4 * word + 4; at++) {
      if (now.pixels[at] !== before.pixels[at]) changes.pixels[at] = now.pixels[at] || gone;
    }
  }
  return changes;
}

function imageOf(bitmap: Bitmap, palettes: Rgba[][], scene: Scene, display: Display): Image | null {
  const lit = litBox(bitmap);
  if (!lit) return null;
  const { box, scale } = areaOf(display);
  const screenPixels = scale * display.pixelsPerSquare / display.viewport.scale;
  // A row of hexagons starts half a cell to the left of the last, which takes pixels half as wide.
  const lean = !isStaggered(scene.world.rule) ? 0 : screenPixels >= 2 ? 1 : 0.5;
  const across = lean === 1 ? 2 : 1;
  const table = boxAt(
    [across * Math.floor(box.left / scale), Math.floor(box.top / scale)],
    across * widthOf(box) / scale,
    heightOf(box) / scale,
  );
  const shown = display.crops && lean === 0 ? lit : table;
  const cut = reframed(across === 2 ? widened(bitmap) : bitmap, shown, lean);
  const pngs = palettes.map((palette) => encodePng(cut, palette));
  discard(cut.pixels);
  return {
    urls: pngs.map((png) => `data:image/png;base64,${png.toString("base64")}`),
    place: [
      (shown.left - table.left) / widthOf(table),
      (shown.top - table.top) / heightOf(table),
      widthOf(shown) / widthOf(table),
      heightOf(shown) / heightOf(table),
    ],
    isEnlarged: screenPixels > 1,
  };
}

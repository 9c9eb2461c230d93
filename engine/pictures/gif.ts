/** A box of the plane as an animated GIF. */
import gifenc from "gifenc";
import { discard } from "../cells/arrays.ts";
import { type Box, heightOf, widthOf } from "../cells/geometry.ts";
import type { Colours } from "../game/view/colours.ts";
import { sceneOf } from "../game/view/scene.ts";
import { PICTURES } from "../limits.ts";
import type { World } from "../rules/world.ts";
import { checkTimeLimit } from "../time_limit.ts";
import { chooseFrames, type Motion } from "./gif_frames.ts";
import { paintStill, type Still } from "./still.ts";

export interface GifOptions extends Motion {
  readonly colours: Colours;
}

/** The format's code for a frame that stays under the next. */
const LEAVE_IN_PLACE = 1;

/** If the cells in the box repeat, the GIF has exactly one period, and so loops seamlessly. */
export function makeGif(
  world: World,
  box: Box,
  options: GifOptions,
  milliseconds: number,
): Uint8Array<ArrayBuffer> {
  const { colours } = options;
  const { frames, boxes, delay, isLoop } = chooseFrames(world, box, options, milliseconds);
  const side = Math.floor(
    Math.min(PICTURES.gifSide, Math.sqrt(PICTURES.gifPixels / frames.length)),
  );
  // The ages at the start of a loop follow from its last two frames.
  const pastOf = (index: number) =>
    [index - 1, index - 2].filter((earlier) => isLoop || earlier >= 0)
      .map((earlier) => frames.at(earlier % frames.length)!.universe);

  const gif = gifenc.GIFEncoder();
  let before: Still | undefined;
  for (const [i, frame] of frames.entries()) {
    checkTimeLimit();
    const still = paintStill(sceneOf(frame, pastOf(i), world), boxes[i], side, colours);
    const changes = before && changesBetween(before, still);
    const { box, pixels, palette } = changes ?? still;
    gif.writeFrame(pixels, widthOf(box), heightOf(box), {
      delay,
      palette: palette.map((colour) => colour.slice(0, 3)),
      transparent: Boolean(changes),
      transparentIndex: palette.length - 1,
      dispose: LEAVE_IN_PLACE,
    });
    for (const used of [before, changes]) if (used) discard(used.pixels);
    before = still;
  }
  gif.finish();
  return gif.bytes();
}

/**
 * A frame to lay over the one before, in which all that is the same has a further, clear colour.
 * That takes far less time and room to encode. Null if the palette has changed, or is full.
 */
function changesBetween(before: Still, { box, pixels, palette }: Still): Still | null {
  const clear = palette.length;
  if (clear > 255 || `${palette}` !== `${before.palette}`) return null;
  const changes = new Uint8Array(pixels.length).fill(clear);
  const old = before.pixels;
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== old[i]) changes[i] = pixels[i];
  return { box, pixels: changes, palette: [...palette, [0, 0, 0, 0]] };
}

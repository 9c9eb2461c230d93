/** A box of the plane as an animated GIF. */
import gifenc from "gifenc";
import { type Box, heightOf, widthOf } from "../cells/geometry.ts";
import type { Colours } from "../game/view/colours.ts";
import { sceneOf } from "../game/view/scene.ts";
import { PICTURES } from "../limits.ts";
import type { World } from "../rules/world.ts";
import { checkTimeLimit } from "../time_limit.ts";
import { chooseFrames, type Motion } from "./gif_frames.ts";
import { paintStill } from "./still.ts";

export interface GifOptions extends Motion {
  readonly colours: Colours;
}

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
  for (const [i, frame] of frames.entries()) {
    checkTimeLimit();
    const scene = sceneOf(frame, pastOf(i), world);
    const { box, pixels, palette } = paintStill(scene, boxes[i], side, colours);
    const rgbs = palette.map((colour) => colour.slice(0, 3));
    gif.writeFrame(pixels, widthOf(box), heightOf(box), { delay, palette: rgbs });
  }
  gif.finish();
  return gif.bytes();
}

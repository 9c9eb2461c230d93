/** A box of the plane as an animated GIF. */
import gifenc from "gifenc";
import type { Box } from "../cells/geometry.ts";
import type { Colours } from "../game/view/colours.ts";
import { PICTURES } from "../limits.ts";
import { rgbOf } from "../rgb.ts";
import type { World } from "../rules/world.ts";
import { chooseFrames, type Motion } from "./gif_frames.ts";
import { paint, paletteOf, showsStates } from "./paint.ts";

export interface GifOptions extends Motion {
  readonly colours: Colours;
}

/** The two shades below that of a live cell are taken over for newborn and young cells. */
const LIVE = 255;
const BORN = 254;
const YOUNG = 253;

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
  const hasAges = !showsStates(world, boxes[0], side);
  const palette = paletteOf(world, boxes[0], side, colours);
  if (hasAges) palette.splice(YOUNG, 2, rgbOf(colours.young), rgbOf(colours.born));

  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  // The ages at the start of a loop follow from its last two frames.
  for (let i = isLoop ? -2 : 0; i < frames.length; i++) {
    const index = (i + 2 * frames.length) % frames.length;
    const { width, height, shades } = paint(frames[index], boxes[index], side);
    if (hasAges) shadeByAge(shades, boxes[index] === boxes.at(index - 1) ? before : undefined);
    before = shades;
    if (i < 0) continue;
    gif.writeFrame(shades, width, height, { delay, palette: i === 0 ? palette : undefined });
  }
  gif.finish();
  return gif.bytes();
}

/** `before` is the frame before, already shaded by age. */
function shadeByAge(shades: Uint8Array, before?: Uint8Array): void {
  for (let i = 0; i < shades.length; i++) {
    if (shades[i] < YOUNG) continue;
    const was = before?.[i] ?? LIVE;
    shades[i] = was < YOUNG ? BORN : was === BORN ? YOUNG : LIVE;
  }
}

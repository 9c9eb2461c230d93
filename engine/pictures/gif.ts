/** A box of the plane as an animated GIF. */
import gifenc from "gifenc";
import { crop } from "../cells/combine.ts";
import { type Box, boxAround, centreOf, encloses, heightOf, widthOf } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import { nextFrame } from "../game/pace.ts";
import type { Colours } from "../game/view/colours.ts";
import { cellBox, drawnBox } from "../game/view/plane.ts";
import { MAX_GENERATION, PICTURES } from "../limits.ts";
import { rgbOf } from "../rgb.ts";
import { alternates } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { Run } from "../steppers/run.ts";
import { paint, paletteOf, showsStates } from "./paint.ts";

export interface GifOptions {
  readonly colours: Colours;
  /** Generations a second. Without it, the number of frames decides. */
  readonly speed?: number;
  /** The box moves and grows to keep the whole pattern in it. */
  readonly follows: boolean;
}

/** Browsers slow down a GIF that has more frames a second. */
const FRAME_RATE = 50;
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
  const { colours, speed, follows } = options;
  const { frames, isLoop } = framesOf(world, box, options, milliseconds);
  const boxes = follows ? followingBoxes(frames, box) : frames.map(() => box);
  const side = Math.floor(
    Math.min(PICTURES.gifSide, Math.sqrt(PICTURES.gifPixels / frames.length)),
  );
  const delay = speed ? 1000 / Math.min(speed, FRAME_RATE) : frames.length > 15 ? 80 : 300;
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

function framesOf(
  world: World,
  box: Box,
  { speed = 1, follows }: GifOptions,
  milliseconds: number,
): { frames: World[]; isLoop: boolean } {
  const shown = (world: World) =>
    follows ? world : { ...world, universe: crop(world.universe, cellBox(world.rule, box)) };
  const frames = [shown(world)];
  const end = performance.now() + milliseconds;
  using run = new Run(world, () => performance.now());
  for (let bytes = 0; frames.length <= PICTURES.gifPeriod && bytes < PICTURES.gifBytes;) {
    const goal = Math.min(MAX_GENERATION, nextFrame(run.generation, speed, FRAME_RATE));
    run.advance(goal, end - performance.now());
    if (run.generation < goal || performance.now() > end) break;
    const next = shown(run.world());
    const isInStep = (goal - world.generation) % 2 === 0 || !alternates(world.rule);
    if (isInStep && equals(next.universe, frames[0].universe)) return { frames, isLoop: true };
    bytes += next.universe.bytes;
    frames.push(next);
  }
  return { frames: frames.slice(0, PICTURES.gifFrames), isLoop: false };
}

/** A box for each frame, all of one size. Like the view, it stays still until it has to move. */
function followingBoxes(frames: World[], view: Box): Box[] {
  const bounds = frames.map(({ rule, universe }) => drawnBox(rule, universe.bounds));
  const growth = Math.max(
    1,
    ...bounds.map((box) => Math.max(widthOf(box) / widthOf(view), heightOf(box) / heightOf(view))),
  );
  const width = Math.ceil(growth * widthOf(view));
  const height = Math.ceil(growth * heightOf(view));
  let box = boxAround(centreOf(view), width, height);
  return frames.map(({ universe }, i) => {
    const hasLeft = universe.population > 0 && !encloses(box, bounds[i]);
    if (hasLeft) box = boxAround(centreOf(bounds[i]), width, height);
    return box;
  });
}

/** Which generations a GIF shows, through which box, and for how long. */
import { crop } from "../cells/combine.ts";
import { type Box, boxAround, centreOf, encloses, heightOf, widthOf } from "../cells/geometry.ts";
import { equals } from "../cells/universe.ts";
import { nextFrame } from "../game/pace.ts";
import { cellBox, drawnBox } from "../game/view/plane.ts";
import { MAX_GENERATION, PICTURES } from "../limits.ts";
import { alternates } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { Run } from "../steppers/run.ts";

export interface Motion {
  /** Generations a second. Without it, there is a frame for each generation. */
  readonly speed?: number;
  /** The box moves and grows to keep the whole pattern in it. */
  readonly follows: boolean;
}

export interface GifFrames {
  readonly frames: World[];
  /** One for each frame, all of one size. */
  readonly boxes: Box[];
  /** How long each frame shows, in milliseconds. */
  readonly delay: number;
  /** The frames are exactly one period, so the first follows from the last. */
  readonly isLoop: boolean;
}

/** The most frames a second. At this rate the frames of a GIF that does not loop take 4 seconds. */
const FRAME_RATE = 25;
/** In milliseconds. A GIF that would be shorter is slowed down, and a longer one is sped up. */
const DURATION = { shortest: 2000, longest: 6000 };
/** A frame's delay in milliseconds when a GIF is slowed down as far as it goes. */
const SLOWEST_DELAY = 500;
/** A GIF that does not loop shows this many generations even at 1 a second. */
const FEWEST_FRAMES = 30;
/** Frames that only a loop would show are not worked out once all have taken so many bytes. */
const MAX_SEARCHED_BYTES = 6 * 2 ** 20;

/** `milliseconds` is the time allowed for running the pattern. */
export function chooseFrames(
  world: World,
  box: Box,
  motion: Motion,
  milliseconds: number,
): GifFrames {
  const { speed, follows } = motion;
  const { worlds, isLoop } = runUntilLoop(world, box, motion, milliseconds);
  const wantedDelay = speed ? 1000 / Math.min(speed, FRAME_RATE) : worlds.length > 15 ? 60 : 300;
  const frames = isLoop ? worlds : opening(worlds, wantedDelay);
  // A loop has no end that could come too soon.
  const leastDelay = isLoop ? 0 : Math.min(SLOWEST_DELAY, DURATION.shortest / frames.length);
  const delay = Math.min(Math.max(wantedDelay, leastDelay), DURATION.longest / frames.length);
  const boxes = follows ? followingBoxes(frames, box) : frames.map(() => box);
  // The format counts in hundredths of a second.
  return { frames, boxes, delay: 10 * Math.floor(delay / 10), isLoop };
}

/** The first few seconds of a run, ending early if the last cell dies or leaves the box. */
function opening(worlds: World[], delay: number): World[] {
  const wanted = Math.max(FEWEST_FRAMES, DURATION.longest / delay);
  const frames = worlds.slice(0, Math.min(wanted, PICTURES.gifFrames));
  const lastWithCells = frames.findLastIndex(({ universe }) => universe.population > 0);
  return frames.slice(0, Math.max(1, lastWithCells + 1));
}

/** A world for each frame, until the cells in the box repeat or a limit is reached. */
function runUntilLoop(
  world: World,
  box: Box,
  { speed = 1, follows }: Motion,
  milliseconds: number,
): { worlds: World[]; isLoop: boolean } {
  const shown = (world: World) =>
    follows ? world : { ...world, universe: crop(world.universe, cellBox(world.rule, box)) };
  const worlds = [shown(world)];
  const end = performance.now() + milliseconds;
  using run = new Run(world, () => performance.now());
  let bytesRead = 0;
  for (let bytes = 0; worlds.length <= PICTURES.gifPeriod && bytes < PICTURES.gifBytes;) {
    const goal = Math.min(MAX_GENERATION, nextFrame(run.generation, speed, FRAME_RATE));
    run.advance(goal, end - performance.now());
    if (run.generation < goal || performance.now() > end) break;
    const whole = run.world();
    const next = shown(whole);
    const isInStep = (goal - world.generation) % 2 === 0 || !alternates(world.rule);
    // An empty box says nothing of what is about to fly into it.
    const isBack = next.universe.population > 0 && equals(next.universe, worlds[0].universe);
    if (isInStep && isBack) return { worlds, isLoop: true };
    bytes += next.universe.bytes;
    worlds.push(next);
    bytesRead += whole.universe.bytes;
    if (worlds.length > PICTURES.gifFrames && bytesRead > MAX_SEARCHED_BYTES) break;
  }
  return { worlds, isLoop: false };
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

import { assert, assertEquals } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { chooseFrames } from "../../engine/pictures/gif_frames.ts";

const BOX = { left: -10, top: -10, right: 20, bottom: 20 };
const GLIDER = "bo$2bo$3o!";
const R_PENTOMINO = "b2o$2o$bo!";
const PENTADECATHLON = "2bo4bo$2ob4ob2o$2bo4bo!";

const framesOf = (rle, speed) =>
  chooseFrames({ ...readPattern(rle), generation: 0 }, BOX, { speed, follows: false }, 60_000);

Deno.test("a GIF lasts a few seconds at any speed", () => {
  for (const speed of [undefined, 1, 2, 5, 10, 30, 100, 1000]) {
    const { frames, delay } = framesOf(R_PENTOMINO, speed);
    const seconds = frames.length * delay / 1000;
    assert(seconds >= 2 && seconds <= 6, `${seconds} seconds at ${speed} a second`);
  }
});

Deno.test("a slow loop is sped up, and keeps its whole period", () => {
  const { frames, delay, isLoop } = framesOf(PENTADECATHLON, 1);
  assertEquals([frames.length, delay, isLoop], [15, 400, true]);
});

Deno.test("a GIF ends before its box is empty", () => {
  for (const [rle, speed] of [[GLIDER, 30], [GLIDER, 1000], ["o$bo$2bo!", 5]]) {
    assert(framesOf(rle, speed).frames.at(-1).universe.population > 0);
  }
});
